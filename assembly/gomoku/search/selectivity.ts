// What the search leaves out, or looks at less deeply. Depths count in sixteenths of a ply.
export const PLY = 16;

/** A defence against an open three is one of a few, and costs less depth than a free move. */
export const DEFENCE_COST = 8;
/** A four that only puts off a lost defence must not push the loss over the horizon. */
export const DELAY_COST = 2;
/** Without a move from the table, a search this deep goes a ply less. */
export const UNGUIDED_DEPTH = 5 * PLY;
export const LEAST_PASS_DEPTH = 3 * PLY;

/** The lead at which the mover is trusted to stay ahead for so much depth. @inline */
export function futilityMargin(depth: i32): i32 {
  return 40 + 5 * depth;
}

/** The deficit at which only a win by fours is looked for. @inline */
export function razorMargin(depth: i32): i32 {
  return 200 + 10 * depth + ((depth * depth) >> 3);
}

/** @inline */
export function passReduction(depth: i32): i32 {
  return 3 * PLY + (depth >> 2);
}

/** `doubt` is by how much the move's merit falls short of the best one's. @inline */
export function reduction(depth: i32, tried: i32, doubt: i32, principal: bool): i32 {
  const lateness = 6 * (31 - clz(tried + 1)) + ((doubt * 10) >> 6);
  return max(((lateness * (depth + 6 * PLY)) >> 7) - select(PLY, 0, principal), 0);
}

/** Whether this move, and so each after it, is too unlikely for a search of this depth. @inline */
export function isTooLate(depth: i32, tried: i32, doubt: i32): bool {
  return tried > 2 + (depth >> 3) + ((depth * depth) >> 9) || doubt > 110 + 3 * depth;
}

/** @inline */
export function historyBonus(depth: i32): i32 {
  return min(8 * depth, 1200);
}
