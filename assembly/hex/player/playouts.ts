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
import { Arena, Span } from '../../common/arena';
import { BLACK, EMPTY } from '../colours';
import { Board, EAST, EDGES, NORTH, SOUTH, WEST } from './board';
import { Random } from './random';

export const LANES = 128;
const VECTOR_BYTES = 16;
/**
 * A point's two vectors lie side by side, so that one address serves both: the lanes in which it is
 * black, and those in which it is filled. White's floods reduce the second to the white lanes.
 */
const POINT_BYTES = 2 * VECTOR_BYTES;

/** @inline */
export function countLanes(lanes: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(lanes, 0)) + popcnt(i64x2.extract_lane(lanes, 1)));
}

/** All lanes if `bit` is 1, and none if it is 0. @inline */
export function lanesIf(bit: i32): v128 {
  return i32x4.splat(-bit);
}

/** Whether the first point lies on the edge. @inline */
function isAtStart(edge: i32): bool {
  return edge != SOUTH && edge != EAST;
}

/** @inline */
function stonesAt(stones: Span<v128>, point: i32): usize {
  return stones.addressOf(2 * point);
}

/** Of `lanes`, those in which the point is empty. @inline */
function emptyIn(address: usize, lanes: v128): v128 {
  return v128.andnot(lanes, v128.load(address, VECTOR_BYTES));
}

/** The lanes in which a point holds a stone of the side that did not move. @inline */
function heldAgainst(address: usize, blackMoved: v128): v128 {
  return v128.and(v128.xor(v128.load(address), blackMoved), v128.load(address, VECTOR_BYTES));
}

/** Replies on `gap` where it is empty and `flanked`. Returns the lanes still to reply. @inline */
function reply(gap: usize, flanked: v128, waiting: v128, blackMoved: v128): v128 {
  const replies = v128.and(emptyIn(gap, flanked), waiting);
  v128.store(gap, v128.or(v128.load(gap), v128.andnot(replies, blackMoved)));
  v128.store(gap, v128.or(v128.load(gap, VECTOR_BYTES), replies), VECTOR_BYTES);
  return v128.xor(waiting, replies);
}

/**
 * Answers the stone just put on `centre` in `lanes`, wherever it intrudes on a bridge: that is,
 * where three neighbours in a row are the defender's, empty, and the defender's. The border counts
 * as stones, so bridges to an edge are saved too. Of several, a lane saves the first in the order
 * of `offsets`, which lead to the six neighbours. @inline
 */
function saveBridges(centre: usize, offsets: usize, lanes: v128, blackMoved: v128): void {
  const a = centre + load<i32>(offsets, 0);
  const b = centre + load<i32>(offsets, 4);
  const c = centre + load<i32>(offsets, 8);
  const d = centre + load<i32>(offsets, 12);
  const e = centre + load<i32>(offsets, 16);
  const f = centre + load<i32>(offsets, 20);
  const heldA = heldAgainst(a, blackMoved);
  const heldC = heldAgainst(c, blackMoved);
  const heldE = heldAgainst(e, blackMoved);
  lanes = reply(b, v128.and(heldA, heldC), lanes, blackMoved);
  lanes = reply(d, v128.and(heldC, heldE), lanes, blackMoved);
  lanes = reply(f, v128.and(heldE, heldA), lanes, blackMoved);
  const heldB = heldAgainst(b, blackMoved);
  const heldD = heldAgainst(d, blackMoved);
  const heldF = heldAgainst(f, blackMoved);
  lanes = reply(a, v128.and(heldF, heldB), lanes, blackMoved);
  lanes = reply(c, v128.and(heldB, heldD), lanes, blackMoved);
  reply(e, v128.and(heldD, heldF), lanes, blackMoved);
}

@unmanaged
export class Playouts {
  private board: Board;
  private random: Random;
  private stones: Span<v128>;
  /** For each edge, the plane of the stones that are joined to it. */
  private joined: Span<Span<v128>>;
  private order: Span<u16>;
  /** The byte offsets in `stones` of the six neighbours, twice round. */
  private ring: Span<i32>;

  /** Playouts from whatever position `board` holds at the time. */
  static create(arena: Arena, board: Board, random: Random): Playouts {
    const playouts = arena.make<Playouts>();
    playouts.board = board;
    playouts.random = random;
    playouts.stones = arena.span<v128>(2 * board.pointCount);
    playouts.joined = arena.span<Span<v128>>(EDGES);
    for (let edge = 0; edge < EDGES; edge++) {
      playouts.joined[edge] = arena.dirtySpan<v128>(board.pointCount);
    }
    playouts.order = arena.span<u16>(board.cellCount + 1);
    playouts.ring = arena.span<i32>(12);
    for (let direction = 0; direction < 12; direction++) {
      playouts.ring[direction] = board.stepTowards(direction) * POINT_BYTES;
    }
    return playouts;
  }

  /** Plays a batch to the end. If `lastCell` is not -1, that stone is answered like any other. */
  playBatch(lastCell: i32): void {
    const board = this.board;
    const random = this.random;
    const stones = this.stones;
    const order = this.order;
    const ring = this.ring;
    const empties = this.spreadBoard();
    const allLanes = lanesIf(1);
    if (lastCell >= 0) {
      const point = board.pointOf(lastCell);
      const blackMoved = lanesIf(i32(board.stoneAt(point) == BLACK));
      saveBridges(stonesAt(stones, point), ring.addressOf(random.below(6)), allLanes, blackMoved);
    }
    for (let left = empties; left > 0; left--) {
      const pick = random.below(left);
      const offsets = ring.addressOf(random.below(6));
      const centre = stonesAt(stones, order[pick]);
      order[pick] = order[left - 1];
      const lanes = emptyIn(centre, allLanes);
      const black = random.bits();
      v128.store(centre, v128.or(v128.load(centre), v128.and(lanes, black)));
      v128.store(centre, allLanes, VECTOR_BYTES);
      saveBridges(centre, offsets, lanes, black);
    }
  }

