// Every limit on input, in one place. docs/limits.md gives them to users.

// Searches
export const MAX_THREADS = 32;
export const MAX_MEMORY_MB = 1536;
export const MAX_DEPTH = 100;
export const MAX_LINES = 400;
export const MAX_LEVEL = 10;
export const MAX_SEED = 2 ** 32 - 1;

// Records
export const MAX_HEX_SIZE = 19;

// Jobs and protocols

// Checkers
export const MAX_TABLE_PIECES = 5;
export const MAX_PIECES_A_SIDE = 12;

// Hex

// Rings
export const MAX_RINGS_DIGITS = 100_000;
export const MAX_RINGS_TABLE_MB = 256;
/** The largest pile of a table. */
export const MAX_RINGS_TABLE_PILE = 9999;
export const MAX_RINGS_TAKE = 99;
export const MAX_RINGS_TAKES_A_PILE = 10;
export const MAX_RINGS_FILL_REPEATS = 1_000_000;

// The workbench
export const MAX_BENCH_ROUNDS = 1000;
