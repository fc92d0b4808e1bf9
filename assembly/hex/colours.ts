// What a cell holds, and whose turn it is. src/games/hex/rules/position.ts has the same numbers.

export const EMPTY: i32 = 0;
export const BLACK: i32 = 1;
export const WHITE: i32 = 2;

/** @inline */
export function opponentOf(colour: i32): i32 {
  return colour ^ (BLACK | WHITE);
}

/** A colour's place in a pair of things, Black's first. @inline */
export function placeOf(colour: i32): i32 {
  assert(colour == BLACK || colour == WHITE, 'no such colour');
  return colour - BLACK;
}
