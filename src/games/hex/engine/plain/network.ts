// The twin of assembly/hex/network, for the benchmark. Its floats are rounded as the core's are.
import type { Size } from '../../rules/board.js';
import type { BareNetwork } from '../network-trial.js';
import { ACTIVATION_ONE, FEATURES, layoutOf, parseWeights, WEIGHT_ONE } from '../wasm/weights.js';
import type { Layer, Layout, Matrix } from '../wasm/weights.js';

const { fround, imul } = Math;
const WEIGHT_SHIFT = Math.log2(WEIGHT_ONE);
const [LEAST, MOST] = [-(2 ** 15), 2 ** 15 - 1];

/** Steps in columns and rows: to the cell itself, and to its neighbours or its bridges' ends. */
// prettier-ignore
const TAPS = {
  neighbours: [[0, 0], [1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
  bridges: [[0, 0], [1, 1], [-1, 2], [-2, 1], [-1, -1], [1, -2], [2, -1]],
};

interface Stage extends Layer {
  /** For each cell and tap, the cell that is read, or -1 beyond the board. */
  readonly sources: Int32Array;
  readonly floor: number;
  readonly output: Int16Array;
}

function sourcesOf({ columns, rows }: Size, taps: readonly number[][]): Int32Array {
  return Int32Array.from({ length: columns * rows * taps.length }, (_, index) => {
    const cell = Math.floor(index / taps.length);
    const [across, down] = taps[index % taps.length];
    const [x, y] = [(cell % columns) + across, Math.floor(cell / columns) + down];
    return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1;
  });
}

export class PlainNetwork implements BareNetwork {
  readonly features: Int16Array;
  readonly heads: Int16Array;
  private readonly cellCount: number;
  private readonly weights: Int16Array;
  private readonly layout: Layout;
  private readonly stages: readonly Stage[];

  constructor(file: Uint8Array, size: Size) {
    const { shape, weights } = parseWeights(file);
    const cellCount = (this.cellCount = size.columns * size.rows);
    this.weights = weights;
    this.layout = layoutOf(shape);
    const stage = (layer: Layer, taps: readonly number[][], floor: number): Stage => ({
      ...layer,
      sources: sourcesOf(size, taps),
      floor,
      output: new Int16Array(cellCount * layer.weights.columns),
    });
    const heads = stage(this.layout.heads, [[0, 0]], LEAST);
    this.stages = this.layout.convolutions
      .map((layer, at) =>
        stage(layer, /b/i.test(shape.plan[at]) ? TAPS.bridges : TAPS.neighbours, 0),
      )
      .concat(heads);
    this.features = new Int16Array(cellCount * FEATURES);
    this.heads = heads.output;
  }

  run(): number {
    let input = this.features;
    let summary: Float32Array = Float32Array.of(1);
    for (const stage of this.stages) {
      summary = stage.biases.rows > 1 ? this.summarise(input, stage.inputs) : Float32Array.of(1);
      const start = Int32Array.from(
        this.weigh(summary, stage.biases),
        (bias) => fround(bias * ACTIVATION_ONE + 0.5) * WEIGHT_ONE,
      );
      this.convolve(input, stage, start);
      input = stage.output;
    }
    const hidden = this.weigh(summary, this.layout.hidden).map((unit) => Math.max(unit, 0));
    return this.weigh(hidden, this.layout.value)[0];
  }

  /** A constant, the playouts' log odds of 0, and each channel's sum and maximum. */
  private summarise(plane: Int16Array, channels: number): Float32Array {
    const summary = new Float32Array(2 + 2 * channels);
    const sumScale = fround(1 / (8 * fround(Math.sqrt(this.cellCount)))) / ACTIVATION_ONE;
    summary[0] = 1;
    for (let channel = 0; channel < channels; channel++) {
      let sum = 0;
      let maximum = 0;
      for (let at = channel; at < plane.length; at += channels) {
        sum += plane[at];
        maximum = Math.max(maximum, plane[at]);
      }
      summary[2 + channel] = fround(sum) * sumScale;
      summary[2 + channels + channel] = maximum / (2 * ACTIVATION_ONE);
    }
    return summary;
  }

  private weigh(inputs: Float32Array, { start, rows, columns }: Matrix): Float32Array {
    const { weights } = this;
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

  /** Lists a cell's inputs that are not zero, and takes four sums of them at a time. */
  private convolve(input: Int16Array, stage: Stage, start: Int32Array): void {
    const { weights, cellCount } = this;
    const { inputs, sources, floor, output } = stage;
    const { start: first, rows, columns } = stage.weights;
    const taps = rows / inputs;
    const [values, starts] = [new Int32Array(rows), new Int32Array(rows)];
    const activate = (sum: number): number => Math.max(floor, Math.min(MOST, sum >> WEIGHT_SHIFT));
    for (let cell = 0; cell < cellCount; cell++) {
      let count = 0;
      for (let tap = 0; tap < taps; tap++) {
        const from = sources[cell * taps + tap] * inputs;
        for (let at = 0; from >= 0 && at < inputs; at++) {
          values[count] = input[from + at];
          starts[count] = first + (tap * inputs + at) * columns;
          count += +(values[count] !== 0);
        }
      }
      for (let column = 0; column < columns; column += 4) {
        let a = start[column];
        let b = start[column + 1];
        let c = start[column + 2];
        let d = start[column + 3];
        for (let entry = 0; entry < count; entry++) {
          const value = values[entry];
          const at = starts[entry] + column;
          a = (a + imul(value, weights[at])) | 0;
          b = (b + imul(value, weights[at + 1])) | 0;
          c = (c + imul(value, weights[at + 2])) | 0;
          d = (d + imul(value, weights[at + 3])) | 0;
        }
        const to = cell * columns + column;
        output[to] = activate(a);
        output[to + 1] = activate(b);
        output[to + 2] = activate(c);
        output[to + 3] = activate(d);
      }
    }
  }
}
