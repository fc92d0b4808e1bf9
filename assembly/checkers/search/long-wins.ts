// Which wins of the tables the 40-move rule may take away, even when the count of quiet plies is 0.
//
// Up to five pieces there are none. With six, three kings can need 41 moves to gain anything from
// two kings and a man in its single corner, and a few positions lead only to those. No win of a side
// that has a man is among them, though its next crowning may be. check-wins.ts and
// check-slow-wins.ts, in tools/checkers, check all this.
import { BLACK, SECOND_ROW, SEVENTH_ROW, count } from '../board';

// Squares 4 and 29.
const BLACK_CORNER: u32 = 1 << 7;
const WHITE_CORNER: u32 = 1 << 24;

/** For a position that the tables decide in `plies`. False if the rule cannot matter at a count of 0. */
export function mayOutlastRule(mover: u32, other: u32, kings: u32, side: i32, plies: i32): bool {
  const winner = select(mover, other, plies & 1);
  const loser = winner ^ mover ^ other;
  const blackWins = (side == BLACK) == bool(plies & 1);
  if (!(loser & ~kings & select(WHITE_CORNER, BLACK_CORNER, blackWins))) return false;
  const farFromCrowning = winner & ~kings & ~select(SEVENTH_ROW, SECOND_ROW, blackWins);
  return !farFromCrowning && count(winner) == 3 && count(loser) == 3;
}
