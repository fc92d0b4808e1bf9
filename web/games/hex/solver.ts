import { opponentOf, type Move } from '../../../src/game/game.js';
import { recordOf } from '../../../src/records/tree.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { HexSolverTasks, Solution } from '../../../src/games/hex/tasks.js';
import { EngineClient } from '../../../src/worker/client.js';
import { follow } from '../../analysis/state/follow.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { notify } from '../../ui/notices.js';
import { SIDES } from './marks.js';
import { moverWins, Proofs } from './proofs.js';

/** Proves positions and refutes defences. Only the WASM engine can, whichever one analyses. */
export class Solver {
  private readonly prover = new EngineClient<HexSolverTasks>('hex', { engine: 'wasm' });
  private readonly proofs = new Proofs();
  private solving: HexPosition | null = null;

  constructor(private readonly workbench: Workbench<HexPosition>) {
    const { engine, lifetime } = workbench;
    follow(
      lifetime,
      () => [workbench.position],
      () => {
        if (workbench.position !== this.solving) engine.stop('solving');
        void this.proofs.recall(workbench.position);
      },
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

  /** The person is trying defences, and the solver is answering them. */
  get refuting(): boolean {
    return this.workbench.opponent.chooser === this.findRefutation;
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
    const { engine, position, opponent } = this.workbench;
    if (!(await opponent.leaveFor('solve the position'))) return;
    await this.proofs.recall(position);
    const known = this.proofs.of(position);
    if (position !== this.workbench.position || (all ? known?.winningMoves : known?.winner)) return;
    this.solving = position;
    engine.start('solving', async (_, signal) => {
      const keep = (solution: Solution): void => this.proofs.keep(position, solution);
      const request = { position, all, memoryMb: engine.options.memoryMb };
      keep(await this.prover.run('solve', request, { signal, onProgress: keep }));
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

  private readonly findRefutation = async (
    position: HexPosition,
    signal: AbortSignal,
  ): Promise<Move | null> => {
    const { proofs } = this;
    const { memoryMb } = this.workbench.engine.options;
    if (!proofs.of(position)?.winner) {
      proofs.keep(position, await this.prover.run('solve', { position, memoryMb }, { signal }));
    }
    const solution = proofs.of(position);
    if (solution && moverWins(solution, position)) return solution.bestMove;
    // The person has walked into a variation in which the winner went wrong.
    if (!signal.aborted) notify('This line has left the proof: there is no refutation here.');
    return null;
  };
}
