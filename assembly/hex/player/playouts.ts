// Bridge-saving playouts, 128 at once.
//
// The bitboards are turned on their side. A *plane* holds one vector a point, and bit n of every
// vector belongs to playout n, its *lane*, so one instruction acts on a point in all 128 games:
//
//                  lane 0 1 2 3 … 127
//     black[a1]         1 0 0 1 …  0
//     black[b1]         0 0 1 1 …  1
//
// The lanes visit the empty cells in one random order, and each tosses its own coin for the colour.
import { addressOf, loadAt, storeAt } from '../../common/memory';
import {
  BLACK,
  cellCount,
  columns,
  EAST,
  EMPTY,
  endPoint,
  firstPoint,
  NORTH,
  pointCount,
  pointOf,
  rows,
  SOUTH,
  stepTowards,
  stoneAt,
  stride,
  WEST,
  WHITE,
} from './board';
import { randomBelow, randomBits } from './random';
import { reserve } from './scratch';

export const LANES = 128;
const VECTOR_BYTES = 16;

/** A point's black and white vectors lie side by side, so that one address serves both. */
let stones: usize = 0;
/** For each edge, the plane of the stones that are joined to it. */
let joined: usize = 0;
let order: usize = 0;
/** The byte offsets in `stones` of the six neighbours, twice round. */
let ring: usize = 0;

export function attachPlayouts(): void {
  stones = reserve<v128>(2 * pointCount);
  joined = reserve<v128>(4 * pointCount);
  order = reserve<u16>(cellCount + 1);
  ring = reserve<i32>(12);
  for (let direction = 0; direction < 12; direction++) {
    storeAt<i32>(ring, direction, 12, stepTowards(direction) * 2 * VECTOR_BYTES);
  }
}

/** @inline */
export function countLanes(lanes: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(lanes, 0)) + popcnt(i64x2.extract_lane(lanes, 1)));
}

/** All lanes if `bit` is 1, and none if it is 0. @inline */
export function lanesIf(bit: i32): v128 {
  return i32x4.splat(-bit);
}

/** @inline */
function stonesAt(point: i32): usize {
  return addressOf<v128>(stones, 2 * point, 2 * pointCount);
}

/** The lanes in which the last batch gave `point` to Black. @inline */
export function blackAt(point: i32): v128 {
  return v128.load(stonesAt(point));
}

/** The address of a point's vector for the side that owns `edge`. @inline */
function ownerAt(edge: i32, point: i32): usize {
  return stonesAt(point) + usize(edge >= WEST) * VECTOR_BYTES;
}

/** @inline */
function joinedAt(edge: i32, point: i32): usize {
  return addressOf<v128>(joined + edge * pointCount * VECTOR_BYTES, point, pointCount);
}

/** @inline */
function emptyLanes(address: usize): v128 {
  return v128.not(v128.or(v128.load(address), v128.load(address, VECTOR_BYTES)));
}

/** Puts a stone on a point in `lanes`: a black one where `black` is set. @inline */
function place(address: usize, lanes: v128, black: v128): void {
  v128.store(address, v128.or(v128.load(address), v128.and(lanes, black)));
  const white = v128.or(v128.load(address, VECTOR_BYTES), v128.andnot(lanes, black));
  v128.store(address, white, VECTOR_BYTES);
}

/** The lanes in which a point holds a black stone where `black` is set, else a white. @inline */
function heldBy(address: usize, black: v128): v128 {
  return v128.bitselect(v128.load(address), v128.load(address, VECTOR_BYTES), black);
}

/** Replies on `gap` where it is empty and `flanked`. Returns the lanes still to reply. @inline */
function reply(gap: usize, flanked: v128, waiting: v128, defender: v128): v128 {
  const replies = v128.and(v128.and(flanked, waiting), emptyLanes(gap));
  place(gap, replies, defender);
  return v128.xor(waiting, replies);
}

/**
 * Answers the stone just put on `centre` in `lanes`, wherever it intrudes on a bridge: that is,
 * where three neighbours in a row are the defender's, empty, and the defender's. The border counts
 * as stones, so bridges to an edge are saved too. Of several, a lane saves the first from a random
 * direction. @inline
 */
function saveBridges(centre: usize, lanes: v128, defender: v128): void {
  const offsets = addressOf<i32>(ring, randomBelow(6), 12);
  const a = centre + load<i32>(offsets, 0);
  const b = centre + load<i32>(offsets, 4);
  const c = centre + load<i32>(offsets, 8);
  const d = centre + load<i32>(offsets, 12);
  const e = centre + load<i32>(offsets, 16);
  const f = centre + load<i32>(offsets, 20);
  const heldA = heldBy(a, defender);
  const heldC = heldBy(c, defender);
  const heldE = heldBy(e, defender);
  lanes = reply(b, v128.and(heldA, heldC), lanes, defender);
  lanes = reply(d, v128.and(heldC, heldE), lanes, defender);
  lanes = reply(f, v128.and(heldE, heldA), lanes, defender);
  const heldB = heldBy(b, defender);
  const heldD = heldBy(d, defender);
  const heldF = heldBy(f, defender);
  lanes = reply(a, v128.and(heldF, heldB), lanes, defender);
  lanes = reply(c, v128.and(heldB, heldD), lanes, defender);
  reply(e, v128.and(heldD, heldF), lanes, defender);
}

