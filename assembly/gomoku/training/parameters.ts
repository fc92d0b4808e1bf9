// The parameters in floating point, and their optimiser.
//
// Most crossings are rare. So a crossing's row is its own plus those of its six pairs of shapes,
// which it shares with others. A row holds the sums, then for each danger two priors: the
// crossing's as the mover's, and as the opponent's.
import { Arena, Span } from '../../common/arena';
import { CROSSINGS } from '../board/crossings';
import { BEARINGS } from '../board/rules';
import { HIDDEN, SUMS } from '../evaluation/layout';
import { DANGERS } from '../evaluation/policy';
import { addScaled, blend } from '../../common/floats';

export const SHAPES = 15;
export const ROW = SUMS + 8;
export const PAIR_ROWS = CROSSINGS * ROW;
export const SUM_BIAS = PAIR_ROWS + SHAPES * SHAPES * ROW;
/** By input, then by hidden unit. */
export const LAYER = SUM_BIAS + SUMS;
export const LAYER_BIAS = LAYER + 2 * SUMS * HIDDEN;
export const OUTPUT = LAYER_BIAS + HIDDEN;
export const BIAS = OUTPUT + HIDDEN;
/** By danger: the priors of the bearings from the last move, then from the one before. */
export const BEARING_PRIORS = BIAS + 4;
export const PARAMETERS = BEARING_PRIORS + DANGERS * 2 * BEARINGS;

const PAIRS = 6;
const PAIR_SHARE: f32 = 0.4;
/** A sum adds up a hundred rows, and so must learn more slowly than a prior. */
const SUMS_RATE: f32 = 0.25;
const PRIORS_RATE: f32 = 3;
const OWN_ROW_DECAY: f32 = 4;
/** Adam's. The floor also keeps the means from sinking into the slow denormal numbers. */
const MEAN_RENEWAL: f32 = 0.1;
const SQUARE_RENEWAL: f32 = 0.01;
const FLOOR: f32 = 1e-9;

@unmanaged
export class Parameters {
  values: Span<f32>;
  gradients: Span<f32>;
  /** The whole rows of the crossings that this batch has met, with odds in place of priors. */
  rows: Span<f32>;
  /** The odds of `BEARING_PRIORS`. */
  bearingOdds: Span<f32>;
  private means: Span<f32>;
  private squares: Span<f32>;
  private isMet: Span<bool>;
  /** For each crossing, where the rows of its pairs begin. */
  private pairs: Span<i32>;

  static create(arena: Arena): Parameters {
    const parameters = arena.make<Parameters>();
    parameters.values = arena.span<f32>(PARAMETERS);
    parameters.gradients = arena.span<f32>(PARAMETERS);
    parameters.rows = arena.span<f32>(PAIR_ROWS);
    parameters.bearingOdds = arena.span<f32>(PARAMETERS - BEARING_PRIORS);
    parameters.means = arena.span<f32>(PARAMETERS);
    parameters.squares = arena.span<f32>(PARAMETERS);
    parameters.isMet = arena.span<bool>(CROSSINGS);
    parameters.pairs = arena.span<i32>(CROSSINGS * PAIRS);
    let at = 0;
    for (let a = 0; a < SHAPES; a++) {
      for (let b = 0; b <= a; b++) {
        for (let c = 0; c <= b; c++) {
          for (let d = 0; d <= c; d++) {
            at = parameters.listPairs(at, a | (b << 4) | (c << 8) | (d << 12));
          }
        }
      }
    }
    return parameters;
  }

  /** Makes a crossing's row ready, and returns where it begins in `rows` and in `gradients`. */
  @inline meet(crossing: i32): i32 {
    if (!this.isMet[crossing]) this.compose(crossing);
    return crossing * ROW;
  }

  /** Ends a batch with a step of Adam. A rate of 0 only forgets the batch. */
  step(rate: f32): void {
    const gradients = this.gradients;
    for (let crossing = 0; crossing < CROSSINGS; crossing++) {
      if (!this.isMet[crossing]) continue;
      const own = crossing * ROW;
      for (let pair = crossing * PAIRS; pair < (crossing + 1) * PAIRS; pair++) {
        addScaled(gradients.addressOf(this.pairs[pair]), gradients.addressOf(own), 1, ROW);
      }
      addScaled(this.values.addressOf(own), this.values.addressOf(own), -rate * OWN_ROW_DECAY, ROW);
      this.stepRow(own, rate);
    }
    for (let row = PAIR_ROWS; row < SUM_BIAS; row += ROW) this.stepRow(row, rate);
    this.adam(SUM_BIAS, BEARING_PRIORS, rate);
    this.adam(BEARING_PRIORS, PARAMETERS, rate * PRIORS_RATE);
    this.isMet.clear();
    for (let at = BEARING_PRIORS; at < PARAMETERS; at++) {
      this.bearingOdds[at - BEARING_PRIORS] = Mathf.exp(this.values[at]);
    }
  }

  private listPairs(at: i32, shapes: i32): i32 {
    for (let high = 0; high < 16; high += 4) {
      for (let low = high + 4; low < 16; low += 4) {
        const pair = ((shapes >> high) & 15) * SHAPES + ((shapes >> low) & 15);
        this.pairs[at++] = PAIR_ROWS + pair * ROW;
      }
    }
    return at;
  }

  private compose(crossing: i32): void {
    const own = crossing * ROW;
    const row = this.rows.addressOf(own);
    memory.copy(row, this.values.addressOf(own), ROW * sizeof<f32>());
    for (let pair = crossing * PAIRS; pair < (crossing + 1) * PAIRS; pair++) {
      addScaled(row, this.values.addressOf(this.pairs[pair]), PAIR_SHARE, ROW);
    }
    for (let at = own + SUMS; at < own + SUMS + 2 * DANGERS; at++) {
      this.rows[at] = Mathf.exp(this.rows[at]);
    }
    this.isMet[crossing] = true;
  }

  private stepRow(row: i32, rate: f32): void {
    this.adam(row, row + SUMS, rate * SUMS_RATE);
    this.adam(row + SUMS, row + ROW, rate * PRIORS_RATE);
  }

  private adam(from: i32, to: i32, rate: f32): void {
    for (let at = from; at < to; at += 4) {
      const given = v128.load(this.gradients.addressOf(at));
      v128.store(this.gradients.addressOf(at), f32x4.splat(0));
      if (rate == 0 || !v128.any_true(given)) continue;
      const gradient = f32x4.add(given, f32x4.splat(FLOOR));
      const square = f32x4.add(f32x4.mul(gradient, gradient), f32x4.splat(FLOOR));
      const means = blend(v128.load(this.means.addressOf(at)), gradient, MEAN_RENEWAL);
      const squares = blend(v128.load(this.squares.addressOf(at)), square, SQUARE_RENEWAL);
      v128.store(this.means.addressOf(at), means);
      v128.store(this.squares.addressOf(at), squares);
      const change = f32x4.div(f32x4.mul(f32x4.splat(rate), means), f32x4.sqrt(squares));
      v128.store(
        this.values.addressOf(at),
        f32x4.sub(v128.load(this.values.addressOf(at)), change),
      );
    }
  }
}
