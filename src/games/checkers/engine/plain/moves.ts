// Move generation, in the same order as assembly/checkers/moves.ts.

export const TOP_ROW = 0x02082080;
export const BOTTOM_ROW = 0x01041040;
const END_ROWS = TOP_ROW | BOTTOM_ROW;
/** The squares from which a step in each direction stays on the board. */
const HAS_DOWN_RIGHT = ~(0x01041040 | 0x80808080);
const HAS_DOWN_LEFT = ~(0x01041040 | 0x01010101);
const HAS_UP_RIGHT = ~(0x02082080 | 0x80808080);
const HAS_UP_LEFT = ~(0x02082080 | 0x01010101);

export const downRight = (squares: number): number => (squares & HAS_DOWN_RIGHT) << 1;
export const upLeft = (squares: number): number => (squares & HAS_UP_LEFT) >>> 1;

export function downLeft(squares: number): number {
  const staying = squares & HAS_DOWN_LEFT;
  return (staying << 7) | (staying >>> 25);
}

export function upRight(squares: number): number {
  const staying = squares & HAS_UP_RIGHT;
  return (staying >>> 7) | (staying << 25);
}

/** Those of one side's pieces that may move down: all of Black's, and White's kings. */
export function movingDown(pieces: number, kings: number, side: number): number {
  return pieces & (kings | (side - 1));
}

export function movingUp(pieces: number, kings: number, side: number): number {
  return pieces & (kings | (0 - side));
}

/** The mover's pieces that can capture. */
export function jumpers(mover: number, other: number, kings: number, side: number): number {
  const empty = ~(mover | other);
  const down = upLeft(upLeft(empty) & other) | upRight(upRight(empty) & other);
  const up = downLeft(downLeft(empty) & other) | downRight(downRight(empty) & other);
  return (movingDown(mover, kings, side) & down) | (movingUp(mover, kings, side) & up);
}

/** The mover's pieces that have an empty square to step to. */
export function steppers(mover: number, other: number, kings: number, side: number): number {
  const empty = ~(mover | other);
  const down = upLeft(empty) | upRight(empty);
  const up = downLeft(empty) | downRight(empty);
  return (movingDown(mover, kings, side) & down) | (movingUp(mover, kings, side) & up);
}

/** A move is four words of `moves`: the sets at these offsets, and a rank to sort by. */
export const FROM = 0;
export const TO = 1;
export const CAPTURED = 2;
export const RANK = 3;
export const MOVE_WORDS = 4;
export const LIST_WORDS = 128 * MOVE_WORDS;

/** A list for each ply. No call leaves anything here that a later one needs. */
export const moves = new Int32Array(128 * LIST_WORDS);

/** A man never steps on to its own back row, so either end row crowns. */
export function kingsAfter(kings: number, from: number, to: number, captured: number): number {
  return (kings & ~(from | captured)) | (kings & from ? to : to & END_ROWS);
}

function addMove(list: number, from: number, to: number, captured: number): number {
  moves[list + FROM] = from;
  moves[list + TO] = to;
  moves[list + CAPTURED] = captured;
  return list + MOVE_WORDS;
}

function addSteps(list: number, origins: number, rotation: number): number {
  for (; origins; origins &= origins - 1) {
    const from = origins & (0 - origins);
    list = addMove(list, from, (from << rotation) | (from >>> (32 - rotation)), 0);
  }
  return list;
}

/** Writes the moves that capture nothing at `list`, and returns the index after the last. */
export function generateSteps(
  list: number,
  mover: number,
  other: number,
  kings: number,
  side: number,
): number {
  const empty = ~(mover | other);
  const down = movingDown(mover, kings, side);
  const up = movingUp(mover, kings, side);
  list = addSteps(list, down & upLeft(empty), 1);
  list = addSteps(list, down & upRight(empty), 7);
  list = addSteps(list, up & downRight(empty), 32 - 1);
  return addSteps(list, up & downLeft(empty), 32 - 7);
}

/** Follows every way on from `at`. `down` and `up` are what may be jumped in each sense. */
function addJumps(
  list: number,
  from: number,
  at: number,
  captured: number,
  down: number,
  up: number,
  empty: number,
): number {
  const start = list;
  let over = downRight(at) & down & ~captured;
  let to = downRight(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  over = downLeft(at) & down & ~captured;
  to = downLeft(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  over = upLeft(at) & up & ~captured;
  to = upLeft(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  over = upRight(at) & up & ~captured;
  to = upRight(over) & empty;
  if (to) list = addJumps(list, from, to, captured | over, down, up, empty);
  return list === start ? addMove(list, from, at, captured) : list;
}

/** Writes every complete capture by `origins`, the `jumpers`; returns the index after the last. */
export function generateCaptures(
  list: number,
  origins: number,
  mover: number,
  other: number,
  kings: number,
  side: number,
): number {
  for (; origins; origins &= origins - 1) {
    const from = origins & (0 - origins);
    const down = movingDown(from, kings, side) ? other : 0;
    const up = movingUp(from, kings, side) ? other : 0;
    list = addJumps(list, from, from, 0, down, up, ~(mover | other) | from);
  }
  return list;
}

export function generateMoves(
  list: number,
  mover: number,
  other: number,
  kings: number,
  side: number,
): number {
  const origins = jumpers(mover, other, kings, side);
  return origins
    ? generateCaptures(list, origins, mover, other, kings, side)
    : generateSteps(list, mover, other, kings, side);
}
