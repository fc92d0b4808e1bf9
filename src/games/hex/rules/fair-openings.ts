// Openings for matches without the pie rule, which leave neither colour a clear lead.
import type { Move } from '../../../game/game.js';
import { seededRandom, shuffled } from '../../../base/random.js';
import type { Size } from './board.js';
import { cellName } from './position.js';

/** Stones nearer to an edge than this are weak. A smaller board has no room for a pair of others. */
const RIM = 2;
const LEAST_SIZE = 2 * RIM + 2;

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * The first stones are those that players offer under the pie rule: the first column below its
 * corner, and the second row. These are few, so each is also followed by a white stone and its
 * black mirror image, which are worth the same. No two openings are the same board turned round.
 *
 *     . . . . . . .      x  the first stones of 7×7
 *      x x x x x x .     W  one white stone,
 *       x . . . B . .    B  and the black one that answers it
 *        x . . . . . .
 *         x . W . . . .
 *          x . . . . . .
 *           x . . . . . .
 *
 * Small boards, and rectangles, which nothing makes fair, get every first stone.
 */
export function fairOpenings({ columns, rows }: Size, seed: number): Move[][] {
  const random = seededRandom(seed);
  if (columns !== rows || columns < LEAST_SIZE) {
    const cells = upTo(Math.ceil((columns * rows) / 2));
    return shuffled(cells, random).map((cell) => [cellName(columns, cell)]);
  }

  const size = columns;
  const at = (column: number, row: number): Move => cellName(size, row * size + column);
  const firstStones = [
    ...upTo(size - 1).map((row) => at(0, row + 1)),
    ...upTo(size - 2).map((column) => at(column + 1, 1)),
  ];
  const inner = upTo(size - 2 * RIM).map((line) => line + RIM);
  const pairs = inner.flatMap((x) => inner.filter((y) => y !== x).map((y) => [at(x, y), at(y, x)]));
  const longer = firstStones.flatMap((first) => pairs.map((pair) => [first, ...pair]));
  return [...shuffled(firstStones, random).map((first) => [first]), ...shuffled(longer, random)];
}
