// Move generation for four positions at once, one in each SIMD lane.
import {
  BOTTOM_ROW,
  HAS_DOWN_LEFT,
  HAS_DOWN_RIGHT,
  HAS_UP_LEFT,
  HAS_UP_RIGHT,
  TOP_ROW,
} from '../board';
import {
  DOWN_LEFT,
  DOWN_RIGHT,
  KINGS,
  OTHERS,
  QUIET,
  UP_LEFT,
  UP_RIGHT,
  appendLanes,
} from './queue';

/** @inline */
function rotate(sets: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(sets, bits), i32x4.shr_u(sets, 32 - bits));
}

/** Of the squares in `allowed`, those whose neighbour at this rotation is in `targets`. @inline */
function leadingTo(targets: v128, rotation: i32, allowed: v128): v128 {
  return v128.and(rotate(targets, 32 - rotation), allowed);
}

/** All ones in each lane that is empty. @inline */
function isEmpty(sets: v128): v128 {
  return i32x4.eq(sets, i32x4.splat(0));
}

/**
 * Fills in which pieces move where, for the four positions at `at`. Returns a bit for each lane
 * in which a jump may go on: those get no moves here, and are left to the plain generator.
 * For `counting`, a man's jump may go on as long as it cannot fork, since it is still one move.
 * @inline
 */
export function findMoves(at: usize, side: i32, counting: bool): i32 {
  const mover = v128.load(at);
  const other = v128.load(at, OTHERS);
  const ownKings = v128.and(mover, v128.load(at, KINGS));
  const ifBlack = i32x4.splat(side - 1);
  const down = v128.bitselect(mover, ownKings, ifBlack);
  const up = v128.bitselect(ownKings, mover, ifBlack);
  const empty = v128.not(v128.or(mover, other));

  // For each direction, the squares from which a piece could step, and could jump.
  const stepDownRight = leadingTo(empty, 1, i32x4.splat(HAS_DOWN_RIGHT));
  const stepDownLeft = leadingTo(empty, 7, i32x4.splat(HAS_DOWN_LEFT));
  const stepUpLeft = leadingTo(empty, 31, i32x4.splat(HAS_UP_LEFT));
  const stepUpRight = leadingTo(empty, 25, i32x4.splat(HAS_UP_RIGHT));
  const jumpDownRight = leadingTo(v128.and(stepDownRight, other), 1, i32x4.splat(HAS_DOWN_RIGHT));
  const jumpDownLeft = leadingTo(v128.and(stepDownLeft, other), 7, i32x4.splat(HAS_DOWN_LEFT));
  const jumpUpLeft = leadingTo(v128.and(stepUpLeft, other), 31, i32x4.splat(HAS_UP_LEFT));
  const jumpUpRight = leadingTo(v128.and(stepUpRight, other), 25, i32x4.splat(HAS_UP_RIGHT));
  const jumpDown = v128.or(jumpDownRight, jumpDownLeft);
  const jumpUp = v128.or(jumpUpLeft, jumpUpRight);
  const jumpers = v128.or(v128.and(down, jumpDown), v128.and(up, jumpUp));

  const landDown = v128.or(
    rotate(v128.and(down, jumpDownRight), 2),
    rotate(v128.and(down, jumpDownLeft), 14),
  );
  const landUp = v128.or(
    rotate(v128.and(up, jumpUpLeft), 30),
    rotate(v128.and(up, jumpUpRight), 18),
  );
  const onward = v128.or(v128.and(landDown, jumpDown), v128.and(landUp, jumpUp));
  const back = v128.or(v128.and(landDown, jumpUp), v128.and(landUp, jumpDown));
  let simple = isEmpty(onward);
  if (counting) {
    const forks = v128.or(v128.and(jumpDownRight, jumpDownLeft), v128.and(jumpUpLeft, jumpUpRight));
    simple = v128.or(simple, isEmpty(v128.and(forks, empty)));
  }
  const onlyMen = isEmpty(v128.and(jumpers, ownKings));
  simple = v128.bitselect(simple, isEmpty(v128.or(onward, back)), onlyMen);

  const quiet = isEmpty(jumpers);
  const goDown = v128.and(down, simple);
  const goUp = v128.and(up, simple);
  v128.store(at, v128.and(goDown, v128.bitselect(stepDownRight, jumpDownRight, quiet)), DOWN_RIGHT);
  v128.store(at, v128.and(goDown, v128.bitselect(stepDownLeft, jumpDownLeft, quiet)), DOWN_LEFT);
  v128.store(at, v128.and(goUp, v128.bitselect(stepUpLeft, jumpUpLeft, quiet)), UP_LEFT);
  v128.store(at, v128.and(goUp, v128.bitselect(stepUpRight, jumpUpRight, quiet)), UP_RIGHT);
  v128.store(at, quiet, QUIET);
  return i32x4.bitmask(simple) ^ 15;
}

/** Eight 16-bit counts that add up to the moves found at `at`. @inline */
export function countMoves(at: usize): v128 {
  const down = i8x16.add(
    i8x16.popcnt(v128.load(at, DOWN_RIGHT)),
    i8x16.popcnt(v128.load(at, DOWN_LEFT)),
  );
  const up = i8x16.add(i8x16.popcnt(v128.load(at, UP_LEFT)), i8x16.popcnt(v128.load(at, UP_RIGHT)));
  return i16x8.extadd_pairwise_i8x16_u(i8x16.add(down, up));
}

/** Plays one move in every lane at a time, until no lane has another in this direction. @inline */
function playDirection(end: usize, at: usize, origins: v128, rotation: i32): usize {
  const quiet = v128.load(at, QUIET);
  const kings = v128.load(at, KINGS);
  const endRows = i32x4.splat(TOP_ROW | BOTTOM_ROW);
  while (v128.any_true(origins)) {
    const from = v128.and(origins, i32x4.neg(origins));
    origins = v128.xor(origins, from);
    const near = rotate(from, rotation);
    const to = v128.bitselect(near, rotate(near, rotation), quiet);
    const captured = v128.andnot(near, quiet);
    const uncrowned = v128.andnot(isEmpty(v128.and(kings, from)), endRows);
    end = appendLanes(
      end,
      i32x4.bitmask(isEmpty(from)) ^ 15,
      v128.xor(v128.load(at, OTHERS), captured),
      v128.xor(v128.load(at), v128.or(from, to)),
      v128.or(v128.andnot(kings, v128.or(from, captured)), v128.andnot(to, uncrowned)),
    );
  }
  return end;
}

/** Appends at `end` the position after each move found at `at`, and returns the new end. @inline */
export function playMoves(end: usize, at: usize): usize {
  end = playDirection(end, at, v128.load(at, DOWN_RIGHT), 1);
  end = playDirection(end, at, v128.load(at, DOWN_LEFT), 7);
  end = playDirection(end, at, v128.load(at, UP_LEFT), 31);
  return playDirection(end, at, v128.load(at, UP_RIGHT), 25);
}
