// Written by tools/hex/derive-patterns.ts: do not edit.
// The least stones around a cell that make it dead, as ring bits (board.ts) and in directions 0 to 5.
export const DEAD_RING_COUNT: i32 = 30;

// prettier-ignore
export const DEAD_RINGS = memory.data<u16>([
  0b000000_111100, // . . B B B B
  0b111100_000000, // . . W W W W
  0b111000_000010, // . B . W W W
  0b110000_000110, // . B B . W W
  0b100000_001110, // . B B B . W
  0b000000_011110, // . B B B B .
  0b000010_111000, // . W . B B B
  0b000110_110000, // . W W . B B
  0b001110_100000, // . W W W . B
  0b011110_000000, // . W W W W .
  0b000000_111001, // B . . B B B
  0b000100_110001, // B . W . B B
  0b001100_100001, // B . W W . B
  0b011100_000001, // B . W W W .
  0b000000_110011, // B B . . B B
  0b001000_100011, // B B . W . B
  0b011000_000011, // B B . W W .
  0b000000_100111, // B B B . . B
  0b010000_000111, // B B B . W .
  0b000000_001111, // B B B B . .
  0b111001_000000, // W . . W W W
  0b110001_000100, // W . B . W W
  0b100001_001100, // W . B B . W
  0b000001_011100, // W . B B B .
  0b110011_000000, // W W . . W W
  0b100011_001000, // W W . B . W
  0b000011_011000, // W W . B B .
  0b100111_000000, // W W W . . W
  0b000111_010000, // W W W . B .
  0b001111_000000, // W W W W . .
]);
