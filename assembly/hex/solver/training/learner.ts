// Fits the guide's weights in place, by Adam.
import { Arena, Span } from '../../../common/arena';
import { addScaled, dot } from '../../../common/floats';
import { FEATURES } from '../features';
import { Guide, Row, ROW_BYTES, UNITS, weightsAt } from '../guide';
import { Example, MAX_MOVES } from './examples';

export const WEIGHTS: i32 = Row.COUNT * UNITS;

const MEAN_RENEWAL: f32 = 0.1;
const SQUARE_RENEWAL: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.02;
/** It also keeps the means from sinking into the slow denormal numbers. */
const FLOOR: f32 = 1e-9;

@unmanaged
export class Learner {
  private guide: Guide;
  private slopes: Span<f32>;
  private means: Span<f32>;
  private squares: Span<f32>;
  private odds: Span<f32>;
  /** The slopes of the loss by the units: two rows for each move. */
  private errors: Span<f32>;
  /** Those by the second layer's biases, and by the summary. */
  private shared: Span<f32>;
  private summaryErrors: Span<f32>;

  static create(arena: Arena): Learner {
    const learner = arena.make<Learner>();
    learner.guide = Guide.create(arena, MAX_MOVES);
    learner.slopes = arena.span<f32>(WEIGHTS);
    learner.means = arena.span<f32>(WEIGHTS);
    learner.squares = arena.span<f32>(WEIGHTS);
    learner.odds = arena.span<f32>(MAX_MOVES);
    learner.errors = arena.span<f32>(2 * UNITS * MAX_MOVES);
    learner.shared = arena.span<f32>(UNITS);
    learner.summaryErrors = arena.span<f32>(2 * UNITS);
    return learner;
  }

  /** The cross-entropy, over the example's moves and "none of them". */
  lossOf(example: Example): f32 {
    this.guide.judge(example.featuresOf(0), example.count);
    let total: f32 = 1;
    for (let move = 0; move < example.count; move++) {
      this.odds[move] = Mathf.exp(this.guide.logOdds[move] + example.correctionOf(move));
      total += this.odds[move];
    }
    for (let move = 0; move < example.count; move++) this.odds[move] /= total;
    return -Mathf.log(example.winner < 0 ? 1 / total : this.odds[example.winner]);
  }

  /** Adds the slopes of an example's loss to those of the batch. */
  study(example: Example): void {
    const guide = this.guide;
    const shared = this.shared.addressOf(0);
    this.lossOf(example);
    this.shared.clear();
    for (let move = 0; move < example.count; move++) {
      const error = example.weight * (this.odds[move] - <f32>(move == example.winner));
      const errors = this.errorsOf(move, 1);
      addScaled(this.slopesAt(Row.OUTPUT), guide.unitsOf(move, 1), error, UNITS);
      for (let unit = 0; unit < UNITS; unit++) {
        const isActive = load<f32>(guide.unitsOf(move, 1) + 4 * unit) > 0;
        const weight = load<f32>(weightsAt(Row.OUTPUT) + 4 * unit);
        store<f32>(errors + 4 * unit, select<f32>(error * weight, 0, isActive));
      }
      addScaled(shared, errors, 1, UNITS);
      this.addProducts(Row.SECOND, guide.unitsOf(move, 0), UNITS, errors);
    }
    addScaled(this.slopesAt(Row.SECOND_BIASES), shared, 1, UNITS);
    this.addProducts(Row.SUMMARY, guide.summary.addressOf(0), 2 * UNITS, shared);
    for (let input = 0; input < 2 * UNITS; input++) {
      this.summaryErrors[input] = dot(shared, weightsAt(Row.SUMMARY + input), UNITS);
    }
    for (let move = 0; move < example.count; move++) this.studyFirstLayer(example, move);
  }

  /** Ends a batch. */
  step(rate: f32): void {
    for (let at = 0; at < WEIGHTS; at++) {
      const slope = this.slopes[at] + FLOOR;
      const address = weightsAt(0) + 4 * at;
      this.means[at] += MEAN_RENEWAL * (slope - this.means[at]);
      this.squares[at] += SQUARE_RENEWAL * (slope * slope - this.squares[at]);
      const change = this.means[at] / Mathf.sqrt(this.squares[at] + FLOOR);
      store<f32>(address, load<f32>(address) * (1 - rate * WEIGHT_DECAY) - rate * change);
    }
    this.slopes.clear();
  }

  private studyFirstLayer(example: Example, move: i32): void {
    const errors = this.errorsOf(move, 0);
    for (let unit = 0; unit < UNITS; unit++) {
      const value = load<f32>(this.guide.unitsOf(move, 0) + 4 * unit);
      let error = dot(this.errorsOf(move, 1), weightsAt(Row.SECOND + unit), UNITS);
      error += this.summaryErrors[unit] / <f32>example.count;
      if (value == this.guide.summary[UNITS + unit]) error += this.summaryErrors[UNITS + unit];
      store<f32>(errors + 4 * unit, select<f32>(error, 0, value > 0));
    }
    addScaled(this.slopesAt(Row.FIRST_BIASES), errors, 1, UNITS);
    this.addProducts(Row.FIRST, example.featuresOf(move), FEATURES, errors);
  }

  /** To the slopes of each input's row. */
  private addProducts(row: i32, inputs: usize, count: i32, errors: usize): void {
    for (let input = 0; input < count; input++) {
      addScaled(this.slopesAt(row + input), errors, load<f32>(inputs + 4 * input), UNITS);
    }
  }

  @inline private slopesAt(row: i32): usize {
    return this.slopes.addressOf(0) + ROW_BYTES * row;
  }

  @inline private errorsOf(move: i32, layer: i32): usize {
    return this.errors.addressOf(UNITS * (2 * move + layer));
  }
}
