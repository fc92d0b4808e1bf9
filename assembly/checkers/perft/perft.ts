// Counts move sequences in batches, breadth first. The last ply is counted and not played.
import { addressOf } from '../../common/memory';
import { MAX_MOVES, MOVE_SIZE, generateMoves, moveAt } from '../moves';
import { countMoves, findMoves, playMoves } from './lanes';
import { BATCH, KINGS, LANES, OTHERS, append, preparePackings, queueOf } from './queue';

const GROUP_SIZE: usize = LANES * sizeof<u32>();
const LIST = memory.data(MAX_MOVES * i32(MOVE_SIZE), 16);

/** Returns the end of `LIST`, which then holds the moves of the position at `at`. @inline */
function listMoves(at: usize, side: i32): usize {
  return generateMoves(LIST, load<u32>(at), load<u32>(at, OTHERS), load<u32>(at, KINGS), side);
}

/** Appends at `end` the positions after each move of the one at `at`, and returns the new end. */
function playLongJumps(end: usize, at: usize, side: i32): usize {
  const last = listMoves(at, side);
  for (let address = LIST; address < last; address += MOVE_SIZE) {
    const move = moveAt(address);
    const mover = move.otherAfter(load<u32>(at, OTHERS));
    end = append(end, mover, move.moverAfter(load<u32>(at)), move.kingsAfter(load<u32>(at, KINGS)));
  }
  return end;
}

function countLastPly(end: usize, side: i32): u32 {
  let counts = i16x8.splat(0);
  let longJumps: usize = 0;
  for (let at = queueOf(1); at < end; at += GROUP_SIZE) {
    let lanes = findMoves(at, side, true);
    counts = i16x8.add(counts, countMoves(at));
    for (; lanes; lanes &= lanes - 1) {
      longJumps += (listMoves(addressOf<u32>(at, ctz(lanes), LANES), side) - LIST) / MOVE_SIZE;
    }
  }
  counts = i32x4.extadd_pairwise_i16x8_u(counts);
  counts = i32x4.add(counts, v128.shuffle<i32>(counts, counts, 2, 3, 0, 1));
  return u32(longJumps) + i32x4.extract_lane(counts, 0) + i32x4.extract_lane(counts, 1);
}

/** The sequences of `depth` moves from all the positions in that depth's queue, up to `end`. */
function countQueue(depth: i32, end: usize, side: i32): u64 {
  // Empty boards fill the last group.
  v128.store(end, i32x4.splat(0));
  if (depth == 1) return countLastPly(end, side);
  const next = queueOf(depth - 1);
  let nextEnd = next;
  let total: u64 = 0;
  for (let at = queueOf(depth); at < end; at += GROUP_SIZE) {
    let lanes = findMoves(at, side, false);
    nextEnd = playMoves(nextEnd, at);
    for (; lanes; lanes &= lanes - 1) {
      nextEnd = playLongJumps(nextEnd, addressOf<u32>(at, ctz(lanes), LANES), side);
    }
    if (nextEnd >= next + BATCH * sizeof<u32>() || at + GROUP_SIZE >= end) {
      total += countQueue(depth - 1, nextEnd, side ^ 1);
      nextEnd = next;
    }
  }
  return total;
}

/** The number of sequences of `depth` moves, from 1 to `MOST_PLIES`. */
export function perft(mover: u32, other: u32, kings: u32, side: i32, depth: i32): f64 {
  preparePackings();
  return f64(countQueue(depth, append(queueOf(depth), mover, other, kings), side));
}
