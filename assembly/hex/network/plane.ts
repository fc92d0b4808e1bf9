// Some channels for every point of a grid: what one layer hands to the next.
import { Arena, Span } from '../../common/arena';
import { Grid } from './grid';

@unmanaged
export class Plane {
  channels: i32;
  /** Point by point, and in a point by channel. */
  values: Span<i16>;
  /** What a value of 1 is worth, set by the layer that wrote it. Features keep to a fixed scale. */
  unit: f32;

  static create(arena: Arena, grid: Grid, channels: i32): Plane {
    const plane = arena.make<Plane>();
    plane.channels = channels;
    plane.values = arena.span<i16>(grid.pointCount * channels);
    return plane;
  }

  @inline addressOf(point: i32, channel: i32): usize {
    return this.values.addressOf(point * this.channels + channel);
  }

  largest(): i32 {
    let maxima = i16x8.splat(0);
    const first = this.addressOf(0, 0);
    for (let at = first, end = first + 2 * this.values.length; at < end; at += 16) {
      maxima = i16x8.max_s(maxima, v128.load(at));
    }
    maxima = i16x8.max_s(maxima, i16x8.shuffle(maxima, maxima, 4, 5, 6, 7, 0, 1, 2, 3));
    maxima = i16x8.max_s(maxima, i16x8.shuffle(maxima, maxima, 2, 3, 0, 1, 6, 7, 4, 5));
    return max<i32>(i16x8.extract_lane_s(maxima, 0), i16x8.extract_lane_s(maxima, 1));
  }
}
