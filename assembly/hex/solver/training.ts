// The core of tools/hex/train-guide.ts: the solver, and the examples that a search leaves behind.
import { BLACK, WHITE } from '../colours';
import { UNKNOWN, WIN } from '../knowledge/assess';
import { first, has, next, NO_CELL } from '../knowledge/cell-set';
import { logOddsOf } from './guide';
import { Solver } from './search';

export * from './index';
export { FEATURES } from './features';
export { UNITS } from './guide';

/** Whether to report a position that took this much work to solve. */
declare function wantsExample(work: f32): bool;
declare function onMove(features: usize, wins: bool): void;

/** The guide's first choice, or NO_CELL if the knowledge decides the position. */
export function guidedMove(solver: Solver, cells: usize, mover: i32): i32 {
  const knowledge = solver.knowledge;
  const features = solver.expander.features;
  const filled = knowledge.filled;
  knowledge.given.setUp(cells);
  if (knowledge.examine(mover) != UNKNOWN) return NO_CELL;
  if (solver.expander.assessAndDescribe(filled, mover, filled.empty) != UNKNOWN) return NO_CELL;
  let best = first(knowledge.candidates);
  for (let move = best; move >= 0; move = next(knowledge.candidates, move)) {
    if (logOddsOf(features.of(move)) > logOddsOf(features.of(best))) best = move;
  }
  return best;
}

/** Reports the candidate moves of the solved positions in the table. */
export function reportExamples(solver: Solver): void {
  const board = solver.knowledge.given;
  const candidates = solver.knowledge.candidates;
  for (let index = 0; index < solver.findings.table.size; index++) {
    const node = solver.findings.table.nodes.at(index);
    if (node.verdict == UNKNOWN || !wantsExample(node.work)) continue;
    board.reset();
    board.placeAll(node.stones(BLACK), BLACK);
    board.placeAll(node.stones(WHITE), WHITE);
    if (solver.expander.assessAndDescribe(board, node.mover, board.empty) != UNKNOWN) continue;
    const won = node.verdict == WIN;
    if (won && (node.move < 0 || !has(candidates, node.move))) continue;
    for (let move = first(candidates); move >= 0; move = next(candidates, move)) {
      onMove(solver.expander.features.of(move), won && move == node.move);
    }
  }
}
