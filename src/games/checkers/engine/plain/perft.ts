import { count } from '../bitboards.js';
import {
  CAPTURED,
  FROM,
  LIST_WORDS,
  MOVE_WORDS,
  TO,
  downLeft,
  downRight,
  generateCaptures,
  generateMoves,
  jumpers,
  kingsAfter,
  moves,
  movingDown,
  movingUp,
} from './moves.js';

/** The last ply is counted, not played. */
function countMoves(mover: number, other: number, kings: number, side: number): number {
  const origins = jumpers(mover, other, kings, side);
  if (origins) return generateCaptures(0, origins, mover, other, kings, side) / MOVE_WORDS;
  const empty = ~(mover | other);
  const down = movingDown(mover, kings, side);
  const up = movingUp(mover, kings, side);
  // A step down counts at its destination and a step up at its origin, so the sets are disjoint.
  const right = (downRight(down) & empty) | (up & downRight(empty));
  const left = (downLeft(down) & empty) | (up & downLeft(empty));
  return count(right) + count(left);
}

/** The number of sequences of `depth` moves, 1 or more. */
export function perft(
  mover: number,
  other: number,
  kings: number,
  side: number,
  depth: number,
): number {
  if (depth === 1) return countMoves(mover, other, kings, side);
  const list = depth * LIST_WORDS;
  const end = generateMoves(list, mover, other, kings, side);
  let total = 0;
  for (let at = list; at < end; at += MOVE_WORDS) {
    const from = moves[at + FROM];
    const to = moves[at + TO];
    const captured = moves[at + CAPTURED];
    const nextKings = kingsAfter(kings, from, to, captured);
    total +=
      depth === 2
        ? countMoves(other ^ captured, mover ^ from ^ to, nextKings, side ^ 1)
        : perft(other ^ captured, mover ^ from ^ to, nextKings, side ^ 1, depth - 1);
  }
  return total;
}