  /** The lanes in which the last batch gave `point` to Black. */
  @inline blackAt(point: i32): v128 {
    return v128.load(stonesAt(this.stones, point));
  }

  /** The lanes that Black won in the last batch. It floods from the north until each is decided. */
  blackWins(): v128 {
    this.beginFlood(NORTH);
    this.sweep(NORTH, 1);
    let wins = this.crossings();
    while (v128.any_true(v128.andnot(this.sweep(NORTH, -1), wins))) {
      const changed = this.sweep(NORTH, 1);
      wins = this.crossings();
      if (!v128.any_true(v128.andnot(changed, wins))) break;
    }
    return wins;
  }

  /** The lanes in which the flood from the north has come to the south. */
  crossings(): v128 {
    const joined = this.joined[NORTH];
    const end = this.board.endPoint;
    let lanes = lanesIf(0);
    for (let point = end - this.board.columns; point < end; point++) {
      lanes = v128.or(lanes, joined[point]);
    }
    return lanes;
  }

  /** Finds the stones that the last batch joined to `edge`. */
  flood(edge: i32): void {
    this.beginFlood(edge);
    if (isAtStart(edge)) {
      this.sweep(edge, 1);
      while (v128.any_true(this.sweep(edge, -1)) && v128.any_true(this.sweep(edge, 1)));
    } else {
      this.sweep(edge, -1);
      while (v128.any_true(this.sweep(edge, 1)) && v128.any_true(this.sweep(edge, -1)));
    }
  }

  /** Joins the stones that lie on `edge`, and no others. */
  private beginFlood(edge: i32): void {
    const board = this.board;
    const joined = this.joined[edge];
    joined.clear();
    if (edge >= WEST) this.keepWhite();
    const forwards = isAtStart(edge);
    const corner = forwards ? board.firstPoint : board.endPoint - 1;
    const step = (edge >= WEST ? board.stride : 1) * (forwards ? 1 : -1);
    const length = edge >= WEST ? board.rows : board.columns;
    for (let point = corner, end = corner + length * step; point != end; point += step) {
      joined[point] = v128.load(this.ownerAt(edge, point));
    }
  }

  /** After `flood(edge)`: the lanes in which a neighbour of `point` is joined to it. */
  @inline besideJoined(edge: i32, point: i32): v128 {
    const joined = this.joined[edge];
    const above = joined.addressOf(point - this.board.stride);
    const left = joined.addressOf(point - 1);
    const below = joined.addressOf(point + this.board.stride - 1);
    return v128.or(
      v128.or(v128.load(left), v128.load(left, 2 * VECTOR_BYTES)),
      v128.or(
        v128.or(v128.load(above), v128.load(above, VECTOR_BYTES)),
        v128.or(v128.load(below), v128.load(below, VECTOR_BYTES)),
      ),
    );
  }

  /** The address of a point's vector for the side that owns `edge`. */
  @inline private ownerAt(edge: i32, point: i32): usize {
    return stonesAt(this.stones, point) + usize(edge >= WEST) * VECTOR_BYTES;
  }

  private keepWhite(): void {
    const board = this.board;
    for (let point = board.firstPoint; point < board.endPoint; point++) {
      const address = stonesAt(this.stones, point);
      const white = v128.andnot(v128.load(address, VECTOR_BYTES), v128.load(address));
      v128.store(address, white, VECTOR_BYTES);
    }
    // A flood must not pass through the column that stands for both of White's edges.
    for (let point = board.stride; point <= board.endPoint; point += board.stride) {
      v128.store(stonesAt(this.stones, point), lanesIf(0), VECTOR_BYTES);
    }
  }

  /** Copies the board into every lane, and lists its empty points in `order`. Returns how many. */
  private spreadBoard(): i32 {
    const board = this.board;
    const stones = this.stones;
    const order = this.order;
    let empties = 0;
    for (let point = 1, end = board.endPoint + board.stride; point < end; point++) {
      const stone = board.stoneAt(point);
      const address = stonesAt(stones, point);
      v128.store(address, lanesIf(stone & BLACK));
      v128.store(address, lanesIf(i32(stone != EMPTY)), VECTOR_BYTES);
      order[empties] = <u16>point;
      empties += i32(stone == EMPTY);
    }
    return empties;
  }

  /**
   * One pass over the points, forwards if `sign` is 1 and backwards if it is -1, that joins each
   * stone to the three neighbours behind it. Returns the lanes in which it joined any.
   */
  @inline private sweep(edge: i32, sign: i32): v128 {
    const board = this.board;
    const start = sign > 0 ? board.firstPoint : board.endPoint - 1;
    const end = this.joined[edge].addressOf(sign > 0 ? board.endPoint : board.firstPoint - 1);
    const rowBack = -sign * board.stride * VECTOR_BYTES;
    let own = this.ownerAt(edge, start);
    let here = this.joined[edge].addressOf(start);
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
      own += sign * POINT_BYTES;
      here += sign * VECTOR_BYTES;
    } while (here != end);
    return changed;
  }
}
