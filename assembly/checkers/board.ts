// The board as 32-bit sets of squares.
//
//          squares                    bits
//      1   2   3   4            25  19  13   7      Black starts here
//    5   6   7   8             0  26  20  14        and moves down
//      9  10  11  12             1  27  21  15
//   13  14  15  16             8   2  28  22
//     17  18  19  20             9   3  29  23
//   21  22  23  24            16  10   4  30
//     25  26  27  28            17  11   5  31      White starts here
//   29  30  31  32            24  18  12   6        and moves up
//
// In this order a diagonal step is the same rotation on every row: by 1 down to the right, by 7
// down to the left. Turning the board round (square s to 33 - s) takes bit b to bit 31 - b.
//
// A position is three sets and a side: the pieces of the `mover`, those of the `other` player,
// and the `kings` of both.

export const BLACK = 0;
export const WHITE = 1;

export const TOP_ROW: u32 = 0x02082080;
export const BOTTOM_ROW: u32 = 0x01041040;
/** The squares from which a black man, and a white one, is crowned by its next step. */
export const SEVENTH_ROW: u32 = 0x80020820;
export const SECOND_ROW: u32 = 0x04104001;
const LEFT_COLUMN: u32 = 0x01010101;
const RIGHT_COLUMN: u32 = 0x80808080;

/** The squares from which a step in each direction stays on the board. */
export const HAS_DOWN_RIGHT: u32 = ~(BOTTOM_ROW | RIGHT_COLUMN);
export const HAS_DOWN_LEFT: u32 = ~(BOTTOM_ROW | LEFT_COLUMN);
export const HAS_UP_RIGHT: u32 = ~(TOP_ROW | RIGHT_COLUMN);
export const HAS_UP_LEFT: u32 = ~(TOP_ROW | LEFT_COLUMN);

/** @inline */
export function downRight(squares: u32): u32 {
  return (squares & HAS_DOWN_RIGHT) << 1;
}

/** @inline */
export function downLeft(squares: u32): u32 {
  return rotl<u32>(squares & HAS_DOWN_LEFT, 7);
}

/** @inline */
export function upLeft(squares: u32): u32 {
  return (squares & HAS_UP_LEFT) >> 1;
}

/** @inline */
export function upRight(squares: u32): u32 {
  return rotr<u32>(squares & HAS_UP_RIGHT, 7);
}

/**
 * The squares that are a king's step from any of these.
 * @inline
 */
export function around(squares: u32): u32 {
  return downRight(squares) | downLeft(squares) | upLeft(squares) | upRight(squares);
}

/**
 * Those of one side's pieces that may move down: all of Black's, and White's kings.
 * @inline
 */
export function movingDown(pieces: u32, kings: u32, side: i32): u32 {
  return pieces & (kings | u32(side - 1));
}

/**
 * Those of one side's pieces that may move up: all of White's, and Black's kings.
 * @inline
 */
export function movingUp(pieces: u32, kings: u32, side: i32): u32 {
  return pieces & (kings | u32(-side));
}

/** @inline */
export function lowest(squares: u32): u32 {
  return squares & (0 - squares);
}

/** @inline */
export function count(squares: u32): i32 {
  return i32(popcnt(squares));
}
