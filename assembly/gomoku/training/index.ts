// The trainer's core. Its binding is tools/gomoku/fitter.ts.
import { Arena, Span } from '../../common/arena';
import { Board } from '../board/board';
import { MAX_SIZE, Rules } from '../board/rules';
import { POLICIES, POLICY_WEIGHTS } from '../evaluation/layout';
import { INPUT_BYTES, evaluate } from '../evaluation/network';
import { DANGERS } from '../evaluation/policy';
import { forcedMove, verdictOf } from '../search/scores';
import { Model } from './model';
import { PARAMETERS } from './parameters';
import { quantise, randomise } from './weights';

export const PARAMETER_COUNT = PARAMETERS;
/** Enough for a board of every size. */
export const TRAINER_BYTES = (MAX_SIZE + 4) << 20;
const ROW = 5;

@unmanaged
class Trainer {
  arena: Arena;
  model: Model;
  weights: Span<i16>;
}

export function createTrainer(block: usize): Trainer {
  const arena = Arena.over(block, TRAINER_BYTES);
  const trainer = arena.make<Trainer>();
  trainer.arena = arena;
  trainer.model = Model.create(arena);
  trainer.weights = arena.span<i16>(POLICIES + DANGERS * POLICY_WEIGHTS);
  return trainer;
}

export function createBoard(trainer: Trainer, size: i32): Board {
  const rules = Rules.create(trainer.arena, size, ROW, false);
  return Board.create(trainer.arena, rules, trainer.weights.addressOf(0));
}

export function parametersOf(trainer: Trainer): Span<f32> {
  return trainer.model.parameters.values;
}

export function initialise(trainer: Trainer): void {
  randomise(trainer.model.parameters);
}

export function weightsOf(trainer: Trainer): Span<i16> {
  quantise(trainer.model.parameters, trainer.weights);
  return trainer.weights;
}

export function play(board: Board, cell: i32): void {
  board.play(cell);
}

export function takeAllBack(board: Board): void {
  while (board.stones) board.undo();
}

/** Whether a search would ever ask the evaluation about this position. */
export function needsEstimate(board: Board): bool {
  return !verdictOf(board) && forcedMove(board) >= board.rules.cells;
}

export function learnValue(trainer: Trainer, board: Board, target: f32): f32 {
  return trainer.model.learnValue(board, target);
}

export function learnPolicy(trainer: Trainer, board: Board, best: i32): f32 {
  return trainer.model.learnPolicy(board, best);
}

export function step(trainer: Trainer, rate: f32): void {
  trainer.model.parameters.step(rate);
}

/** The log-odds of the position by the parameters, and its score by the weights, to compare. */
export function valueOf(trainer: Trainer, board: Board): f32 {
  return trainer.model.value(board);
}

export function scoreOf(board: Board): i32 {
  return evaluate(board, memory.data(i32(INPUT_BYTES), 16));
}
