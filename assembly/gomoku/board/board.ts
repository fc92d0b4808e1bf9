// The stones, and what each empty cell would make for each colour, kept up to date move by move.
// Black is colour 0 and White 1.
import { Arena, Records, Span } from '../../common/arena';
import { SUMS } from '../evaluation/layout';
import { THREATS_SHIFT } from './crossings';
import { DIRECTIONS, LINES_A_DIRECTION, MAX_CELLS, NO_CELL, Rules } from './rules';
import { MAX_REACH } from './shapes';

/** A turn for each stone, and for a pass between any two. */
export const MAX_TURNS = 2 * MAX_CELLS + 2;
const MOST_CHANGES_A_MOVE = 1 + 2 * DIRECTIONS * MAX_REACH;
/** Cells whose threats fill a vector. */
export const LANES = 8;
const LOW_BITS: u64 = 0x5555555555555555;
const WHITE_TO_MOVE: u64 = 0xd6e8feb86659fd93;
/** One direction's shapes, for both colours. */
const SHAPE_MASK: u32 = 0x000f000f;

/** A cell as it was before a move. */
@unmanaged
class Change {
  prospects: u64;
  cell: i32;
  threats: u16;
}
const CHANGE_BYTES: usize = 16;

/** What a move replaces whole. */
@unmanaged
export class Turn {
  /** The evaluation's sums. They come first, where it reads them. */
  blackLow: v128;
  blackHigh: v128;
  whiteLow: v128;
  whiteHigh: v128;
  /** Of the stones alone. */
  hash: u64;
  /** The last move, and the one before it; `NO_CELL` for a pass. */
  last: i32;
  previous: i32;
  /** The threats of all cells together. */
  threats: i32;
  /** Where the changes of the next move go. */
  changesEnd: usize;
}
const TURN_BYTES: usize = 96;

/** The row of weights for a crossing. @inline */
function rowOf(weights: usize, crossing: u32): usize {
  return weights + usize(crossing) * SUMS * sizeof<i16>();
}

/** Half of the sums, after a cell has gone from one row to another. @inline */
function exchange(sums: v128, from: usize, to: usize): v128 {
  return i16x8.add(sums, i16x8.sub(v128.load(to), v128.load(from)));
}

/** @inline */
function record(address: usize, cell: i32, prospects: u64, threats: u16): usize {
  const change = changetype<Change>(address);
  change.prospects = prospects;
  change.cell = cell;
  change.threats = threats;
  return address + CHANGE_BYTES;
}

@unmanaged
export class Board {
  rules: Rules;
  weights: usize;
  mover: i32;
  stones: i32;
  turn: Turn;
  /** The number of `turn`: the moves and passes since the board was cleared. */
  height: i32;
  /** By cell: 0, or 1 + its colour. */
  contents: Span<u8>;
  /** By cell, from the low end, 16 bits each: Black's shapes, White's, and their two crossings. */
  prospects: Span<u64>;
  /** By cell: Black's threats, and White's in the high byte. A stone has none, and no prospects. */
  threats: Span<u16>;
  lines: Span<u64>;
  private turns: Records<Turn>;
  private changes: usize;

  static create(arena: Arena, rules: Rules, weights: usize): Board {
    const board = arena.make<Board>();
    board.rules = rules;
    board.weights = weights;
    board.contents = arena.span<u8>(MAX_CELLS);
    board.prospects = arena.span<u64>(MAX_CELLS);
    board.threats = arena.span<u16>(MAX_CELLS);
    board.lines = arena.span<u64>(DIRECTIONS * LINES_A_DIRECTION);
    board.turns = arena.records<Turn>(MAX_TURNS, TURN_BYTES);
    board.changes = arena.take(usize(MAX_CELLS * MOST_CHANGES_A_MOVE) * CHANGE_BYTES);
    board.clear();
    return board;
  }

  @inline get hash(): u64 {
    return this.turn.hash ^ select<u64>(WHITE_TO_MOVE, 0, this.mover);
  }

  @inline get isFull(): bool {
    return this.stones == this.rules.cells;
  }

  /** All that `colour` could make somewhere. */
  @inline threatsOf(colour: i32): i32 {
    return (this.turn.threats >> (8 * colour)) & 255;
  }

