// The contract of an opening book. It stands beside an engine, whose analysis never consults it.
import type { Analysis, Line, SearchOptions } from './analysis.js';

export interface OpeningBook<Position> {
  /** A line for every legal move, best first; none out of book. */
  linesAt(position: Position): readonly Line[];
  /** What to play, in place of a search with these options. `null` leaves it to the search. */
  answer(position: Position, options: SearchOptions): Analysis | null;
}