/** Copies the board into every lane, and lists its empty points in `order`. Returns how many. */
function spreadBoard(): i32 {
  let empties = 0;
  for (let point = 1, end = endPoint + stride; point < end; point++) {
    const stone = stoneAt(point);
    v128.store(stonesAt(point), lanesIf(stone & BLACK));
    v128.store(stonesAt(point), lanesIf(stone >> 1), VECTOR_BYTES);
    storeAt<u16>(order, empties, cellCount + 1, <u16>point);
    empties += i32(stone == EMPTY);
  }
  return empties;
}

/** Plays a batch to the end. If `lastCell` is not -1, that stone is answered like any other. */
export function playBatch(lastCell: i32): void {
  const empties = spreadBoard();
  if (lastCell >= 0) {
    const point = pointOf(lastCell);
    saveBridges(stonesAt(point), lanesIf(1), lanesIf(i32(stoneAt(point) == WHITE)));
  }
  for (let left = empties; left > 0; left--) {
    const pick = randomBelow(left);
    const centre = stonesAt(loadAt<u16>(order, pick, empties));
    storeAt<u16>(order, pick, empties, loadAt<u16>(order, left - 1, empties));
    const lanes = emptyLanes(centre);
    const black = randomBits();
    place(centre, lanes, black);
    saveBridges(centre, lanes, v128.not(black));
  }
  // A flood must not pass through the column that stands for both of White's edges.
  for (let point = stride; point <= endPoint; point += stride) {
    v128.store(stonesAt(point), lanesIf(0), VECTOR_BYTES);
  }
}

/**
 * One pass over the points, forwards if `sign` is 1 and backwards if it is -1, that joins each
 * stone to the three neighbours behind it. Returns whether it joined any. @inline
 */
function sweep(edge: i32, sign: i32): bool {
  const start = sign > 0 ? firstPoint : endPoint - 1;
  const end = joinedAt(edge, sign > 0 ? endPoint : firstPoint - 1);
  const rowBack = -sign * stride * VECTOR_BYTES;
  let own = ownerAt(edge, start);
  let here = joinedAt(edge, start);
  let previous = lanesIf(0);
  let behind = v128.load(here + rowBack);
  let changed = lanesIf(0);
  do {
    const before = v128.load(here);
    const diagonal = v128.load(here + rowBack + sign * VECTOR_BYTES);
    const around = v128.or(v128.or(behind, diagonal), before);
    previous = v128.and(v128.or(around, previous), v128.load(own));
    v128.store(here, previous);
    changed = v128.or(changed, v128.xor(previous, before));
    behind = diagonal;
    own += sign * 2 * VECTOR_BYTES;
    here += sign * VECTOR_BYTES;
  } while (here != end);
  return v128.any_true(changed);
}

/** Finds the stones that the last batch joined to `edge`. */
export function flood(edge: i32): void {
  memory.fill(joinedAt(edge, 0), 0, pointCount * VECTOR_BYTES);
  const corner = edge == SOUTH || edge == EAST ? endPoint - 1 : firstPoint;
  const step = (edge >= WEST ? stride : 1) * (corner == firstPoint ? 1 : -1);
  for (let index = 0, length = edge >= WEST ? rows : columns; index < length; index++) {
    const point = corner + index * step;
    const own = v128.load(ownerAt(edge, point));
    v128.store(joinedAt(edge, point), own);
  }
  if (corner == firstPoint) sweep(edge, 1);
  else sweep(edge, -1);
  if (corner == firstPoint) while (sweep(edge, -1) && sweep(edge, 1));
  else while (sweep(edge, 1) && sweep(edge, -1));
}

/** The lanes that Black won in the last batch. This floods from the north. */
export function blackWins(): v128 {
  flood(NORTH);
  let wins = lanesIf(0);
  for (let point = endPoint - columns; point < endPoint; point++) {
    wins = v128.or(wins, v128.load(joinedAt(NORTH, point)));
  }
  return wins;
}

/** After `flood(edge)`: the lanes in which a neighbour of `point` is joined to it. @inline */
export function besideJoined(edge: i32, point: i32): v128 {
  const above = joinedAt(edge, point - stride);
  const left = joinedAt(edge, point - 1);
  const below = joinedAt(edge, point + stride - 1);
  return v128.or(
    v128.or(v128.load(left), v128.load(left, 2 * VECTOR_BYTES)),
    v128.or(
      v128.or(v128.load(above), v128.load(above, VECTOR_BYTES)),
      v128.or(v128.load(below), v128.load(below, VECTOR_BYTES)),
    ),
  );
}