  @inline threatsAt(cell: i32, colour: i32): i32 {
    return (i32(this.threats[cell]) >> (8 * colour)) & 255;
  }

  @inline shapeAt(cell: i32, colour: i32, direction: i32): i32 {
    return i32(this.prospects[cell] >> u64(16 * colour + 4 * direction)) & 15;
  }

  @inline crossingAt(cell: i32, colour: i32): i32 {
    return load<u16>(this.prospects.addressOf(cell) + usize(2 * colour), 4);
  }

  /** A bit for each of `LANES` cells from `first` that has any of these threats, of both bytes. */
  @inline marked(first: i32, threats: i32): i32 {
    const found = v128.and(v128.load(this.threats.addressOf(first)), i16x8.splat(i16(threats)));
    return i16x8.bitmask(i16x8.ne(found, i16x8.splat(0)));
  }

  /** The first cell from `start` on where `colour` has any of these threats, or `NO_CELL`. */
  find(colour: i32, threats: i32, start: i32 = 0): i32 {
    let wanted = -1 << (start & (LANES - 1));
    for (let first = start & -LANES; first < this.rules.cells; first += LANES) {
      const found = this.marked(first, threats << (8 * colour)) & wanted;
      if (found) return first + ctz(found);
      wanted = -1;
    }
    return NO_CELL;
  }

  clear(): void {
    const rules = this.rules;
    const turn = this.turns.at(0);
    memory.fill(changetype<usize>(turn), 0, TURN_BYTES);
    turn.last = turn.previous = NO_CELL;
    turn.changesEnd = this.changes;
    this.turn = turn;
    this.mover = this.stones = this.height = 0;
    this.contents.clear();
    memory.fill(this.lines.addressOf(0), 255, this.lines.length * sizeof<u64>());
    for (let at = 0; at < rules.cells * DIRECTIONS; at++) {
      this.lines[rules.lineOf[at]] &= ~(u64(3) << rules.bitOf[at]);
    }
    for (let cell = 0; cell < rules.cells; cell++) this.survey(cell);
    turn.threats = this.allThreats();
  }

  play(cell: i32): void {
    const rules = this.rules;
    const shapes = rules.shapes;
    const crossings = rules.crossings;
    const weights = this.weights;
    const prospects = this.prospects;
    const threats = this.threats;
    const before = this.turn;
    const colour = this.mover;
    assert(this.contents[cell] == 0, 'the cell is taken');

    // The cell itself no longer counts. Row 0 is all zeros.
    let end = record(before.changesEnd, cell, prospects[cell], threats[cell]);
    const black = rowOf(weights, this.crossingAt(cell, 0));
    const white = rowOf(weights, this.crossingAt(cell, 1));
    let blackLow = exchange(before.blackLow, black, weights);
    let blackHigh = exchange(before.blackHigh, black + 16, weights);
    let whiteLow = exchange(before.whiteLow, white, weights);
    let whiteHigh = exchange(before.whiteHigh, white + 16, weights);
    prospects[cell] = 0;
    threats[cell] = 0;

    // Each empty cell within reach has new shapes in one direction.
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const at = cell * DIRECTIONS + direction;
      const own = i32(rules.bitOf[at]);
      const line = this.lines[rules.lineOf[at]] | (u64(colour + 1) << u64(own));
      this.lines[rules.lineOf[at]] = line;
      const stride = rules.strides[direction];
      const shift = u32(4 * direction);
      for (let gaps = gapsAround(line, own, shapes.reach); gaps; gaps &= gaps - 1) {
        const bit = i32(ctz(gaps));
        const other = cell + ((bit - own) >> 1) * stride;
        const old = prospects[other];
        end = record(end, other, old, threats[other]);
        const both = (u32(old) & ~(SHAPE_MASK << shift)) | (shapes.at(line, bit) << shift);
        const forBlack = crossings[both & 0xffff];
        const forWhite = crossings[both >> 16];
        prospects[other] = packProspects(both, forBlack, forWhite);
        threats[other] = packThreats(forBlack, forWhite);

        const blackFrom = rowOf(weights, u32(old >> 32) & 0xffff);
        const blackTo = rowOf(weights, forBlack & 0xffff);
        blackLow = exchange(blackLow, blackFrom, blackTo);
        blackHigh = exchange(blackHigh, blackFrom + 16, blackTo + 16);
        const whiteFrom = rowOf(weights, u32(old >> 48));
        const whiteTo = rowOf(weights, forWhite & 0xffff);
        whiteLow = exchange(whiteLow, whiteFrom, whiteTo);
        whiteHigh = exchange(whiteHigh, whiteFrom + 16, whiteTo + 16);
      }
    }

