import type { ReactiveController } from 'lit';
import { opponentOf, type Move } from '../../../src/game/game.js';
import { MAX_LEVEL } from '../../../src/base/limits.js';
import { recordOf } from '../../../src/records/tree.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { HexSolverTasks, Knowledge, Solution } from '../../../src/games/hex/tasks.js';
import { EngineClient } from '../../../src/worker/client.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { SIDES } from './marks.js';

/** Proofs and connections. Only the WASM engine has them, whichever one analyses. */
export class Solver implements ReactiveController {
  private readonly prover = new EngineClient<HexSolverTasks>('hex', { engine: 'wasm' });
  /** A worker of its own, so that overlays keep up with the moves during a long proof. */
  private readonly examiner = new EngineClient<HexSolverTasks>('hex', { engine: 'wasm' });
  private readonly solutions = new WeakMap<HexPosition, Solution>();
  private readonly examined = new WeakMap<HexPosition, Knowledge>();
  private solving: HexPosition | null = null;
  private examining: HexPosition | null = null;

  constructor(
    private readonly workbench: Workbench<HexPosition>,
    private readonly needsKnowledge: () => boolean,
  ) {
    workbench.host.addController(this);
  }

  get solution(): Solution | null {
    return this.solutions.get(this.workbench.position) ?? null;
  }

  get knowledge(): Knowledge | null {
    return this.examined.get(this.workbench.position) ?? null;
  }

  get running(): boolean {
    return this.workbench.engine.activity === 'solving';
  }

  /** The person is trying defences, and the solver is answering them. */
  get refuting(): boolean {
    return this.workbench.opponent.chooser === this.findRefutation;
  }

  /** With `all`, it decides every move, and the board fills in as it goes. */
  solve({ all }: { all: boolean }): void {
    const { engine, position, opponent, changed } = this.workbench;
    opponent.stop();
    this.solving = position;
    engine.start('solving', async (_, signal) => {
      const keep = (solution: Solution): void => {
        this.keep(position, solution);
        changed();
      };
      const request = { position, all, memoryMb: engine.options.memoryMb };
      keep(await this.prover.run('solve', request, { signal, onProgress: keep }));
    });
  }

  mapOpenings(size: number): void {
    this.workbench.open(recordOf(hex, hex.start({ size: String(size) })));
    this.solve({ all: true });
  }

  /** Gives the person the losing side. */
  defend(): void {
    const winner = this.solution?.winner;
    if (winner)
      this.workbench.opponent.start(opponentOf(SIDES[winner]), MAX_LEVEL, this.findRefutation);
  }

  hostUpdate(): void {
    const { engine, position, outcome, ready, changed } = this.workbench;
    if (position !== this.solving) engine.stop('solving');
    if (engine.failure) this.examining = null;
    else if (
      ready &&
      !outcome &&
      !this.knowledge &&
      position !== this.examining &&
      this.needsKnowledge()
    ) {
      this.examining = position;
      this.examiner.run('knowledge', { position }).then(
        (knowledge) => {
          this.examined.set(position, knowledge);
          changed();
        },
        (error) => engine.reportFailure(error),
      );
    }
  }

  hostDisconnected(): void {
    this.prover.close();
    this.examiner.close();
  }

  /** What is proven stays proven, when a later run is stopped before it gets as far. */
  private keep(position: HexPosition, solution: Solution): void {
    const known = this.solutions.get(position);
    const verdict = solution.winner || !known ? solution : known;
    const { winner, bestMove } = verdict;
    const wins = winner && bestMove && SIDES[winner] === position.toMove;
    this.solutions.set(position, {
      ...solution,
      winner,
      bestMove,
      winningMoves: solution.winningMoves ?? known?.winningMoves,
      decided: { ...known?.decided, ...solution.decided, ...(wins && { [bestMove]: 'win' }) },
    });
  }

  private readonly findRefutation = async (
    position: HexPosition,
    signal: AbortSignal,
  ): Promise<Move | null> => {
    const { memoryMb } = this.workbench.engine.options;
    const solution = await this.prover.run('solve', { position, memoryMb }, { signal });
    this.keep(position, solution);
    return solution.bestMove;
  };
}
