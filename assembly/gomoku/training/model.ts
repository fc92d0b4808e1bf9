// The evaluation and the policy in floating point, with their gradients.
import { Arena, Span } from '../../common/arena';
import { Board } from '../board/board';
import { BEARINGS, MAX_CELLS } from '../board/rules';
import { HIDDEN, SUMS } from '../evaluation/layout';
import { dangerOf } from '../evaluation/policy';
import { addScaled, dot } from '../../common/floats';
import {
  BEARING_PRIORS,
  BIAS,
  LAYER,
  LAYER_BIAS,
  OUTPUT,
  Parameters,
  SUM_BIAS,
} from './parameters';

const INPUTS = 2 * SUMS;

@unmanaged
export class Model {
  parameters: Parameters;
  private inputs: Span<f32>;
  private units: Span<f32>;
  /** The error's gradient at each input and each hidden unit. */
  private inputBlame: Span<f32>;
  private unitBlame: Span<f32>;
  private odds: Span<f32>;

  static create(arena: Arena): Model {
    const model = arena.make<Model>();
    model.parameters = Parameters.create(arena);
    model.inputs = arena.span<f32>(INPUTS);
    model.units = arena.span<f32>(HIDDEN);
    model.inputBlame = arena.span<f32>(INPUTS);
    model.unitBlame = arena.span<f32>(HIDDEN);
    model.odds = arena.span<f32>(MAX_CELLS);
    return model;
  }

  /** The log-odds of a win for the mover. */
  value(board: Board): f32 {
    const parameters = this.parameters;
    const values = parameters.values;
    for (let side = 0; side < 2; side++) {
      const sums = this.inputs.addressOf(side * SUMS);
      memory.copy(sums, values.addressOf(SUM_BIAS), SUMS * sizeof<f32>());
      for (let cell = 0; cell < board.rules.cells; cell++) {
        const crossing = board.crossingAt(cell, board.mover ^ side);
        if (crossing)
          addScaled(sums, parameters.rows.addressOf(parameters.meet(crossing)), 1, SUMS);
      }
    }
    const units = this.units.addressOf(0);
    memory.copy(units, values.addressOf(LAYER_BIAS), HIDDEN * sizeof<f32>());
    for (let at = 0; at < INPUTS; at++) {
      this.inputs[at] = max<f32>(this.inputs[at], 0);
      addScaled(units, values.addressOf(LAYER + at * HIDDEN), this.inputs[at], HIDDEN);
    }
    for (let at = 0; at < HIDDEN; at++) this.units[at] = max<f32>(this.units[at], 0);
    return values[BIAS] + dot(units, values.addressOf(OUTPUT), HIDDEN);
  }

  /** Adds the gradient of the cross-entropy, and returns the squared error. */
  learnValue(board: Board, target: f32): f32 {
    const parameters = this.parameters;
    const values = parameters.values;
    const gradients = parameters.gradients;
    const error: f32 = 1 / (1 + Mathf.exp(-this.value(board))) - target;
    gradients[BIAS] += error;
    addScaled(gradients.addressOf(OUTPUT), this.units.addressOf(0), error, HIDDEN);
    for (let at = 0; at < HIDDEN; at++) {
      this.unitBlame[at] = this.units[at] > 0 ? error * values[OUTPUT + at] : 0;
    }
    const blame = this.unitBlame.addressOf(0);
    addScaled(gradients.addressOf(LAYER_BIAS), blame, 1, HIDDEN);
    for (let at = 0; at < INPUTS; at++) {
      const weights = LAYER + at * HIDDEN;
      addScaled(gradients.addressOf(weights), blame, this.inputs[at], HIDDEN);
      this.inputBlame[at] = this.inputs[at] > 0 ? dot(blame, values.addressOf(weights), HIDDEN) : 0;
    }
    for (let side = 0; side < 2; side++) {
      const sums = this.inputBlame.addressOf(side * SUMS);
      addScaled(gradients.addressOf(SUM_BIAS), sums, 1, SUMS);
      for (let cell = 0; cell < board.rules.cells; cell++) {
        const crossing = board.crossingAt(cell, board.mover ^ side);
        if (crossing) addScaled(gradients.addressOf(parameters.meet(crossing)), sums, 1, SUMS);
      }
    }
    return error * error;
  }

  /** Adds the gradient of the cross-entropy for choosing the cell `best`, and returns that. */
  learnPolicy(board: Board, best: i32): f32 {
    const parameters = this.parameters;
    const gradients = parameters.gradients;
    const rules = board.rules;
    const column = SUMS + 2 * dangerOf(board);
    const bearings = dangerOf(board) * 2 * BEARINGS;
    let total: f32 = 0;
    // The first pass finds the odds, and the second hands out their errors.
    for (let pass = 0; pass < 2; pass++) {
      for (let cell = 0; cell < rules.cells; cell++) {
        if (board.contents[cell]) continue;
        const mine = parameters.meet(board.crossingAt(cell, board.mover)) + column;
        const theirs = parameters.meet(board.crossingAt(cell, board.mover ^ 1)) + column + 1;
        const last = bearings + rules.bearing(board.turn.last, cell);
        const previous = bearings + BEARINGS + rules.bearing(board.turn.previous, cell);
        if (pass == 0) {
          const nearness = parameters.bearingOdds[last] * parameters.bearingOdds[previous];
          this.odds[cell] = parameters.rows[mine] * parameters.rows[theirs] * nearness;
          total += this.odds[cell];
          continue;
        }
        const error = this.odds[cell] / total - f32(cell == best);
        gradients[mine] += error;
        gradients[theirs] += error;
        gradients[BEARING_PRIORS + last] += error;
        gradients[BEARING_PRIORS + previous] += error;
      }
    }
    return Mathf.log(total / this.odds[best]);
  }
}
