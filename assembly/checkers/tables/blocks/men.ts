// Sets of men, sorted by their advance: the steps that they have made from their back row, in all.
// A man's step adds one to it, so the blocks of a slice, which go by advance, can be solved in order.
import { Arena, Span } from '../../../common/arena';
import { loadAt, storeAt } from '../../../common/memory';
import { BOTTOM_ROW, TOP_ROW, count, downLeft, downRight, lowest } from '../../board';
import { GROUP_LIMIT, armyCount, nextSet, rankOfMen } from '../armies';

/** The advance of a man that is about to be crowned. */
const MOST_STEPS = 6;
const ADVANCE_BITS = 8;
/** For an order's fields, and the gaps between its arrays. */
const OVERHEAD: usize = 512;

/** All sets of one number of men, as Black's. */
@unmanaged
export class MenOrder {
  /** By rank, the set's place: its number among those of its advance, and that advance. */
  places: Span<u32>;
  sets: Span<u32>;
  /** By advance, where its sets begin. */
  starts: Span<i32>;

  @inline
  placeOf(men: u32, turned: bool): u32 {
    return this.places[rankOfMen(men, turned)];
  }

  @inline
  countAt(advance: i32): i32 {
    return this.starts[advance + 1] - this.starts[advance];
  }

  @inline
  setAt(advance: i32, number: i32): u32 {
    return this.sets[this.starts[advance] + number];
  }
}

const ORDERS = memory.data(GROUP_LIMIT * sizeof<usize>(), 4);

/** @inline */
export function orderOf(men: i32): MenOrder {
  return loadAt<MenOrder>(ORDERS, men, GROUP_LIMIT);
}

/** @inline */
export function advanceIn(place: u32): i32 {
  return place & ((1 << ADVANCE_BITS) - 1);
}

/** @inline */
export function numberIn(place: u32): i32 {
  return place >> ADVANCE_BITS;
}

/** How many advances so many men can have, counted from 0. @inline */
export function advancesOf(men: i32): i32 {
  return MOST_STEPS * men + 1;
}

function advanceOf(men: u32): i32 {
  let advance = 0;
  for (let row = TOP_ROW, steps = 0; steps <= MOST_STEPS; steps++) {
    advance += steps * count(men & row);
    row = downLeft(row) | downRight(row);
  }
  return advance;
}

/** Spreads 28 bits over the squares on which a man can stand. */
function onBoard(bits: u32): u32 {
  for (let barred = BOTTOM_ROW; barred; barred &= barred - 1) bits += bits & (0 - lowest(barred));
  return bits;
}

function sortSets(arena: Arena, men: i32): MenOrder {
  const total = armyCount(men, 0);
  const order = arena.make<MenOrder>();
  const places = (order.places = arena.dirtySpan<u32>(total));
  const starts = (order.starts = arena.span<i32>(advancesOf(men) + 1));
  order.sets = arena.dirtySpan<u32>(total);

  const first: u32 = (1 << men) - 1;
  for (let rank = 0, bits = first; rank < total; rank++, bits = nextSet(bits)) {
    const advance = advanceOf(onBoard(bits));
    places[rank] = (starts[advance + 1] << ADVANCE_BITS) | advance;
    starts[advance + 1] += 1;
  }
  for (let advance = 1; advance < starts.length; advance++) starts[advance] += starts[advance - 1];
  for (let rank = 0, bits = first; rank < total; rank++, bits = nextSet(bits)) {
    order.sets[starts[advanceIn(places[rank])] + numberIn(places[rank])] = onBoard(bits);
  }
  return order;
}

export function menOrdersBytes(mostMen: i32): usize {
  let bytes: usize = 0;
  for (let men = 0; men <= mostMen; men++)
    bytes += OVERHEAD + 2 * sizeof<u32>() * armyCount(men, 0);
  return bytes;
}

/** Sorts the sets of up to `mostMen`, in `menOrdersBytes(mostMen)` bytes that must stay. */
export function createMenOrders(address: usize, mostMen: i32): void {
  const arena = Arena.over(address, menOrdersBytes(mostMen));
  for (let men = 0; men <= mostMen; men++) {
    storeAt<MenOrder>(ORDERS, men, GROUP_LIMIT, sortSets(arena, men));
  }
}
