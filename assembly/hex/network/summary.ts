// How the network sees across the board: a plane in a few numbers, and weighted sums of those.
//
//     1 │ the playouts' log odds │ each channel's sum │ each channel's maximum
import { Arena, Span } from '../../common/arena';
import { Grid, WEIGHT_ONE } from './grid';
import { Plane } from './plane';

const FIRST_SUM = 2;
const MAXIMUM_SCALE: f32 = 0.5;

/** A summary of no channels is the constant alone. */
export function createSummary(arena: Arena, channels: i32): Span<f32> {
  const summary = arena.span<f32>(channels ? FIRST_SUM + 2 * channels : 1);
  summary[0] = 1;
  return summary;
}

/** Sums are scaled by the board's side: between a total and a mean, which suits every size. */
function sumScaleOf(grid: Grid): f32 {
  return 1 / (8 * Mathf.sqrt(<f32>grid.cellCount));
}

export function summarise(grid: Grid, plane: Plane, logOdds: f32, summary: Span<f32>): void {
  const channels = plane.channels;
  const sumScale = f32x4.splat(sumScaleOf(grid) * plane.unit);
  const maximumScale = f32x4.splat(MAXIMUM_SCALE * plane.unit);
  const first = grid.points[0];
  const last = grid.points[grid.cellCount - 1];
  summary[1] = logOdds;
  for (let channel = 0; channel < channels; channel += 4) {
    let sums = i32x4.splat(0);
    let maxima = i32x4.splat(0);
    const end = plane.addressOf(last, channel);
    for (let at = plane.addressOf(first, channel); at <= end; at += 2 * channels) {
      const values = v128.load16x4_s(at);
      sums = i32x4.add(sums, values);
      maxima = i32x4.max_s(maxima, values);
    }
    const target = summary.addressOf(FIRST_SUM + channel);
    v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(sums), sumScale));
    v128.store(target + 4 * channels, f32x4.mul(f32x4.convert_i32x4_s(maxima), maximumScale));
  }
}

/** `summary` times the int16 matrix at `weights`, which has a column for each of `results`. */
export function weigh(summary: Span<f32>, weights: usize, results: Span<f32>): void {
  const columns = results.length;
  for (let column = 0; column < columns; column += 4) {
    let sums = f32x4.splat(0);
    for (let row = 0, rows = summary.length; row < rows; row++) {
      const four = f32x4.convert_i32x4_s(v128.load16x4_s(weights + 2 * (row * columns + column)));
      sums = f32x4.add(sums, f32x4.mul(four, f32x4.splat(summary[row])));
    }
    v128.store(results.addressOf(column), f32x4.mul(sums, f32x4.splat(1 / WEIGHT_ONE)));
  }
}