    const turn = this.advance(cell);
    turn.blackLow = blackLow;
    turn.blackHigh = blackHigh;
    turn.whiteLow = whiteLow;
    turn.whiteHigh = whiteHigh;
    turn.hash = before.hash ^ rules.keys[2 * cell + colour];
    turn.threats = this.allThreats();
    turn.changesEnd = end;
    this.contents[cell] = u8(colour + 1);
    this.stones++;
  }

  undo(): void {
    const turn = this.turn;
    const cell = turn.last;
    this.retreat();
    const prospects = this.prospects;
    const threats = this.threats;
    for (let at = this.turn.changesEnd, end = turn.changesEnd; at < end; at += CHANGE_BYTES) {
      const change = changetype<Change>(at);
      prospects[change.cell] = change.prospects;
      threats[change.cell] = change.threats;
    }
    const rules = this.rules;
    for (let at = cell * DIRECTIONS; at < (cell + 1) * DIRECTIONS; at++) {
      this.lines[rules.lineOf[at]] &= ~(u64(3) << rules.bitOf[at]);
    }
    this.contents[cell] = 0;
    this.stones--;
  }

  /** `retreat` takes it back. */
  pass(): void {
    const before = changetype<usize>(this.turn);
    memory.copy(before + TURN_BYTES, before, TURN_BYTES);
    this.advance(NO_CELL);
  }

  @inline retreat(): void {
    this.turn = this.turns.at(--this.height);
    this.mover ^= 1;
  }

  @inline private advance(cell: i32): Turn {
    const turn = this.turns.at(++this.height);
    turn.previous = this.turn.last;
    turn.last = cell;
    this.mover ^= 1;
    return (this.turn = turn);
  }

  @inline private allThreats(): i32 {
    let all = i16x8.splat(0);
    const threats = this.threats;
    for (let first = 0, cells = this.rules.cells; first < cells; first += LANES) {
      all = v128.or(all, v128.load(threats.addressOf(first)));
    }
    let word = i64x2.extract_lane(all, 0) | i64x2.extract_lane(all, 1);
    word |= word >>> 32;
    return i32(word | (word >>> 16)) & 0xffff;
  }

  /** Works out a cell of the empty board. With a short row, it already counts in the sums. */
  private survey(cell: i32): void {
    const rules = this.rules;
    let both: u32 = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const at = cell * DIRECTIONS + direction;
      both |= rules.shapes.at(this.lines[rules.lineOf[at]], rules.bitOf[at]) << (4 * direction);
    }
    const entry = rules.crossings[both & 0xffff];
    this.prospects[cell] = packProspects(both, entry, entry);
    this.threats[cell] = packThreats(entry, entry);
    const turn = this.turn;
    const row = rowOf(this.weights, entry & 0xffff);
    turn.whiteLow = turn.blackLow = exchange(turn.blackLow, this.weights, row);
    turn.whiteHigh = turn.blackHigh = exchange(turn.blackHigh, this.weights, row + 16);
  }
}

/** The low bit of each empty cell of a line that is within `reach` of the one at `bit`. @inline */
export function gapsAround(line: u64, bit: i32, reach: i32): u64 {
  const window = ((u64(4) << u64(4 * reach)) - 1) << u64(bit - 2 * reach);
  return ~(line | (line >> 1)) & LOW_BITS & window;
}

/** @inline */
function packProspects(shapes: u32, forBlack: u32, forWhite: u32): u64 {
  return u64(shapes) | (u64((forBlack & 0xffff) | (forWhite << 16)) << 32);
}

/** @inline */
function packThreats(forBlack: u32, forWhite: u32): u16 {
  return u16((forBlack >> THREATS_SHIFT) | ((forWhite >> THREATS_SHIFT) << 8));
}
