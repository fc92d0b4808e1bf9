// A small network that orders the moves and sets their first proof numbers. It can only make a
// proof shorter or longer, never wrong.
//
//     36 features of a move ─ 24 units, ReLU ─ the log odds that this move will be the one that wins
//
// The odds are against there being no winning move. tools/hex/train-guide.ts fits the weights.
import { FEATURES } from './features';
import { GUIDE_WEIGHTS } from './guide-weights';

export const UNITS: i32 = 24;
/** The weights are rows of UNITS: one for each feature, the biases, then the output weights. */
const ROW_BYTES: usize = 4 * UNITS;
const MAX_LOG_ODDS: f32 = 12;

/** `features` is the address of a move's, as f32. */
export function logOddsOf(features: usize): f32 {
  let total = f32x4.splat(0);
  for (let column = GUIDE_WEIGHTS; column < GUIDE_WEIGHTS + ROW_BYTES; column += 32) {
    let row = column;
    let low = f32x4.splat(0);
    let high = f32x4.splat(0);
    for (let feature = 0; feature < FEATURES; feature++, row += ROW_BYTES) {
      const value = v128.load32_splat(features + 4 * feature);
      low = f32x4.add(low, f32x4.mul(value, v128.load(row)));
      high = f32x4.add(high, f32x4.mul(value, v128.load(row, 16)));
    }
    total = f32x4.add(total, f32x4.add(outputOf(low, row), outputOf(high, row + 16)));
  }
  const sum =
    f32x4.extract_lane(total, 0) +
    f32x4.extract_lane(total, 1) +
    f32x4.extract_lane(total, 2) +
    f32x4.extract_lane(total, 3);
  return bounded(sum);
}

/** Log odds that every power of the odds can be taken of. @inline */
export function bounded(logOdds: f32): f32 {
  return isNaN(logOdds) ? 0 : min(max(logOdds, -MAX_LOG_ODDS), MAX_LOG_ODDS);
}

/** What four units add to the result. @inline */
function outputOf(sums: v128, biases: usize): v128 {
  const active = f32x4.pmax(f32x4.add(sums, v128.load(biases)), f32x4.splat(0));
  return f32x4.mul(active, v128.load(biases + ROW_BYTES));
}
