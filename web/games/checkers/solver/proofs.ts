// What the solver has proved, by position, in memory and in IndexedDB.
import { createStore, get, update } from 'idb-keyval';
import { SignalMap } from 'signal-utils/map';
import * as v from 'valibot';
import { messageOf } from '../../../../src/base/errors.js';
import { repeatedBoards } from '../../../../src/games/checkers/engine/lines.js';
import { formatFen } from '../../../../src/games/checkers/rules/fen.js';
import type { CheckersPosition } from '../../../../src/games/checkers/rules/position.js';
import type { CheckersSolution } from '../../../../src/games/checkers/solver/tasks.js';
import { askToPersist } from '../../../analysis/storage/work-store.js';
import { notify } from '../../../ui/notices.js';

const VERSION = 1;

export type Proved = Pick<
  CheckersSolution,
  'atLeast' | 'atMost' | 'bestMove' | 'line' | 'nodes' | 'ms'
>;

const result = v.picklist(['win', 'draw', 'loss']);
const StoredProof = v.object({
  version: v.literal(VERSION),
  position: v.string(),
  proved: v.object({
    atLeast: result,
    atMost: result,
    bestMove: v.nullable(v.string()),
    line: v.array(v.string()),
    nodes: v.number(),
    ms: v.number(),
  }),
});

/** All that a proof depends on: the FEN, and then those that have occurred twice. */
export function keyOf(position: CheckersPosition): string {
  const isRepeated = repeatedBoards(position);
  const repeated = position.history.filter((_, at) => isRepeated[at]).map(formatFen);
  return [formatFen(position), ...new Set(repeated.sort())].join(' ');
}

/** A proof that is damaged, or is of another position, is no proof. */
function parseProof(stored: unknown, key: string): Proved | undefined {
  const { success, output } = v.safeParse(StoredProof, stored);
  return success && output.position === key ? output.proved : undefined;
}

/** How many results are ruled out. */
function extent({ atLeast, atMost }: Proved): number {
  return atLeast === atMost ? 2 : Number(atLeast === 'draw' || atMost === 'draw');
}

/** What is proved stays proved, and the halves of two runs make a draw. */
function merge(known: Proved | undefined, fresh: Proved): Proved {
  if (known && extent(known) > extent(fresh)) return known;
  const { atLeast, atMost, bestMove, line, nodes, ms } = fresh;
  const kept = { atLeast, atMost, bestMove, line, nodes, ms };
  if (!known || extent(known) !== 1 || extent(fresh) !== 1 || known.atLeast === atLeast)
    return kept;
  return { ...kept, atLeast: 'draw', atMost: 'draw', bestMove: bestMove ?? known.bestMove };
}

export class Proofs {
  private readonly store = createStore('plybench-checkers-proofs', 'proofs');
  private readonly known = new SignalMap<string, Proved>();

  of(position: CheckersPosition): Proved | null {
    return this.known.get(keyOf(position)) ?? null;
  }

  /** Fetches what an earlier visit or another tab has proved. */
  async recall(position: CheckersPosition): Promise<void> {
    const key = keyOf(position);
    const stored = parseProof(await get(key, this.store).catch(() => null), key);
    if (stored) this.known.set(key, merge(this.known.get(key), stored));
  }

  keep(position: CheckersPosition, fresh: Proved): void {
    const key = keyOf(position);
    const known = this.known.get(key);
    const proved = merge(known, fresh);
    if (extent(proved) <= (known ? extent(known) : 0)) return;
    this.known.set(key, proved);
    askToPersist();
    const replace = (stored: unknown): unknown => ({
      version: VERSION,
      position: key,
      proved: merge(parseProof(stored, key), proved),
    });
    update(key, replace, this.store).catch((error) =>
      notify(`The proof could not be saved in this browser: ${messageOf(error)}`),
    );
  }
}
