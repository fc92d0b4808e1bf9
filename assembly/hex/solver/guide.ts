// A small network that orders the moves and sets their first proof numbers. It can only make a
// proof shorter or longer, never wrong.
//
//     a move's features ─ units ─┬──────────────────────────────┬─ units ─ log odds
//                                └─ mean and maximum of all moves ┘
//
// Those are the odds that this move will be the one that wins, against there being no winning move.
// tools/hex/train-guide.ts fits the weights.
import { Arena, Span } from '../../common/arena';
import { dot } from '../../common/floats';
import { FEATURES } from './features';
import { GUIDE_WEIGHTS } from './guide-weights';

export const UNITS: i32 = 32;
export const ROW_BYTES: usize = 4 * UNITS;

/** The weights are rows of UNITS. A layer has one for its biases, and one for each input. */
export enum Row {
  FIRST_BIASES,
  FIRST,
  SECOND_BIASES = FIRST + FEATURES,
  SECOND,
  SUMMARY = SECOND + UNITS,
  OUTPUT = SUMMARY + 2 * UNITS,
  COUNT,
}

const MAX_LOG_ODDS: f32 = 12;

/** @inline */
export function weightsAt(row: i32): usize {
  return GUIDE_WEIGHTS + ROW_BYTES * row;
}

/** Log odds that every power of the odds can be taken of. @inline */
export function bounded(logOdds: f32): f32 {
  return isNaN(logOdds) ? 0 : min(max(logOdds, -MAX_LOG_ODDS), MAX_LOG_ODDS);
}

/** Stores the `biases` plus each input times its row of `weights`, but no less than `floor`. */
function weigh(
  to: usize,
  biases: usize,
  inputs: usize,
  count: i32,
  weights: usize,
  floor: f32,
): void {
  for (let column: usize = 0; column < ROW_BYTES; column += 64) {
    let a = v128.load(biases + column);
    let b = v128.load(biases + column, 16);
    let c = v128.load(biases + column, 32);
    let d = v128.load(biases + column, 48);
    for (let input = 0, row = weights + column; input < count; input++, row += ROW_BYTES) {
      const value = v128.load32_splat(inputs + 4 * input);
      a = f32x4.add(a, f32x4.mul(value, v128.load(row)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
    }
    const least = f32x4.splat(floor);
    v128.store(to + column, f32x4.pmax(a, least));
    v128.store(to + column, f32x4.pmax(b, least), 16);
    v128.store(to + column, f32x4.pmax(c, least), 32);
    v128.store(to + column, f32x4.pmax(d, least), 48);
  }
}

@unmanaged
export class Guide {
  /** After `judge`: the log odds of each move. */
  logOdds: Span<f32>;
  /** The means of the first units, then their maxima. */
  summary: Span<f32>;

  private units: Span<f32>;
  private biases: Span<f32>;

  static create(arena: Arena, maxMoves: i32): Guide {
    const guide = arena.make<Guide>();
    guide.logOdds = arena.span<f32>(maxMoves);
    guide.summary = arena.span<f32>(2 * UNITS);
    guide.units = arena.dirtySpan<f32>(2 * UNITS * maxMoves);
    guide.biases = arena.span<f32>(UNITS);
    return guide;
  }

  /** After `judge`: the address of a move's units in layer 0 or 1. */
  @inline unitsOf(move: i32, layer: i32): usize {
    return this.units.addressOf(UNITS * (2 * move + layer));
  }

  /** `features` is the address of those of `count` moves, one after another. */
  judge(features: usize, count: i32): void {
    const summary = this.summary.addressOf(0);
    const biases = this.biases.addressOf(0);
    for (let move = 0; move < count; move++, features += 4 * FEATURES) {
      const units = this.unitsOf(move, 0);
      weigh(units, weightsAt(Row.FIRST_BIASES), features, FEATURES, weightsAt(Row.FIRST), 0);
    }
    this.summarise(count);
    weigh(
      biases,
      weightsAt(Row.SECOND_BIASES),
      summary,
      2 * UNITS,
      weightsAt(Row.SUMMARY),
      -Infinity,
    );
    for (let move = 0; move < count; move++) {
      const units = this.unitsOf(move, 1);
      weigh(units, biases, this.unitsOf(move, 0), UNITS, weightsAt(Row.SECOND), 0);
      this.logOdds[move] = bounded(dot(units, weightsAt(Row.OUTPUT), UNITS));
    }
  }

  private summarise(count: i32): void {
    for (let unit = 0; unit < UNITS; unit += 4) {
      let sums = f32x4.splat(0);
      let maxima = sums;
      for (let move = 0; move < count; move++) {
        const values = v128.load(this.unitsOf(move, 0) + 4 * unit);
        sums = f32x4.add(sums, values);
        maxima = f32x4.pmax(maxima, values);
      }
      v128.store(this.summary.addressOf(unit), f32x4.div(sums, f32x4.splat(<f32>count)));
      v128.store(this.summary.addressOf(UNITS + unit), maxima);
    }
  }
}
