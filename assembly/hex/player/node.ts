// A position in the search, with the statistics of its moves.
//
//     header │ visits i32 │ means f32 │ priors f32                           with the network
//     header │ visits i32 │ means f32 │ RAVE wins f32 │ RAVE counts f32      without
//
// Each array has an entry for every cell, so all nodes have one size and vectors can scan them.
// A move that is not worth choosing is *closed*: its mean is one of the negative marks below.
import { addressOf } from '../../common/memory';
import { EMPTY } from '../colours';
import { Board } from './board';

export const UNPROVEN = 0;
export const WON = 1;
export const LOST = 2;

/** The move is proven to lose. */
export const LOSING: f32 = -1000;
/** The cell is taken, or another move is known to be at least as good. */
export const SKIPPED: f32 = -2000;

const HEADER_BYTES = 48;
/** Until its first result is in, a move counts as this share of its node's mean. */
const PENDING_SHARE: f64 = 0.75;

/** The length of a node's arrays: the cells, rounded up to whole vectors. @inline */
export function widthFor(cellCount: i32): i32 {
  return (cellCount + 3) & ~3;
}

export function nodeBytesFor(cellCount: i32, arrays: i32): i32 {
  return HEADER_BYTES + 4 * arrays * widthFor(cellCount);
}

@unmanaged
export class Node {
  key: u64;
  /** The node's own evaluation and its open moves' means, each times the weight of its visits. */
  total: f64;
  weight: f64;
  /** The next node in the table's bucket. */
  next: Node | null;
  /** The simulations that went on from here. */
  visits: i32;
  private length: u16;
  private openMoves: u16;
  /** For the side to move. */
  proof: i32;
  winningMove: i32;
  /**
   * How often a full table will pass it over. A visit renews them, to one more for each doubling
   * of the visits, so that a main line outlasts the search's stay in another.
   */
  lives: u8;
  /** The connections of this position have been computed. */
  examined: bool;
  /** Visits count squared, so that the mean is hardly dragged down by moves that were only tried. */
  private keen: bool;

  /** The length of each array. */
  @inline get width(): i32 {
    return this.length;
  }

  /** The address of the entry for `cell` in the node's array number `array`. */
  @inline entry(array: i32, cell: i32): usize {
    const start = changetype<usize>(this) + HEADER_BYTES + 4 * array * this.width;
    return addressOf<i32>(start, cell, this.width);
  }

  @inline visitsOf(cell: i32): i32 {
    return load<i32>(this.entry(0, cell));
  }

  @inline meanOf(cell: i32): f32 {
    return load<f32>(this.entry(1, cell));
  }

  @inline mean(): f64 {
    return this.total / this.weight;
  }

  /** Opens every empty cell of the board. The node is worth `value`, as the mean of `count` visits. */
  open(board: Board, value: f64, count: f64, keen: bool): void {
    const cellCount = board.cellCount;
    this.length = <u16>widthFor(cellCount);
    this.keen = keen;
    this.weight = this.weightOf(count);
    this.total = value * this.weight;
    this.visits = 0;
    this.proof = UNPROVEN;
    this.winningMove = -1;
    this.examined = false;
    const visits = this.entry(0, 0);
    const means = this.entry(1, 0);
    let openMoves = 0;
    for (let cell = 0, end = this.width; cell < end; cell++) {
      const empty = cell < cellCount && board.stoneOn(cell) == EMPTY;
      store<i32>(visits + 4 * cell, 0);
      store<f32>(means + 4 * cell, select<f32>(0, SKIPPED, empty));
      openMoves += i32(empty);
    }
    this.openMoves = <u16>openMoves;
  }

  /** Counts a visit before its result is known, which sends other threads elsewhere. */
  @inline enter(cell: i32): void {
    const visits = this.visitsOf(cell);
    if (visits == 0) store<f32>(this.entry(1, cell), <f32>(max(this.mean(), 0) * PENDING_SHARE));
    store<i32>(this.entry(0, cell), visits + 1);
    const gain = this.weightOf(visits + 1) - this.weightOf(visits);
    this.total += gain * <f64>this.meanOf(cell);
    this.weight += gain;
    this.visits++;
    this.lives = <u8>(32 - clz(this.visits));
  }

  @inline setMean(cell: i32, mean: f32): void {
    this.total += this.weightOf(this.visitsOf(cell)) * (<f64>mean - <f64>this.meanOf(cell));
    store<f32>(this.entry(1, cell), mean);
  }

  /** Closes an open move, whose visits then leave the node's mean. With the last, it is lost. */
  close(cell: i32, mark: f32): void {
    const weight = this.weightOf(this.visitsOf(cell));
    this.total -= weight * <f64>this.meanOf(cell);
    this.weight -= weight;
    store<f32>(this.entry(1, cell), mark);
    if (--this.openMoves == 0 && this.proof == UNPROVEN) this.proof = LOST;
  }

  win(cell: i32): void {
    this.proof = WON;
    this.winningMove = cell;
  }

  @inline private weightOf(visits: f64): f64 {
    return select<f64>(visits * visits, visits, this.keen);
  }
}

/** The lowest of the `cells` whose `scores` are highest. @inline */
export function bestOfFour(scores: v128, cells: v128): i32 {
  let highest = f32x4.pmax(scores, f32x4.shuffle(scores, scores, 2, 3, 0, 1));
  highest = f32x4.pmax(highest, f32x4.shuffle(highest, highest, 1, 0, 3, 2));
  let best = v128.or(cells, f32x4.ne(scores, highest));
  best = i32x4.min_u(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  return <i32>min<u32>(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
}
