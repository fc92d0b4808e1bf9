import { signal } from '@lit-labs/signals';
import { opponentOf, type Move } from '../../../src/game/game.js';
import { recordOf } from '../../../src/records/tree.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import { colourOf, type HexSolverTasks, type Solution } from '../../../src/games/hex/tasks.js';
import type { SolveProgress, SolveRequest } from '../../../src/games/hex/tasks.js';
import { EngineClient } from '../../../src/worker/client.js';
import { follow } from '../../analysis/state/follow.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { download } from '../../ui/download.js';
import { readLocal, removeLocal, writeLocal } from '../../ui/local-store.js';
import { notify } from '../../ui/notices.js';
import type { OpenCertificate } from './certificate.js';
import { SIDES } from './marks.js';
import { keyOf, moverWins, Proofs } from './proofs.js';
import { advance, type Progress } from './progress.js';

/** Names the search that is running, so that it goes on if the page is closed and opened again. */
const UNDER_WAY = 'hex.solving';

function searchName(position: HexPosition, all: boolean): string {
  return `${all ? 'all' : 'winner'} ${keyOf(position)}`;
}

/** Proves positions and refutes defences. Only the WASM engine can, whichever one analyses. */
export class Solver {
  private readonly prover = new EngineClient<HexSolverTasks>('hex', { engine: 'wasm' });
  private readonly proofs = new Proofs();
  private readonly latest = signal<Progress | null>(null);
  private readonly opened = signal<OpenCertificate | null>(null);
  private solving: HexPosition | null = null;

  constructor(private readonly workbench: Workbench<HexPosition>) {
    const { address, engine, lifetime } = workbench;
    follow(
      lifetime,
      () => [workbench.position],
      () => {
        if (workbench.position !== this.solving) engine.stop('solving');
        void this.proofs.recall(workbench.position);
      },
    );
    follow(
      lifetime,
      () => [address.ready],
      () => this.resume(),
    );
    lifetime.addEventListener('abort', () => this.prover.close());
  }

  /** Of the current position. */
  get solution(): Solution | null {
    const { position, concealed } = this.workbench;
    return concealed ? null : this.proofs.of(position);
  }

  get running(): boolean {
    return this.workbench.engine.activity === 'solving';
  }

  get progress(): Progress | null {
    return this.running ? this.latest.get() : null;
  }

  /** The person is trying defences, and the solver or a certificate is answering them. */
  get refuting(): boolean {
    return this.workbench.opponent.chooser === this.findRefutation;
  }

  /** The certificate that the game on the board began from. */
  get certificate(): OpenCertificate | null {
    const opened = this.opened.get();
    return opened?.position === this.workbench.work.root.position ? opened : null;
  }

  /** The last two moves, if they are a defence that was tried and an answer that is proven to win. */
  get refuted(): { defence: Move; answer: Move } | null {
    const { opponent, work } = this.workbench;
    const { plies = 0, personsTurn } = opponent.standing ?? {};
    if (plies < 2 || !personsTurn) return null;
    const [{ move: defence, position }, { move: answer }] = work.line.slice(-2);
    const isProven = defence && answer && this.proofs.of(position)?.decided?.[answer] === 'win';
    return isProven ? { defence, answer } : null;
  }

  /** With `all`, it decides every move, and the board fills in as it goes. */
  async solve({ all }: { all: boolean }): Promise<void> {
    const { position, opponent, lifetime } = this.workbench;
    if (!(await opponent.leaveFor('solve the position'))) return;
    await this.proofs.recall(position);
    const known = this.proofs.of(position);
    if (position !== this.workbench.position || (all ? known?.winningMoves : known?.winner)) return;
    const left = hex.legalMoves(position).filter((move) => !known?.decided?.[move]);
    const only = all && known?.winner && !position.swap ? left : undefined;
    this.start(position, async (stop) => {
      const forget = (): unknown => lifetime.aborted || removeLocal(UNDER_WAY);
      const keep = (solution: Solution): void =>
        this.proofs.keep(position, only ? { ...solution, winningMoves: null } : solution);
      writeLocal(UNDER_WAY, searchName(position, all));
      stop.addEventListener('abort', forget);
      keep(
        await this.ask({ position, all, only }, stop, keep).finally(() => stop.aborted || forget()),
      );
    });
  }

  async mapOpenings(size: number): Promise<void> {
    const { desk, opponent } = this.workbench;
    if (!(await opponent.leaveFor('map the openings'))) return;
    desk.keepUnlessBare();
    desk.open(recordOf(hex, hex.start({ size: String(size) })));
    await this.solve({ all: true });
  }

  /** Gives the person the losing side. */
  defend(): void {
    const winner = this.solution?.winner;
    if (winner) this.workbench.opponent.spar(opponentOf(SIDES[winner]), this.findRefutation);
  }

  saveCertificate(): void {
    const { position } = this.workbench;
    this.start(position, async (stop) => {
      const { certificate } = await this.ask({ position, certificate: true }, stop);
      if (certificate) download(`hex-${position.columns}x${position.rows}.proof`, certificate);
    });
  }

  /** Puts a certificate's position on the board, and gives the person the side that loses. */
  async playAgainst(certificate: OpenCertificate): Promise<void> {
    const { opponent } = this.workbench;
    if (!(await opponent.leaveFor('play against the certificate'))) return;
    this.workbench.startGame(recordOf(hex, certificate.position));
    this.opened.set(certificate);
    opponent.spar(opponentOf(certificate.winner), this.findRefutation);
  }

  private resume(): void {
    const { address, position, concealed } = this.workbench;
    if (!address.ready || concealed || this.running) return;
    const all = [false, true].find((each) => readLocal(UNDER_WAY) === searchName(position, each));
    if (all !== undefined) void this.solve({ all });
  }

  private start(position: HexPosition, work: (stop: AbortSignal) => Promise<void>): void {
    this.solving = position;
    this.latest.set(null);
    this.workbench.engine.start('solving', (_, stop) => work(stop));
  }

  /** Every search builds on what the earlier ones have left in the browser's storage. */
  private ask(
    request: SolveRequest,
    stop: AbortSignal,
    keep?: (solution: Solution) => void,
  ): Promise<Solution> {
    const { threads, memoryMb } = this.workbench.engine.settings.values;
    const onProgress = (progress: SolveProgress): void => {
      this.latest.set(advance(this.latest.get(), progress));
      keep?.(progress);
    };
    const settings = { threads, memoryMb, remember: true };
    return this.prover.run('solve', { ...request, ...settings }, { signal: stop, onProgress });
  }

  private readonly findRefutation = async (
    position: HexPosition,
    stop: AbortSignal,
  ): Promise<Move | null> => {
    const { proofs } = this;
    const answer = this.certificate?.answer(this.workbench.work.line);
    if (answer) {
      const winner = colourOf(position.toMove);
      proofs.keep(position, { nodes: 0, ms: 0, ...proofs.of(position), winner, bestMove: answer });
      return answer;
    }
    if (!proofs.of(position)?.winner) proofs.keep(position, await this.ask({ position }, stop));
    const solution = proofs.of(position);
    if (solution && moverWins(solution, position)) return solution.bestMove;
    // The person has walked into a variation in which the winner went wrong.
    if (!stop.aborted) notify('This line has left the proof: there is no refutation here.');
    return null;
  };
}
