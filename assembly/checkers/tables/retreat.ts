// One step back from the end: from the positions of one distance to those that lead to them.
import { loadAt, storeAt } from '../../common/memory';
import { downLeft, downRight, lowest, upLeft, upRight } from '../board';
import { GROUP_LIMIT, armyNumber } from './armies';
import { Army, Draft } from './draft';
import { DRAWN_ENTRY } from './slices';

export const VECTOR_BYTES = 16;

const MAX_ORIGINS = 4 * GROUP_LIMIT;
/** The armies from which one step leads to that of the current row. */
const ORIGINS = memory.data(MAX_ORIGINS * sizeof<i32>(), 4);

/**
 * Fills `ORIGINS` and returns their number. The opponent's pieces are ignored: stepping back on to
 * one gives an entry that is no position, and stepping back into a compulsory capture gives one
 * that is settled. Neither has hopes, so neither changes, and one list serves the whole row.
 */
function listOrigins(army: Army): i32 {
  const kings = army.kings;
  const men = army.pieces ^ kings;
  let listed = 0;
  for (let rest = army.pieces; rest; rest &= rest - 1) {
    const to = lowest(rest);
    const king = to & kings;
    let from = (upLeft(to) | upRight(to) | downLeft(king) | downRight(king)) & ~army.pieces;
    for (; from; from &= from - 1) {
      const step = to | lowest(from);
      const origin = armyNumber(king ? men : men ^ step, king ? kings ^ step : kings, false);
      storeAt<i32>(ORIGINS, listed++, MAX_ORIGINS, origin);
    }
  }
  return listed;
}

/**
 * A move to a lost position wins, unless a crowning wins sooner.
 * @inline
 */
function offerWin(draft: Draft, index: i32, win: i32): void {
  if (!draft.hope(index)) return;
  const entry = draft.entry(index);
  const winsSooner = entry != DRAWN_ENTRY && !(entry & 1) && entry < win;
  draft.set(index, winsSooner ? entry : win, 0);
}

/**
 * A move to a won position is one hope less. The last to go is the slowest loss, but for crownings.
 * @inline
 */
function dashHope(draft: Draft, index: i32, loss: i32): void {
  const hopes = draft.hope(index);
  const entry = draft.entry(index);
  draft.set(index, max(entry, loss & -i32(hopes == 1)), hopes - i32(hopes != 0));
}

/**
 * Passes on the result of each entry from `start` to `end` that is settled at `value`, and says
 * whether there was any. `start` is a multiple of `VECTOR_BYTES`.
 */
export function retreat(draft: Draft, start: i32, end: i32, value: i32): bool {
  const twin = draft.twin;
  const columns = draft.columns;
  const isLoss = value & 1;
  const wanted = i8x16.splat(i8(value));
  const noHope = i8x16.splat(0);
  let rowEnd = 0;
  let origins = 0;

  for (let first = start; first < end; first += VECTOR_BYTES) {
    let matches = i8x16.bitmask(i8x16.eq(v128.load(draft.entries + first), wanted));
    if (!matches) continue;
    // A loss is only a bound while it has hopes; a win that nothing has beaten by now is final.
    if (isLoss) matches &= i8x16.bitmask(i8x16.eq(v128.load(draft.hopes.addressOf(first)), noHope));

    for (; matches; matches &= matches - 1) {
      const index = first + ctz(matches);
      if (index >= end) break;
      if (index >= rowEnd) {
        const row = index / columns;
        rowEnd = (row + 1) * columns;
        origins = listOrigins(twin.army(row));
      }
      // The mover here was the waiting side a ply ago: this column is a row of the twin.
      const twinRow = (index - rowEnd + columns) * twin.columns;
      for (let each = 0; each < origins; each++) {
        const earlier = twinRow + loadAt<i32>(ORIGINS, each, origins);
        if (isLoss) offerWin(twin, earlier, value + 1);
        else dashHope(twin, earlier, value + 1);
      }
    }
  }
  return rowEnd > 0;
}

/** When nothing more can be settled, a loss that still has hopes is a draw. */
export function declareDraws(draft: Draft, start: i32, end: i32): void {
  for (let index = start; index < end; index++) {
    const entry = draft.entry(index);
    const drawn = entry & i32(draft.hope(index) != 0);
    draft.set(index, entry & (drawn - 1), 0);
  }
}
