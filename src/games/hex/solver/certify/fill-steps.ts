// The steps that stand for the solver's fill-in. Each first adds the stones that its pattern needs.
import type { Board, Point, Points } from '../../certificate/board.js';
import { add, capture, concede, isCaptured, isDead } from '../../certificate/steps.js';
import type { Pair, Step } from '../../certificate/steps.js';
import { Sketch } from './sketch.js';

/** Adds those of the winner's `own` stones around the cells that it takes for `holds` to be true. */
export function withSupport(
  board: Board,
  step: Step,
  cells: readonly Point[],
  own: Points,
  holds: (stones: Points) => boolean = () => false,
): Step {
  let stones = step.stones | (own & board.setOf(cells.flatMap((cell) => board.rings[cell])));
  const needed = board.cellsIn(stones & ~step.stones).filter((stone) => {
    const fewer = stones & ~board.only[stone];
    if (holds(fewer)) stones = fewer;
    return stones !== fewer;
  });
  return needed.length > 0 ? add(board, step, needed) : step;
}

function conceded(board: Board, step: Step, pair: Pair, own: Points): Step {
  const cells = board.setOf(pair);
  if (((step.stones | step.carrier) & cells) === 0n) return step;
  const carrier = step.carrier & ~cells;
  const holds = (stones: Points): boolean =>
    pair.every((cell) => isDead(board, cell, { stones, carrier }));
  return concede(board, withSupport(board, step, pair, own, holds), pair);
}

/** The same connection without the `idle` cells, which are of no use to it given the `own` stones. */
export function shrunk(
  board: Board,
  step: Step,
  own: Points,
  idle = Sketch.of(board, { stones: own, carrier: step.carrier }).concedeAll(),
): Step {
  return idle.reduce((premise, pair) => conceded(board, premise, pair, own), step);
}

/** From a step for the `own` stones and the pairs `filled` after them, one for those stones alone. */
export function unfilled(board: Board, step: Step, own: Points, filled: readonly Pair[]): Step {
  let before = own | board.setOf(filled.flat());
  for (const pair of filled.toReversed()) {
    const cells = board.setOf(pair);
    before &= ~cells;
    if ((step.stones & cells) === 0n) continue;
    if (pair[0] === pair[1]) {
      step = conceded(board, step, pair, before);
    } else {
      const carrier = step.carrier | cells;
      const holds = (stones: Points): boolean => isCaptured(board, pair, { stones, carrier });
      step = capture(board, withSupport(board, step, pair, before, holds), pair);
    }
  }
  return shrunk(board, step, own);
}
