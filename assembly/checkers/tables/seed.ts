// The first pass over a slice: what captures and crownings, which leave it, say of each position.
import { BLACK, SEVENTH_ROW, WHITE, count, downLeft, downRight, upLeft, upRight } from '../board';
import { MAX_MOVES, MOVE_SIZE, generateCaptures, generateSteps, jumpers, moveAt } from '../moves';
import { turn } from './armies';
import { Draft } from './draft';
import { DRAW, DRAWN_ENTRY, NO_POSITION, UNKNOWN, exactPlies } from './slices';

const MOVES = memory.data(MAX_MOVES * i32(MOVE_SIZE), 16);
const LOST_NOW = 1;

/** The entry that the best of Black's moves up to `end` earns. All lead to finished slices. */
function bestExit(end: usize, mover: u32, other: u32, kings: u32): i32 {
  let fastestWin = NO_POSITION;
  let slowestLoss = LOST_NOW;
  let canDraw = false;
  for (let address = MOVES; address < end; address += MOVE_SIZE) {
    const move = moveAt(address);
    const reply = exactPlies(
      move.otherAfter(other),
      move.moverAfter(mover),
      move.kingsAfter(kings),
      WHITE,
    );
    assert(reply != UNKNOWN, 'a slice is built before one that it leads to');
    if (reply == DRAW) canDraw = true;
    else if (reply & 1) slowestLoss = max(slowestLoss, reply + 2);
    else fastestWin = min(fastestWin, reply + 2);
  }
  if (fastestWin != NO_POSITION) return fastestWin;
  return canDraw ? DRAWN_ENTRY : slowestLoss;
}

/**
 * Gives each entry of a row the value of its best way out of the slice, and as hopes its other
 * moves, plus one if that way out does not lose. Returns the highest of those values.
 */
export function seedRow(draft: Draft, row: i32): i32 {
  const other = turn(draft.twin.army(row).pieces);
  const otherKings = turn(draft.twin.army(row).kings);
  const columns = draft.columns;
  let highest = 0;

  for (let column = 0, index = row * columns; column < columns; column++, index++) {
    const army = draft.army(column);
    const mover = army.pieces;
    if (mover & other) {
      draft.set(index, NO_POSITION, 0);
      continue;
    }
    const kings = army.kings | otherKings;
    const capturing = jumpers(mover, other, kings, BLACK);
    let entry = LOST_NOW;
    let hopes = 0;
    if (capturing) {
      const end = generateCaptures(MOVES, capturing, mover, other, kings, BLACK);
      entry = bestExit(end, mover, other, kings);
    } else {
      const empty = ~(mover | other);
      const crowning = mover & ~kings & SEVENTH_ROW;
      const staying = mover ^ crowning;
      hopes =
        count(downLeft(staying) & empty) +
        count(downRight(staying) & empty) +
        count(upLeft(army.kings) & empty) +
        count(upRight(army.kings) & empty);
      if (crowning) {
        const end = generateSteps(MOVES, crowning, ~empty ^ crowning, kings, BLACK);
        entry = bestExit(end, mover, other, kings);
        if (!(entry & 1)) hopes++;
      }
    }
    draft.set(index, entry, hopes);
    highest = max(highest, entry);
  }
  return highest;
}
