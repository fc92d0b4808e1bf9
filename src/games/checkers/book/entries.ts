// What a book holds: positions, each with a score for every legal move.
import type { Board } from '../rules/position.js';

export interface Entry {
  readonly board: Board;
  /** The depth of the search that scored the moves. */
  readonly depth: number;
  /** In the order of the legal moves. A move that stays in the book has its backed-up score. */
  readonly scores: number[];
}

/** By `keyOf` the board, so that all orders of moves meet in one entry. */
export type Entries = Map<string, Entry>;

export function keyOf({ black, white, kings, toMove }: Board): string {
  return `${black} ${white} ${kings} ${toMove}`;
}

/** Of a position that both have, the deeper search stays. The scores must then be backed up. */
export function addEntries(entries: Entries, more: Entries): void {
  for (const [key, entry] of more) {
    if (entry.depth > (entries.get(key)?.depth ?? 0)) entries.set(key, entry);
  }
}
