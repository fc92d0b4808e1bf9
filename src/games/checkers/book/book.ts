// Looking positions up in a book, and choosing a move from it.
import type { Analysis, Chances, Line, SearchOptions } from '../../../game/analysis.js';
import type { OpeningBook } from '../../../game/book.js';
import type { Move } from '../../../game/game.js';
import { MAX_LEVEL } from '../../../base/limits.js';
import { pickOne, seededRandom } from '../../../base/random.js';
import { estimateOf } from '../engine/chances.js';
import { pieceCount, successorsOf } from '../engine/lines.js';
import type { CheckersPosition } from '../rules/position.js';
import { keyOf, type Entries, type Entry } from './entries.js';

/**
 * The book plays only where its searches add up to one of this depth, which takes over a second.
 * At its edge it knows less than the engine would find.
 */
const PLAYED_DEPTH = 19;
/** Each further ply multiplies the work of a search by about this. */
const GROWTH_A_PLY = 1.5;
/** For variety, a move that stays in the book may concede this much. */
const PLAYED_MARGIN = 2;

export interface BookLine extends Line {
  readonly score: number;
  readonly chances: Chances;
  /** The plies of `pv` that cost a search depth, and those that were searched beyond it. */
  readonly depth: number;
}

interface Choice {
  readonly move: Move;
  readonly after: CheckersPosition;
  readonly score: number;
  /** The depth of the search that first scored it. */
  readonly searched: number;
}

export class CheckersBook implements OpeningBook<CheckersPosition> {
  constructor(readonly entries: Entries) {}

  /** For the side to move; `null` out of book. */
  scoreAt(position: CheckersPosition): number | null {
    return this.choicesAt(position).at(0)?.score ?? null;
  }

  linesAt(position: CheckersPosition): BookLine[] {
    const pieces = pieceCount(position);
    return this.choicesAt(position).map((choice) => {
      const { move, score } = choice;
      const steps = this.bestPlayFrom(choice);
      const pv = steps.map((step) => step.move);
      const inBook = pv.slice(0, -1).filter((each) => !each.includes('x')).length;
      const depth = inBook + steps[steps.length - 1].searched;
      return { move, score, ...estimateOf(score, pieces), pv, proven: null, depth };
    });
  }

  /** Only full strength uses the book. */
  answer(position: CheckersPosition, options: SearchOptions): Analysis | null {
    const { book = true, level = MAX_LEVEL, seed = 1 } = options;
    if (!book || level < MAX_LEVEL || !this.isWellSearched(position)) return null;
    const [best, ...others] = this.linesAt(position);
    const isRival = ({ score, pv }: BookLine): boolean =>
      score >= best.score - PLAYED_MARGIN && pv.length > 1;
    const playable = [best, ...others.filter(isRival)];
    const salt = Math.imul(position.black, 0x2c1b3c6d) ^ position.white;
    const line = pickOne(playable, seededRandom(seed ^ salt));
    return { bestMove: line.move, lines: [line], depth: line.depth, nodes: 0, ms: 0, proven: null };
  }

  private isWellSearched(position: CheckersPosition): boolean {
    const queue = [position];
    const seen = new Set<Entry>();
    let work = 0;
    for (const each of queue) {
      const entry = this.entryAt(each);
      if (!entry || seen.has(entry)) continue;
      seen.add(entry);
      const choices = this.choicesAt(each);
      if (choices.length > 1) work += GROWTH_A_PLY ** (entry.depth - PLAYED_DEPTH);
      if (work >= 1) return true;
      queue.push(...choices.map(({ after }) => after));
    }
    return false;
  }

  /** After a king's step the draw rules count, of which the book knows nothing. */
  private entryAt(position: CheckersPosition): Entry | undefined {
    return position.history.length === 0 ? this.entries.get(keyOf(position)) : undefined;
  }

  private choicesAt(position: CheckersPosition): Choice[] {
    const entry = this.entryAt(position);
    const successors = entry ? successorsOf(position) : [];
    if (entry?.scores.length !== successors.length) return [];
    return successors
      .map(([move, after], index) => ({
        move,
        after,
        score: entry.scores[index],
        searched: entry.depth,
      }))
      .sort((one, another) => another.score - one.score);
  }

  private bestPlayFrom(choice: Choice): Choice[] {
    const [reply] = this.choicesAt(choice.after);
    return reply ? [choice, ...this.bestPlayFrom(reply)] : [choice];
  }
}
