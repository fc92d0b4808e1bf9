// The heavy half of training the network. tools/hex/network/model.ts calls these exports.
import { Arena, Span } from '../../common/arena';
import { HEADS } from '../network/network';
import { Board } from '../player/board';
import { Evaluator } from '../player/evaluator';
import { Random } from '../player/random';
import { Gradient } from './gradient';

/** Enough for the board, and for the errors of the widest network. */
const GRADIENT_BYTES: usize = 1 << 20;

/** One position, on its way through the network and back. */
@unmanaged
class Lesson {
  evaluator: Evaluator;
  gradient: Gradient;
  /** [head][cell]: `forward` leaves the logits here, and `backward` takes their errors. */
  heads: Span<f32>;
}

export function lessonBytes(weights: usize): usize {
  return Evaluator.bytesFor(weights) + GRADIENT_BYTES;
}

/** `block` has `lessonBytes(weights)`. `Gradient` describes `reversed` and `slopes`. */
export function createLesson(
  block: usize,
  weights: usize,
  reversed: usize,
  slopes: usize,
  columns: i32,
  rows: i32,
  cells: usize,
  mover: i32,
  seed: u32,
): Lesson {
  const arena = Arena.over(block, lessonBytes(weights));
  const board = Board.create(arena, columns, rows);
  const random = arena.make<Random>();
  board.setUp(cells, mover);
  random.seed(seed);
  const lesson = arena.make<Lesson>();
  lesson.evaluator = Evaluator.create(arena, board, random, weights);
  lesson.gradient = Gradient.create(arena, lesson.evaluator.network, slopes, reversed);
  lesson.heads = arena.span<f32>(HEADS * board.cellCount);
  return lesson;
}

export function headsOf(lesson: Lesson): usize {
  return lesson.heads.addressOf(0);
}

/** Returns the log odds of the side to move. */
export function forward(lesson: Lesson, turned: bool): f32 {
  const logOdds = lesson.evaluator.run(turned);
  const network = lesson.evaluator.network;
  const cellCount = network.grid.cellCount;
  for (let head = 0; head < HEADS; head++) {
    for (let cell = 0; cell < cellCount; cell++) {
      lesson.heads[head * cellCount + cell] = network.logitOf(head, cell);
    }
  }
  return logOdds;
}

export function backward(lesson: Lesson, valueError: f32): void {
  const cellCount = lesson.heads.length / HEADS;
  for (let head = 0; head < HEADS; head++) {
    for (let cell = 0; cell < cellCount; cell++) {
      lesson.gradient.setError(head, cell, lesson.heads[head * cellCount + cell]);
    }
  }
  lesson.gradient.add(valueError);
}
