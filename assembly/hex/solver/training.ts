// The core of tools/hex/train-guide.ts: the solver, and the examples that a search leaves behind.
import { candidates, UNKNOWN, WIN } from '../knowledge/assess';
import { BLACK, WHITE } from '../knowledge/board';
import { CellSet, first, has, next, NO_CELL } from '../knowledge/cell-set';
import { examine, filledBoard, givenBoard } from '../knowledge/index';
import { assessAndDescribe } from './expansion';
import { featuresOf } from './features';
import { logOddsOf } from './guide';
import { storedCount, storedNode } from './table';

export * from './index';
export { FEATURES } from './features';
export { UNITS } from './guide';

/** Whether to report a position that took this much work to solve. */
declare function wantsExample(work: f32): bool;
declare function onMove(features: usize, wins: bool): void;

/** The guide's first choice, or NO_CELL if the knowledge decides the position. */
export function guidedMove(black: CellSet, white: CellSet, toMove: i32): i32 {
  if (examine(black, white, toMove) != UNKNOWN) return NO_CELL;
  if (assessAndDescribe(filledBoard, toMove, filledBoard.empty) != UNKNOWN) return NO_CELL;
  let best = first(candidates);
  for (let move = best; move >= 0; move = next(candidates, move)) {
    if (logOddsOf(move) > logOddsOf(best)) best = move;
  }
  return best;
}

/** Reports the candidate moves of the solved positions in the table. */
export function reportExamples(): void {
  for (let index = 0; index < storedCount(); index++) {
    const node = storedNode(index);
    if (node.verdict == UNKNOWN || !wantsExample(node.work)) continue;
    givenBoard.setUp(node.stones(BLACK), node.stones(WHITE));
    if (assessAndDescribe(givenBoard, node.mover, givenBoard.empty) != UNKNOWN) continue;
    const won = node.verdict == WIN;
    if (won && (node.move < 0 || !has(candidates, node.move))) continue;
    for (let move = first(candidates); move >= 0; move = next(candidates, move)) {
      onMove(featuresOf(move), won && move == node.move);
    }
  }
}
