// The network's view of one position, for people to look at. These two are exports of the core.
import { Arena } from '../../common/arena';
import { BLACK } from '../colours';
import { Head } from '../network/network';
import { Board } from './board';
import { Evaluator } from './evaluator';
import { Random } from './random';
import { PLAYOUT_BYTES } from './searcher';

/** The playouts and the turn of the board are left to chance, which this many runs even out. */
const RUNS = 16;

export function glanceBytes(weights: usize): usize {
  return PLAYOUT_BYTES + Evaluator.bytesFor(weights);
}

/** The address of a prior for each cell, and then of Black's lead in owning each, as floats. */
export function glance(
  block: usize,
  weights: usize,
  columns: i32,
  rows: i32,
  cells: usize,
  mover: i32,
): usize {
  const arena = Arena.over(block, glanceBytes(weights));
  const board = Board.create(arena, columns, rows);
  const random = arena.make<Random>();
  board.setUp(cells, mover);
  random.seed(1);
  const evaluator = Evaluator.create(arena, board, random, weights);
  const means = arena.span<f32>(2 * board.cellCount);
  const sign: f32 = mover == BLACK ? 1 : -1;
  for (let run = 0; run < RUNS; run++) {
    evaluator.evaluate();
    for (let cell = 0; cell < board.cellCount; cell++) {
      const lead = Mathf.tanh(evaluator.network.logitOf(Head.OWNER, cell) / 2);
      means[cell] += evaluator.policy[cell] / <f32>RUNS;
      means[board.cellCount + cell] += (sign * lead) / <f32>RUNS;
    }
  }
  return means.addressOf(0);
}
