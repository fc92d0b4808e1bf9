import { signal } from '@lit-labs/signals';
import { opponentOf, type Move, type Side } from '../../../../src/game/game.js';
import { checkers } from '../../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../../src/games/checkers/rules/position.js';
import type {
  CheckersSolution,
  SolveRequest,
  SolverTasks,
} from '../../../../src/games/checkers/solver/tasks.js';
import { EngineClient } from '../../../../src/worker/client.js';
import { follow } from '../../../analysis/state/follow.js';
import type { Workbench } from '../../../analysis/state/workbench.js';
import { notify } from '../../../ui/notices.js';
import { Proofs, type Proved } from './proofs.js';

/** A side that has only a draw looks this long for more, in case the person has slipped. */
const SECOND_LOOK_MS = 500;

/** What a proof promises one side. */
export interface Claim {
  readonly side: Side;
  readonly result: 'win' | 'draw';
}

interface Attempt {
  readonly position: CheckersPosition;
  readonly solution: CheckersSolution | null;
}

/** The claims that the person can play against. */
export function claimsOf({ toMove }: CheckersPosition, { atLeast, atMost }: Proved): Claim[] {
  const claims: Claim[] = [];
  if (atLeast !== 'loss') claims.push({ side: toMove, result: atLeast });
  if (atMost !== 'win') {
    claims.push({ side: opponentOf(toMove), result: atMost === 'loss' ? 'win' : 'draw' });
  }
  return claims;
}

/** Proves positions, and plays its proofs out. Only the WASM engine can, whichever one analyses. */
export class Prover {
  private readonly client = new EngineClient<SolverTasks>(checkers.id, { engine: 'wasm' });
  private readonly proofs = new Proofs();
  private readonly latest = signal<Attempt | null>(null);
  private readonly tested = signal<Claim | null>(null);

  constructor(private readonly workbench: Workbench<CheckersPosition>) {
    const { engine, lifetime } = workbench;
    follow(
      lifetime,
      () => [workbench.position],
      () => {
        if (!this.attempt) engine.stop('solving');
        void this.proofs.recall(workbench.position);
      },
    );
    lifetime.addEventListener('abort', () => this.client.close());
  }

  /** Of the current position. A game that is over needs no proof. */
  get proved(): Proved | null {
    const { position, outcome } = this.workbench;
    return outcome ? null : this.proofs.of(position);
  }

  provedOf(position: CheckersPosition): Proved | null {
    return this.proofs.of(position);
  }

  /** The latest search, if it is about the current position. */
  get attempt(): Attempt | null {
    const latest = this.latest.get();
    return latest?.position === this.workbench.position ? latest : null;
  }

  get running(): boolean {
    return this.workbench.engine.activity === 'solving';
  }

  /** The claim that the person is playing against. */
  get claim(): Claim | null {
    return this.workbench.opponent.chooser === this.answer ? this.tested.get() : null;
  }

  async prove(): Promise<void> {
    const { position, opponent, engine } = this.workbench;
    if (!(await opponent.leaveFor('prove the position'))) return;
    if (position !== this.workbench.position) return;
    this.latest.set({ position, solution: null });
    engine.start('solving', async (_, signal) => {
      const show = (solution: CheckersSolution): void => {
        if (this.latest.get()?.position === position) this.latest.set({ position, solution });
        this.proofs.keep(position, solution);
      };
      show(await this.ask({ position }, signal, show));
    });
  }

  playAgainst(claim: Claim): void {
    this.tested.set(claim);
    this.workbench.opponent.spar(opponentOf(claim.side), this.answer);
  }

  private ask(
    request: SolveRequest,
    signal: AbortSignal,
    onProgress?: (solution: CheckersSolution) => void,
  ): Promise<CheckersSolution> {
    const { memoryMb } = this.workbench.engine.settings.values;
    return this.client.run('solve', { ...request, memoryMb, reuse: true }, { signal, onProgress });
  }

  /** A move that keeps the claim. It is at hand, unless the proof must be found again. */
  private readonly answer = async (
    position: CheckersPosition,
    stop: AbortSignal,
  ): Promise<Move | null> => {
    const drawSuffices = this.tested.get()?.result === 'draw';
    let solution = await this.ask({ position, drawSuffices }, stop);
    if (solution.atLeast === 'draw' && !solution.result && !stop.aborted) {
      const better = await this.ask({ position, timeMs: SECOND_LOOK_MS }, stop);
      if (better.result) solution = better;
    }
    this.proofs.keep(position, solution);
    if (solution.atLeast === 'win' || (drawSuffices && solution.atLeast === 'draw')) {
      return solution.bestMove;
    }
    if (!stop.aborted)
      notify(['The proof does not reach this position.', ...solution.notes].join(' '));
    return null;
  };
}

const provers = new WeakMap<object, Prover>();

/** A page's one prover, made when its tab is first shown. */
export function proverOf(workbench: Workbench<CheckersPosition>): Prover {
  const prover = provers.get(workbench) ?? new Prover(workbench);
  provers.set(workbench, prover);
  return prover;
}
