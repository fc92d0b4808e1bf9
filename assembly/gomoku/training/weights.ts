// The parameters at the start of training, and as the core's weights at its end.
import { Span } from '../../common/arena';
import { CROSSINGS } from '../board/crossings';
import { BEARINGS } from '../board/rules';
import * as layout from '../evaluation/layout';
import { HIDDEN, POLICIES, POLICY_WEIGHTS, SUMS } from '../evaluation/layout';
import { DANGERS } from '../evaluation/policy';
import {
  BEARING_PRIORS,
  BIAS,
  LAYER,
  LAYER_BIAS,
  OUTPUT,
  PAIR_ROWS,
  Parameters,
  ROW,
  SHAPES,
  SUM_BIAS,
} from './parameters';

/** A seeded number from 0 to 1. */
declare function random(): f32;

const UNIT = f32(1 << layout.UNIT_BITS);
const WEIGHT = f32(1 << layout.WEIGHT_BITS);
const PRIOR: f32 = 64;

function noise(size: f32): f32 {
  return size * (random() * 2 - 1);
}

/** Noise for the value, and for the priors no more than that a better shape is a better move. */
export function randomise(parameters: Parameters): void {
  const values = parameters.values;
  for (let pair = 0; pair < SHAPES * SHAPES; pair++) {
    const shapes = pair / SHAPES + (pair % SHAPES);
    const prior = f32(shapes + shapes) / f32(SHAPES);
    for (let at = 0; at < ROW; at++) {
      values[PAIR_ROWS + pair * ROW + at] = at < SUMS ? noise(0.02) : prior;
    }
  }
  for (let at = SUM_BIAS; at < BIAS; at++) values[at] = at < LAYER ? 0.5 : noise(0.25);
}

function fixed(value: f32, scale: f32): i16 {
  return i16(max<f32>(min<f32>(nearest(value * scale), i16.MAX_VALUE), -i16.MAX_VALUE));
}

export function quantise(parameters: Parameters, weights: Span<i16>): void {
  const values = parameters.values;
  for (let crossing = 0; crossing < CROSSINGS; crossing++) {
    const row = parameters.meet(crossing);
    // Crossing 0 adds nothing, so that the idle cells of a larger board change no value.
    for (let at = 0; crossing > 0 && at < SUMS; at++) {
      weights[crossing * SUMS + at] = fixed(parameters.rows[row + at], UNIT);
    }
    for (let at = 0; at < 2 * DANGERS; at++) {
      const table = POLICIES + (at >> 1) * POLICY_WEIGHTS + (at & 1) * layout.THEIR_CROSSINGS;
      weights[table + crossing] = fixed(Mathf.log(parameters.rows[row + SUMS + at]), PRIOR);
    }
  }
  for (let at = 0; at < DANGERS * 2 * BEARINGS; at++) {
    const table = POLICIES + (at / (2 * BEARINGS)) * POLICY_WEIGHTS + layout.FROM_LAST;
    weights[table + (at % (2 * BEARINGS))] = fixed(values[BEARING_PRIORS + at], PRIOR);
  }
  for (let at = 0; at < SUMS; at++) {
    weights[layout.SUM_BIASES + at] = fixed(values[SUM_BIAS + at], UNIT);
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    for (let input = 0; input < 2 * SUMS; input++) {
      const at = layout.HIDDEN_WEIGHTS + (input & ~1) * HIDDEN + 2 * unit + (input & 1);
      weights[at] = fixed(values[LAYER + input * HIDDEN + unit], WEIGHT);
    }
    weights[layout.HIDDEN_BIASES + unit] = fixed(values[LAYER_BIAS + unit], UNIT);
    weights[layout.OUTPUT_WEIGHTS + unit] = fixed(values[OUTPUT + unit], WEIGHT);
  }
  weights[layout.OUTPUT_BIAS] = fixed(values[BIAS], UNIT);
}
