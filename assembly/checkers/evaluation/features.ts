// What the network is told besides where the pieces stand: facts that take many squares to see.
import { count, downLeft, downRight, movingDown, movingUp, upLeft, upRight } from '../board';
import { jumpers } from '../moves';

export const MAN_VALUE = 100;
const KING_BONUS = 30;
const MOST_SAFE_STEPS = 7;
/** Rows 1, 3, 5 and 7. The number of pieces on them decides who has the opposition. */
const BLACK_SYSTEM: u32 = 0xaaaaaaaa;

/** The network's output is added to this. @inline */
export function material(mover: u32, other: u32, kings: u32): i32 {
  return (
    MAN_VALUE * (count(mover) - count(other)) +
    KING_BONUS * (count(mover & kings) - count(other & kings))
  );
}

/** The head for this stage: one of four bands of piece counts, with or without kings. @inline */
export function headOf(mover: u32, other: u32, kings: u32): i32 {
  return 2 * min((count(mover | other) - 2) / 5, 3) + i32(kings != 0);
}

/** Black's men and kings as the features 0 to 63, or White's as 64 to 127. @inline */
export function featureSet(pieces: u32, kings: u32): u64 {
  return u64(pieces & ~kings) | (u64(pieces & kings) << 32);
}

/** How many steps do not put the moving piece where it can be jumped. @inline */
function safeSteps(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const empty = ~(mover | other);
  const enemyDown = movingDown(other, kings, side ^ 1);
  const enemyUp = movingUp(other, kings, side ^ 1);
  // The squares that an enemy could jump over in each direction, given room to land.
  const overDownRight = downRight(enemyDown);
  const overDownLeft = downLeft(enemyDown);
  const overUpLeft = upLeft(enemyUp);
  const overUpRight = upRight(enemyUp);
  const safe =
    empty &
    ~(
      (overDownRight & upLeft(empty)) |
      (overDownLeft & upRight(empty)) |
      (overUpLeft & downRight(empty)) |
      (overUpRight & downLeft(empty))
    );
  // An enemy straight ahead lands on the square that the step has just left.
  const down = movingDown(mover, kings, side);
  const up = movingUp(mover, kings, side);
  const steps =
    count(downRight(down) & safe & ~overUpLeft) +
    count(downLeft(down) & safe & ~overUpRight) +
    count(upLeft(up) & safe & ~overDownRight) +
    count(upRight(up) & safe & ~overDownLeft);
  return min(steps, MOST_SAFE_STEPS);
}

/** A context row from 0 to 15: the mover's safe steps, and the opposition. @inline */
export function moverContext(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const opposition = count((mover | other) & (BLACK_SYSTEM ^ u32(-side))) & 1;
  return 2 * safeSteps(mover, other, kings, side) + opposition;
}

/** A context row from 16 to 31: the other's safe steps, and whether it threatens a capture. @inline */
export function otherContext(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const threat = i32(jumpers(other, mover, kings, side ^ 1) != 0);
  return 16 + 2 * safeSteps(other, mover, kings, side ^ 1) + threat;
}
