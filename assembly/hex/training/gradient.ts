// Backpropagation through the engine's own int16 network, with its own kernel.
//
// Errors are int16 too, which makes this twice as fast as floats. The gradient is a float for each
// weight, in the order of the weights file.
import { Arena, Span } from '../../common/arena';
import { Grid, MAX_CHANNELS, ONE, WEIGHT_ONE } from '../network/grid';
import { multiplyTile, PITCH, TILE_ROWS } from '../network/kernel';
import { Head, HEAD_CHANNELS, HIDDEN, Layer, Network, startOf } from '../network/network';
import { FIRST_SUM, MAXIMUM_SCALE, sumScaleOf } from '../network/summary';

/** The int16 that stands for an error of 1. Errors beyond 2 are clipped. */
const ERROR_ONE: f32 = 16384;

/** @inline */
function toInt16(value: f32): i16 {
  return <i16>max<f32>(min<f32>(nearest(value), i16.MAX_VALUE), i16.MIN_VALUE);
}

@unmanaged
export class Gradient {
  private network: Network;
  private grid: Grid;
  /** Each has an entry a weight. The second holds the convolutions' weights for the way back. */
  private slopes: usize;
  private reversed: usize;
  private headErrors: Span<i16>;
  /** The errors of a layer's output and of its input take these two in turn. */
  private front: Span<i16>;
  private back: Span<i16>;
  private pairedErrors: Span<i16>;
  private byChannel: Span<i16>;
  private sums: Span<i32>;
  private zeros: Span<i32>;
  private start: Span<i32>;
  private biasErrors: Span<f32>;
  private summaryErrors: Span<f32>;

  static create(arena: Arena, network: Network, slopes: usize, reversed: usize): Gradient {
    const gradient = arena.make<Gradient>();
    const points = network.grid.pointCount;
    const channels = network.heads.inputs;
    gradient.network = network;
    gradient.grid = network.grid;
    gradient.slopes = slopes;
    gradient.reversed = reversed;
    gradient.headErrors = arena.span<i16>(points * HEAD_CHANNELS);
    gradient.front = arena.span<i16>(points * channels);
    gradient.back = arena.span<i16>(points * channels);
    gradient.pairedErrors = arena.dirtySpan<i16>(points * channels);
    gradient.byChannel = arena.dirtySpan<i16>(MAX_CHANNELS * PITCH);
    gradient.sums = arena.dirtySpan<i32>(TILE_ROWS * channels);
    gradient.zeros = arena.span<i32>(channels);
    gradient.start = arena.span<i32>(channels);
    gradient.biasErrors = arena.span<f32>(max(channels, HIDDEN));
    gradient.summaryErrors = arena.span<f32>(FIRST_SUM + 2 * MAX_CHANNELS);
    return gradient;
  }

  @inline setError(head: Head, cell: i32, error: f32): void {
    this.headErrors[this.grid.points[cell] * HEAD_CHANNELS + head] = toInt16(error * ERROR_ONE);
  }

  /** Adds the slopes of the network's last run. `valueError` is that of its log odds. */
  add(valueError: f32): void {
    const layers = this.network.layers;
    this.addValueHead(valueError);
    let errors = this.headErrors;
    for (let index = layers.length - 1; index >= 0; index--) {
      const layer = layers.at(index);
      this.pairErrors(errors, layer.outputs);
      this.addWeighing(layer.summary, layer.biasWeights, layer.outputs);
      this.addConvolution(layer);
      const inputErrors = index % 2 ? this.front : this.back;
      if (index > 0) this.passBack(layer, errors, inputErrors);
      errors = inputErrors;
      this.summaryErrors.clear();
    }
  }

  /** How far into the weights an address lies. */
  @inline private offsetOf(weight: usize): usize {
    return weight - this.network.layers.at(0).weights;
  }

  @inline private slopeOf(weight: usize): usize {
    return this.slopes + 2 * this.offsetOf(weight);
  }

