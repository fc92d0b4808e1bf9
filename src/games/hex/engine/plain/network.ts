// The twin of assembly/hex/network, for the benchmark. Its floats are rounded as the core's are.
import type { Size } from '../../rules/board.js';
import type { BareNetwork } from '../network-trial.js';
import {
  FAINT,
  LEAST_LEVEL,
  LEVELS,
  roundNetwork,
  ZERO,
  type RoundedNetwork,
} from '../wasm/rounding.js';
import { FEATURE_ONE, FEATURES, WEIGHT_ONE, type Layer, type Matrix } from '../wasm/weights.js';

const { fround, imul } = Math;
/** As in assembly/hex/network/kernel.ts. */
const LARGEST_START = 32000;
const WHOLE = 2 ** 15;
/** As in stem.ts beside it. */
const STEM_SHIFT = 9;
/** Sums here are unsigned, so that one test finds any that has left its range. */
const SUM_OF_ZERO = ZERO + 2 ** 15;

/** Steps in columns and rows: to the cell itself, and to its neighbours or its bridges' ends. */
// prettier-ignore
const TAPS = {
  neighbours: [[0, 0], [1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
  bridges: [[0, 0], [1, 1], [-1, 2], [-2, 1], [-1, -1], [1, -2], [2, -1]],
};

interface Plane {
  readonly values: Int16Array;
  /** What a value of 1 is worth. */
  readonly unit: number;
}

interface Stage extends Layer {
  /** For each cell and tap, the cell that reads it, or -1 beyond the board. */
  readonly readers: Int32Array;
  readonly weightUnit: number;
}

function readersOf({ columns, rows }: Size, taps: readonly number[][]): Int32Array {
  return Int32Array.from({ length: columns * rows * taps.length }, (_, index) => {
    const cell = Math.floor(index / taps.length);
    const [across, down] = taps[index % taps.length];
    const [x, y] = [(cell % columns) - across, Math.floor(cell / columns) - down];
    return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1;
  });
}

function saturated(sum: number): number {
  return Math.max(Math.min(sum, 2 ** 16 - 1), 0);
}

export class PlainNetwork implements BareNetwork {
  readonly features: Int16Array;
  readonly policy: Float32Array;
  private readonly cellCount: number;
  private readonly network: RoundedNetwork;
  private readonly stages: readonly Stage[];
  private readonly body: Int16Array;
  private readonly levels: Int16Array;
  private readonly sums: Uint16Array;

  constructor(file: Uint8Array, size: Size) {
    const cellCount = (this.cellCount = size.columns * size.rows);
    const { plan, layout, units } = (this.network = roundNetwork(file));
    this.stages = layout.convolutions.map((layer, at) => ({
      ...layer,
      readers: readersOf(size, /b/i.test(plan[at]) ? TAPS.bridges : TAPS.neighbours),
      weightUnit: units[at],
    }));
    this.features = new Int16Array(cellCount * FEATURES);
    this.policy = new Float32Array(cellCount);
    this.body = new Int16Array(cellCount * layout.heads.inputs);
    this.levels = this.body.slice();
    this.sums = new Uint16Array(this.body.length);
  }

  run(): number {
    const { heads, hidden, value } = this.network.layout;
    const [stem, ...stages] = this.stages;
    let plane = this.convolveFeatures(stem);
    for (const stage of stages) {
      const pools = stage.biases.rows > 1;
      const summary = pools ? this.summarise(plane, stage.inputs) : Float32Array.of(1);
      plane = this.convolve(plane, stage, this.weigh(summary, stage.biases));
    }
    const summary = this.summarise(plane, heads.inputs);
    this.setPolicy(plane, this.weigh(summary, heads.biases)[0]);
    const units = this.weigh(summary, hidden).map((unit) => Math.max(unit, 0));
    return this.weigh(units, value)[0];
  }

  /** A constant, the playouts' log odds of 0, and each channel's sum and maximum. */
  private summarise({ values, unit }: Plane, channels: number): Float32Array {
    const summary = new Float32Array(2 + 2 * channels);
    const sumScale = fround(fround(1 / (8 * fround(Math.sqrt(this.cellCount)))) * unit);
    summary[0] = 1;
    for (let channel = 0; channel < channels; channel++) {
      let sum = 0;
      let maximum = 0;
      for (let at = channel; at < values.length; at += channels) {
        sum += values[at];
        maximum = Math.max(maximum, values[at]);
      }
      summary[2 + channel] = fround(sum) * sumScale;
      summary[2 + channels + channel] = (maximum * unit) / 2;
    }
    return summary;
  }

  private weigh(inputs: Float32Array, { start, rows, columns }: Matrix): Float32Array {
    const { weights } = this.network;
    const results = new Float32Array(columns);
    for (let column = 0; column < columns; column++) {
      let sum = 0;
      for (let row = 0; row < rows; row++) {
        sum = fround(sum + fround(weights[start + row * columns + column] * inputs[row]));
      }
      results[column] = sum / WEIGHT_ONE;
    }
    return results;
  }

  /** In four sums of pairs, as the core's vectors add them. */
  private setPolicy({ values, unit }: Plane, bias: number): void {
    const { weights, layout } = this.network;
    const { inputs, weights: matrix } = layout.heads;
    const sums = new Float32Array(4);
    for (let cell = 0; cell < this.cellCount; cell++) {
      sums.fill(0);
      for (let channel = 0; channel < inputs; channel += 2) {
        const [from, at] = [cell * inputs + channel, matrix.start + channel];
        const dot = values[from] * weights[at] + values[from + 1] * weights[at + 1];
        sums[(channel >> 1) & 3] += fround(dot);
      }
      const sum = fround(fround(sums[0] + sums[2]) + fround(sums[1] + sums[3]));
      this.policy[cell] = bias + fround((sum * unit) / WEIGHT_ONE);
    }
  }

  private convolveFeatures({ readers, weights: matrix, biases }: Stage): Plane {
    const { features, body } = this;
    const { weights } = this.network;
    const { start, rows, columns } = matrix;
    const taps = rows / FEATURES;
    const sums = new Int32Array(body.length);
    for (let at = 0; at < features.length; at++) {
      const [value, cell] = [features[at], Math.floor(at / FEATURES)];
      for (let tap = 0; value !== 0 && tap < taps; tap++) {
        const to = readers[cell * taps + tap] * columns;
        const row = start + (tap * FEATURES + (at % FEATURES)) * columns;
        for (let column = 0; to >= 0 && column < columns; column++) {
          sums[to + column] += imul(value, weights[row + column]);
        }
      }
    }
    for (let at = 0; at < sums.length; at++) {
      const sum = sums[at] + FEATURE_ONE * weights[biases.start + (at % columns)];
      body[at] = Math.max(Math.min(sum >> STEM_SHIFT, WHOLE - 1), 0);
    }
    return { values: body, unit: 2 ** STEM_SHIFT / (FEATURE_ONE * WEIGHT_ONE) };
  }

  private convolve({ values, unit }: Plane, stage: Stage, biases: Float32Array): Plane {
    const productUnit = fround(unit * stage.weightUnit) * WHOLE;
    let largest = 0;
    for (let at = 0; at < values.length; at++) largest = Math.max(largest, values[at]);
    const leastUnit = fround(Math.max(...biases.map(Math.abs)) / LARGEST_START);
    const most = fround(Math.min((LEVELS * WHOLE) / largest, productUnit / leastUnit));
    const factor = Math.floor(Math.min(most, WHOLE - 1));
    for (let at = 0; at < values.length; at++) {
      this.levels[at] = (values[at] * factor + WHOLE / 2) >> 15;
    }
    const sumUnit = factor > 0 ? fround(productUnit / factor) : leastUnit;
    const starts = Uint16Array.from(biases, (bias) =>
      saturated(SUM_OF_ZERO + Math.floor(fround(bias / sumUnit))),
    );
    const { sums, body } = this;
    for (let at = 0; at < sums.length; at += starts.length) sums.set(starts, at);
    this.scatter(stage);
    for (let at = 0; at < sums.length; at++) body[at] = Math.max(sums[at] - SUM_OF_ZERO, 0) >> 1;
    return { values: body, unit: 2 * sumUnit };
  }

  /** Lists a cell's levels that are more than faint, and adds them to eight sums of a reader at a time. */
  private scatter(stage: Stage): void {
    const { levels, sums, cellCount } = this;
    const { weights } = this.network;
    const { inputs, readers } = stage;
    const { start, rows, columns } = stage.weights;
    const taps = rows / inputs;
    const [values, starts] = [new Int32Array(inputs), new Int32Array(inputs)];
    for (let cell = 0; cell < cellCount; cell++) {
      let count = 0;
      for (let at = 0; at < inputs; at++) {
        const level = levels[cell * inputs + at];
        values[count] = Math.max(level, LEAST_LEVEL);
        starts[count] = start + at * columns;
        count += +(level > FAINT);
      }
      for (let tap = 0; tap < taps; tap++) {
        const reader = readers[cell * taps + tap];
        for (let column = 0; reader >= 0 && column < columns; column += 8) {
          const [to, offset] = [reader * columns + column, tap * inputs * columns + column];
          let a = sums[to];
          let b = sums[to + 1];
          let c = sums[to + 2];
          let d = sums[to + 3];
          let e = sums[to + 4];
          let f = sums[to + 5];
          let g = sums[to + 6];
          let h = sums[to + 7];
          for (let entry = 0; entry < count; entry++) {
            const value = values[entry];
            const at = starts[entry] + offset;
            a = (a + imul(value, weights[at])) | 0;
            b = (b + imul(value, weights[at + 1])) | 0;
            c = (c + imul(value, weights[at + 2])) | 0;
            d = (d + imul(value, weights[at + 3])) | 0;
            e = (e + imul(value, weights[at + 4])) | 0;
            f = (f + imul(value, weights[at + 5])) | 0;
            g = (g + imul(value, weights[at + 6])) | 0;
            h = (h + imul(value, weights[at + 7])) | 0;
            if ((a | b | c | d | e | f | g | h) >>> 16 === 0) continue;
            a = saturated(a);
            b = saturated(b);
            c = saturated(c);
            d = saturated(d);
            e = saturated(e);
            f = saturated(f);
            g = saturated(g);
            h = saturated(h);
          }
          sums[to] = a;
          sums[to + 1] = b;
          sums[to + 2] = c;
          sums[to + 3] = d;
          sums[to + 4] = e;
          sums[to + 5] = f;
          sums[to + 6] = g;
          sums[to + 7] = h;
        }
      }
    }
  }
}
