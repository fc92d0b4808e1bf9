// Checks positions against their successors, by the search's own moves and probes. It shares no code
// with either builder.
import { BLACK, WHITE } from '../board';
import { MAX_MOVES, MOVE_SIZE, generateMoves, moveAt } from '../moves';
import { armyCount, kingsOfArmy, menOfArmy, nextSet, turn } from './armies';
import { DRAWN, LOST, WON, blockResult } from './blocks/results';
import { DRAW, FAR, UNKNOWN, probe, progress } from './probe';

const MOVES = memory.data(MAX_MOVES * i32(MOVE_SIZE), 16);
const NONE = i32.MAX_VALUE;

/** The binding reads these fields as an array. */
@unmanaged
class Findings {
  checked: i32;
  wrong: i32;
  /** The last wrong position. Black is to move. */
  black: u32;
  white: u32;
  kings: u32;
}

const FINDINGS = changetype<Findings>(memory.data(offsetof<Findings>(), 4));

/** What `progress` must be, given the successors. Unless `isExact`, captures end the count. */
function dueValue(mover: u32, other: u32, kings: u32, isExact: bool): i32 {
  const end = generateMoves(MOVES, mover, other, kings, BLACK);
  let fastestWin = NONE;
  let slowestLoss = 0;
  let canDraw = false;
  for (let at = MOVES; at < end; at += MOVE_SIZE) {
    const move = moveAt(at);
    const isQuiet = !move.captured && (move.from & kings) != 0;
    const replier = move.otherAfter(other);
    const moved = move.moverAfter(mover);
    let reply = isQuiet
      ? progress(replier, moved, move.kingsAfter(kings), WHITE)
      : probe(replier, moved, move.kingsAfter(kings), WHITE);
    if (reply == UNKNOWN) return NONE;
    if (reply == DRAW) {
      canDraw = true;
      continue;
    }
    if (!isExact && reply < FAR) reply = FAR + (reply & 1 ? 1 : select(2, 0, isQuiet));
    if (reply & 1) slowestLoss = max(slowestLoss, reply + 1);
    else fastestWin = min(fastestWin, reply + 1);
  }
  if (fastestWin != NONE) return fastestWin;
  return canDraw ? DRAW : slowestLoss;
}

function isSound(mover: u32, other: u32, kings: u32, inBlocks: bool): bool {
  const value = progress(mover, other, kings, BLACK);
  if (value != dueValue(mover, other, kings, value < FAR)) return false;
  if (!inBlocks) return true;
  return (
    blockResult(mover, other, kings, BLACK) == (value == DRAW ? DRAWN : value & 1 ? WON : LOST)
  );
}

/**
 * Checks the columns `first`, `first + stride` and so on of one row of a slice (slices.ts). With
 * `inBlocks`, the blocks must agree, even where an exact slice answers.
 */
export function auditRow(
  moverMen: i32,
  moverKings: i32,
  otherMen: i32,
  otherKings: i32,
  row: i32,
  first: i32,
  stride: i32,
  inBlocks: bool,
): Findings {
  FINDINGS.checked = FINDINGS.wrong = 0;
  const itsMen = turn(menOfArmy(row, otherMen, otherKings));
  const itsKings = turn(kingsOfArmy(row, otherKings));
  const other = itsMen | itsKings;
  if (itsMen & itsKings) return FINDINGS;

  const kingSets = armyCount(0, moverKings);
  let men: u32 = 0;
  let kings: u32 = 0;
  for (let column = first; column < armyCount(moverMen, moverKings); column += stride) {
    const followsOn = stride == 1 && column > first && column % kingSets > 0;
    if (!followsOn) men = menOfArmy(column, moverMen, moverKings);
    kings = followsOn ? nextSet(kings) : kingsOfArmy(column, moverKings);
    if ((men & kings) | ((men | kings) & other)) continue;
    FINDINGS.checked++;
    if (isSound(men | kings, other, kings | itsKings, inBlocks)) continue;
    FINDINGS.wrong++;
    FINDINGS.black = men | kings;
    FINDINGS.white = other;
    FINDINGS.kings = kings | itsKings;
  }
  return FINDINGS;
}