  private addValueHead(error: f32): void {
    const network = this.network;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activation = max<f32>(network.hidden[unit], 0);
      const slope = this.slopeOf(network.valueWeights + 2 * unit);
      store<f32>(slope, load<f32>(slope) + error * activation);
      this.biasErrors[unit] = activation > 0 ? error * network.valueWeightOf(unit) : 0;
    }
    this.addWeighing(network.heads.summary, network.hiddenWeights, HIDDEN);
  }

  /** The way back through `weigh`, from `biasErrors` to `summaryErrors`. */
  private addWeighing(summary: Span<f32>, weights: usize, columns: i32): void {
    for (let row = 0; row < summary.length; row++) {
      let sum: f32 = 0;
      for (let column = 0; column < columns; column++) {
        const weight = weights + 2 * (row * columns + column);
        const error = this.biasErrors[column];
        const slope = this.slopeOf(weight);
        store<f32>(slope, load<f32>(slope) + error * summary[row]);
        sum += error * <f32>load<i16>(weight);
      }
      this.summaryErrors[row] += sum / WEIGHT_ONE;
    }
  }

  /** The points from the first cell to the last, rounded up to pairs. */
  @inline private get pointsSpanned(): i32 {
    const points = this.grid.points;
    return (points[this.grid.cellCount - 1] - points[0] + 2) & ~1;
  }

  /** Makes the errors a right factor for the kernel, and adds them up into `biasErrors`. */
  private pairErrors(errors: Span<i16>, channels: i32): void {
    const first = this.grid.points[0] * channels;
    for (let channel = 0; channel < channels; channel += 4) {
      let sums = i32x4.splat(0);
      for (let at = 0, end = this.pointsSpanned * channels; at < end; at += 2 * channels) {
        const even = v128.load64_zero(errors.addressOf(first + at + channel));
        const odd = v128.load64_zero(errors.addressOf(first + at + channels + channel));
        const pairs = i16x8.shuffle(even, odd, 0, 8, 1, 9, 2, 10, 3, 11);
        v128.store(this.pairedErrors.addressOf(at + 2 * channel), pairs);
        sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(pairs));
      }
      const totals = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat(1 / ERROR_ONE));
      v128.store(this.biasErrors.addressOf(channel), totals);
    }
  }

  private addConvolution(layer: Layer): void {
    const inputs = layer.inputs;
    const outputs = layer.outputs;
    const byChannel = this.byChannel;
    for (let point = 0, end = this.grid.pointCount; point < end; point++) {
      for (let channel = 0; channel < inputs; channel += 4) {
        const four = load<u64>(layer.input.addressOf(point * inputs + channel));
        const target = byChannel.addressOf(channel * PITCH + point);
        store<u16>(target, four);
        store<u16>(target, four >> 16, 2 * PITCH);
        store<u16>(target, four >> 32, 4 * PITCH);
        store<u16>(target, four >> 48, 6 * PITCH);
      }
    }
    const errors = this.pairedErrors.addressOf(0);
    const zeros = this.zeros.addressOf(0);
    const sums = this.sums;
    const scale = f32x4.splat(1 / (ONE * ERROR_ONE));
    let slope = this.slopeOf(layer.weights);
    for (let tap = 0; tap < layer.taps.length; tap++) {
      const first = this.grid.points[0] + layer.taps[tap];
      for (let channel = 0; channel < inputs; channel += TILE_ROWS) {
        const rows = byChannel.addressOf(channel * PITCH + first);
        multiplyTile(rows, this.pointsSpanned, errors, outputs, zeros, sums.addressOf(0));
        for (let at = 0; at < TILE_ROWS * outputs; at += 4, slope += 16) {
          const added = f32x4.mul(f32x4.convert_i32x4_s(v128.load(sums.addressOf(at))), scale);
          v128.store(slope, f32x4.add(v128.load(slope), added));
        }
      }
    }
  }

  /** The errors of a layer's input, before the ReLU that made it. */
  private passBack(layer: Layer, errors: Span<i16>, inputErrors: Span<i16>): void {
    const grid = this.grid;
    const input = layer.input;
    const sumScale = sumScaleOf(grid) * ERROR_ONE;
    for (let channel = 0; channel < layer.inputs; channel++) {
      this.start[channel] = startOf(this.summaryErrors[FIRST_SUM + channel] * sumScale);
    }
    const weights = this.reversed + this.offsetOf(layer.weights);
    const floor = i16.MIN_VALUE;
    grid.convolve(errors, layer.outputs, layer.taps, weights, this.start, floor, inputErrors);
    if (layer.pools) this.passBackMaxima(layer, inputErrors);
    for (let at = 0, end = input.length; at < end; at += 8) {
      const active = i16x8.gt_s(v128.load(input.addressOf(at)), i16x8.splat(0));
      const error = inputErrors.addressOf(at);
      v128.store(error, v128.and(v128.load(error), active));
    }
  }

  private passBackMaxima(layer: Layer, inputErrors: Span<i16>): void {
    const channels = layer.inputs;
    for (let channel = 0; channel < channels; channel++) {
      const entry = FIRST_SUM + channels + channel;
      const highest = <i16>((layer.summary[entry] * ONE) / MAXIMUM_SCALE);
      let at = channel;
      while (layer.input[at] != highest) at += channels;
      const error = <f32>inputErrors[at] + this.summaryErrors[entry] * MAXIMUM_SCALE * ERROR_ONE;
      inputErrors[at] = toInt16(error);
    }
  }
}
