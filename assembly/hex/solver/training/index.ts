// The core of tools/hex/train-guide.ts: a solver that teaches its own guide.
import { Arena } from '../../../common/arena';
import { UNKNOWN } from '../../knowledge/assess';
import { Random } from '../../player/random';
import { weightsAt } from '../guide';
import { solve } from '../index';
import { Solver } from '../search';
import { Examples } from './examples';
import { Learner } from './learner';

export { createSolver } from '../index';
export { WEIGHTS } from './learner';

const BATCH: i32 = 128;
/** How often an example is learnt from, on average. */
const PASSES: i32 = 3;

@unmanaged
class Trainer {
  learner: Learner;
  examples: Examples;
}

/** The more bytes, the more examples it learns from at a time. */
export function createTrainer(block: usize, bytes: usize, seed: u32): Trainer {
  const arena = Arena.over(block, bytes);
  const trainer = arena.make<Trainer>();
  const random = arena.make<Random>();
  random.seed(seed);
  trainer.learner = Learner.create(arena);
  trainer.examples = Examples.create(arena, random);
  return trainer;
}

export function guideWeights(): usize {
  return weightsAt(0);
}

export function isDecided(solver: Solver, cells: usize, mover: i32): bool {
  solver.knowledge.given.setUp(cells);
  return solver.knowledge.examine(mover) != UNKNOWN;
}

/** Solves a position one node at a time, and notes each. Returns how many it took. */
export function practise(
  trainer: Trainer,
  solver: Solver,
  cells: usize,
  mover: i32,
  maxNodes: i32,
): i32 {
  for (let nodes = 0; nodes < maxNodes; nodes++) {
    solver.expander.features.count = 0;
    if (solve(solver, cells, mover, 1) != UNKNOWN) return nodes;
    trainer.examples.note(solver.frames.at(solver.linePly).node, solver.expander);
  }
  return maxNodes;
}

/** Learns from the solver's practice. Returns the mean loss on that, before. */
export function learn(trainer: Trainer, solver: Solver, rate: f32): f32 {
  const examples = trainer.examples;
  const learner = trainer.learner;
  const start = examples.labelled;
  examples.label(solver.findings.table);
  const count = examples.labelled - start;
  let loss: f32 = 0;
  for (let at = 0; at < count; at++) loss += learner.lossOf(examples.at(start + at)) / <f32>count;
  for (let lessons = PASSES * count; lessons > 0; lessons -= BATCH) {
    for (let at = 0; at < BATCH; at++) learner.study(examples.draw());
    learner.step(rate);
  }
  return loss;
}
