// What the solver has found, by board and rules, in memory and in IndexedDB.
import { createStore, get, update } from 'idb-keyval';
import { SignalMap } from 'signal-utils/map';
import * as v from 'valibot';
import { messageOf } from '../../../src/base/errors.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import type { Solution } from '../../../src/games/hex/tasks.js';
import { askToPersist } from '../../analysis/storage/work-store.js';
import { notify } from '../../ui/notices.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import { SIDES } from './marks.js';
import { shippedOpenings } from './shipped-openings.js';

const VERSION = 1;

const StoredProof = v.object({
  version: v.literal(VERSION),
  position: v.string(),
  solution: v.object({
    winner: v.nullable(v.picklist(['black', 'white'])),
    bestMove: v.nullable(v.string()),
    winningMoves: v.nullish(v.array(v.string())),
    decided: v.record(v.string(), v.picklist(['win', 'loss'])),
    nodes: v.number(),
    ms: v.number(),
  }),
});

/** All that a proof depends on: `3x2 second pie 010000`, with the cells row by row. */
export function keyOf({ columns, rows, cells, toMove, swap, resigned }: HexPosition): string {
  const rules = resigned ? 'resigned' : swap ? 'pie' : 'plain';
  return `${columns}x${rows} ${toMove} ${rules} ${cells.join('')}`;
}

/** A proof that is damaged, or is of another position, is no proof. */
function parseProof(stored: unknown, key: string): Solution | undefined {
  const { success, output } = v.safeParse(StoredProof, stored);
  return success && output.position === key ? output.solution : undefined;
}

export function moverWins({ winner }: Solution, { toMove }: HexPosition): boolean {
  return winner !== null && SIDES[winner] === toMove;
}

/** What is proven stays proven, when a later run is stopped before it gets as far. */
function merge(position: HexPosition, known: Solution | undefined, fresh: Solution): Solution {
  const verdict = fresh.winner || !known ? fresh : known;
  const { winner, bestMove } = verdict;
  const wins = bestMove !== null && moverWins(verdict, position);
  const decided = {
    ...known?.decided,
    ...fresh.decided,
    ...(wins && { [bestMove]: 'win' as const }),
  };
  const moves = hex.legalMoves(position);
  const isComplete = moves.length > 0 && moves.every((move) => decided[move]);
  const listed = isComplete ? moves.filter((move) => decided[move] === 'win') : null;
  const winningMoves = fresh.winningMoves ?? known?.winningMoves ?? listed;
  return { winner, bestMove, winningMoves, decided, nodes: fresh.nodes, ms: fresh.ms };
}

/** Counts what is proven, which only grows. */
function extent(solution: Solution | undefined): number {
  const { winner, winningMoves, decided = {} } = solution ?? {};
  return Number(!!winner) + Number(!!winningMoves) + Object.keys(decided).length;
}

export class Proofs {
  private readonly store = createStore('plybench-proofs', 'hex');
  private readonly known = new SignalMap<string, Solution>();

  of(position: HexPosition): Solution | null {
    return this.known.get(keyOf(position)) ?? null;
  }

  /** Fetches what is shipped with the page, and what an earlier visit or another tab has proved. */
  async recall(position: HexPosition): Promise<void> {
    const key = keyOf(position);
    const stored = parseProof(await get(key, this.store).catch(() => null), key);
    for (const found of [stored, await shippedOpenings(position)]) {
      if (found) this.known.set(key, merge(position, found, this.known.get(key) ?? found));
    }
  }

  keep(position: HexPosition, fresh: Solution): void {
    const key = keyOf(position);
    const known = this.known.get(key);
    const solution = merge(position, known, fresh);
    this.known.set(key, solution);
    if (extent(solution) === extent(known)) return;
    askToPersist();
    const replace = (stored: unknown): unknown => ({
      version: VERSION,
      position: key,
      solution: merge(position, parseProof(stored, key), solution),
    });
    update(key, replace, this.store).catch((error) =>
      notify(`The proof could not be saved in this browser: ${messageOf(error)}`),
    );
  }
}
