// Solves the stages of a plan. They do not lead to each other, so each thread takes the next one.
//
//   1. Seed both sides' positions from the moves that leave the stage (exits.ts).
//   2. Sweep the two sides in turn, until nothing changes (sweep.ts). What is left is drawn.
//
// Seeding finds no losses, so the wins of sweeps 2n - 1 and 2n are just those of n king moves.
import { interrupted } from '../../../common/host';
import { halted } from '../../../common/threads';
import { BLACK, WHITE } from '../../board';
import { seedLines } from './exits';
import { Cursor, IDLE, Plan, SEEDING } from './plan';
import { sweepLines } from './sweep';

// Words between two polls: about a millisecond's work.
const SEEDED_WORDS = 256;
const SWEPT_WORDS = 16_384;

/** Does the next lines of a pass, and returns their share of the work between two polls. */
function advance(plan: Plan, cursor: Cursor): i32 {
  const lineWords = plan.innerSets.length;
  const pass = cursor.pass;
  const end = cursor.linesLeft;
  const first = max(0, end - 1 - (pass == SEEDING ? SEEDED_WORDS : SWEPT_WORDS) / lineWords);
  if (pass == SEEDING) {
    seedLines(plan, cursor.stage, BLACK, first, end);
    seedLines(plan, cursor.stage, WHITE, first, end);
  } else if (sweepLines(plan, cursor.stage, pass & 1, first, end, (pass + 1) >> 1)) {
    cursor.lastChange = pass;
  }

  cursor.linesLeft = first ? first : plan.outerSets.length;
  const isLast = pass > cursor.lastChange || pass == 2 * plan.mostKingMoves;
  if (!first) cursor.pass = isLast ? IDLE : pass + 1;
  return (end - first) * lineWords * (pass == SEEDING ? SWEPT_WORDS / SEEDED_WORDS : 1);
}

/** Takes the next stage, if the cursor has none. False if none is left. */
function findWork(plan: Plan, cursor: Cursor): bool {
  if (cursor.pass != IDLE) return true;
  cursor.stage = atomic.add<i32>(changetype<usize>(plan), 1);
  if (cursor.stage >= plan.stages) return false;
  cursor.pass = SEEDING;
  cursor.linesLeft = plan.outerSets.length;
  // Both sides are swept at least once.
  cursor.lastChange = 0;
  return true;
}

/** Works at the cursor of `thread` until no stage is left, which it returns, or it is interrupted. */
export function solveStages(thread: i32, plan: Plan): bool {
  const cursor = plan.cursors.at(thread);
  for (let work = 0; findWork(plan, cursor); work += advance(plan, cursor)) {
    if (work < SWEPT_WORDS) continue;
    if (interrupted()) return false;
    work = 0;
  }
  return true;
}

/** A helper that is halted leaves the rest of its stage to `solveStages`. */
export function helpToSolve(thread: i32, plan: Plan): void {
  const cursor = plan.cursors.at(thread);
  while (!halted() && findWork(plan, cursor)) advance(plan, cursor);
}
