// The network in floats, with the gradient of its loss. The convolutions run in WASM.
import type { Host } from '../../src/game/engine.js';
import { MAX_HEX_SIZE } from '../../src/base/limits.js';
import { CHANNELS, HIDDEN, LAYERS, POOLED, TAPS } from '../../src/games/hex/engine/wasm/weights.js';
import { BLACK, EMPTY, WHITE } from '../../src/games/hex/rules/position.js';
import { Core } from '../../src/runtime/core.js';
import { CONVOLUTIONS, PARAMETER_COUNT, POLICY, VALUE_HIDDEN, VALUE_OUTPUT } from './parameters.js';
import type { Sample } from './self-play.js';
import type { Exports } from './trainer.generated.js';

export interface Losses {
  policy: number;
  value: number;
}

/** The weight of the value's loss beside the policy's. */
export const VALUE_WEIGHT = 3;
const PLANE_FLOATS = (MAX_HEX_SIZE + 3) ** 2 * CHANNELS;
const MAXIMUM_SCALE = 0.5;

/** Where a cell's channels begin, on the grid of assembly/hex/player/board.ts. */
function channelsOf(columns: number, cell: number): number {
  return (cell + Math.floor(cell / columns) + columns + 2) * CHANNELS;
}

/** How far a prediction falls short of a target probability, in nats. */
function divergence(target: number, predicted: number): number {
  return target > 0 ? target * Math.log(target / predicted) : 0;
}

export class Model {
  readonly parameters: Float32Array;
  /** The sum over the samples since `beginBatch`. */
  readonly gradient: Float32Array;

  private readonly transposed: Float32Array;
  /** The features, then each layer's output. */
  private readonly activations: Float32Array[];
  private readonly errors: Float32Array[];
  private readonly cells: Uint8Array;

  private constructor(private readonly core: Core<Exports>) {
    const floats = (length: number): Float32Array => {
      const address = core.heap.reserve(4 * length).address;
      return new Float32Array(core.memory.buffer, address, length);
    };
    this.parameters = floats(PARAMETER_COUNT);
    this.gradient = floats(PARAMETER_COUNT);
    this.transposed = floats(PARAMETER_COUNT);
    this.activations = Array.from({ length: LAYERS + 1 }, () => floats(PLANE_FLOATS));
    this.errors = [floats(PLANE_FLOATS), floats(PLANE_FLOATS)];
    const cells = core.heap.reserve(MAX_HEX_SIZE ** 2).address;
    this.cells = new Uint8Array(core.memory.buffer, cells, MAX_HEX_SIZE ** 2);
  }

  static async load(host: Host): Promise<Model> {
    return new Model(await Core.load(host, new URL('./trainer.wasm', import.meta.url)));
  }

  /** Call it after the parameters change. `seed` is for the playouts behind the features. */
  beginBatch(seed: number): void {
    this.core.exports.seedRandom(seed);
    this.gradient.fill(0);
    for (const { start } of CONVOLUTIONS.slice(1)) {
      for (let block = start; block < start + TAPS * CHANNELS ** 2; block += CHANNELS ** 2) {
        for (let input = 0; input < CHANNELS; input++) {
          for (let output = 0; output < CHANNELS; output++) {
            const weight = this.parameters[block + input * CHANNELS + output];
            this.transposed[block + output * CHANNELS + input] = weight;
          }
        }
      }
    }
  }

  /** Adds a sample's gradient, with its board as it stands or `turned` by half a circle. */
  learn(sample: Sample, turned: boolean): Losses {
    const { exports } = this.core;
    const planes = this.activations.map((plane) => plane.byteOffset);
    const { columns, rows, toMove } = sample;
    const mover = toMove === 'first' ? BLACK : WHITE;
    this.cells.set(sample.cells);
    const logOdds = exports.encode(columns, rows, this.cells.byteOffset, mover, turned, planes[0]);
    CONVOLUTIONS.forEach(({ start, inputs }, layer) => {
      exports.forward(
        this.parameters.byteOffset + 4 * start,
        planes[layer],
        inputs,
        planes[layer + 1],
      );
    });

    this.errors[0].fill(0);
    const losses = { policy: this.learnPolicy(sample), value: this.learnValue(sample, logOdds) };

    let [errors, inputErrors] = this.errors.map((plane) => plane.byteOffset);
    for (let layer = LAYERS - 1; layer >= 0; layer--) {
      const { start, inputs } = CONVOLUTIONS[layer];
      const gradient = this.gradient.byteOffset + 4 * start;
      exports.addGradient(gradient, planes[layer], inputs, planes[layer + 1], errors);
      if (layer > 0) exports.backward(this.transposed.byteOffset + 4 * start, errors, inputErrors);
      [errors, inputErrors] = [inputErrors, errors];
    }
    return losses;
  }

  private learnPolicy({ columns, cells, policy }: Sample): number {
    if (!policy.some((probability) => probability > 0)) return 0;
    const { parameters, gradient } = this;
    const top = this.activations[LAYERS];
    const [errors] = this.errors;
    const odds = new Float64Array(cells.length);
    let total = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== EMPTY) continue;
      const at = channelsOf(columns, cell);
      let logit = 0;
      for (let channel = 0; channel < CHANNELS; channel++) {
        logit += top[at + channel] * parameters[POLICY + channel];
      }
      total += odds[cell] = Math.exp(logit);
    }
    let loss = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      const at = channelsOf(columns, cell);
      const error = odds[cell] / total - policy[cell];
      loss += divergence(policy[cell], odds[cell] / total);
      for (let channel = 0; channel < CHANNELS; channel++) {
        gradient[POLICY + channel] += error * top[at + channel];
        errors[at + channel] = error * parameters[POLICY + channel];
      }
    }
    return loss;
  }

  private learnValue({ columns, cells, value }: Sample, logOdds: number): number {
    const top = this.activations[LAYERS];
    const [errors] = this.errors;
    const sumScale = 1 / (8 * Math.sqrt(cells.length));
    const pooled = new Float64Array(POOLED);
    const highest = Int32Array.from({ length: CHANNELS }, (_, channel) => channel);
    for (let cell = 0; cell < cells.length; cell++) {
      const at = channelsOf(columns, cell);
      for (let channel = 0; channel < CHANNELS; channel++) {
        pooled[channel] += sumScale * top[at + channel];
        if (top[at + channel] > top[highest[channel]]) highest[channel] = at + channel;
      }
    }
    highest.forEach((at, channel) => (pooled[CHANNELS + channel] = MAXIMUM_SCALE * top[at]));
    pooled.set([logOdds, 1], 2 * CHANNELS);

    const { winRate, pooledErrors } = this.learnFromPooled(pooled, logOdds, value);

    for (let cell = 0; cell < cells.length; cell++) {
      const at = channelsOf(columns, cell);
      for (let channel = 0; channel < CHANNELS; channel++) {
        errors[at + channel] += sumScale * pooledErrors[channel];
      }
    }
    highest.forEach(
      (at, channel) => (errors[at] += MAXIMUM_SCALE * pooledErrors[CHANNELS + channel]),
    );
    return divergence(value, winRate) + divergence(1 - value, 1 - winRate);
  }

  /** The value head's hidden layer, forwards and backwards. */
  private learnFromPooled(
    pooled: Float64Array,
    logOdds: number,
    target: number,
  ): { winRate: number; pooledErrors: Float64Array } {
    const { parameters, gradient } = this;
    const hidden = new Float64Array(HIDDEN);
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum = 0;
      for (let input = 0; input < POOLED; input++) {
        sum += pooled[input] * parameters[VALUE_HIDDEN + input * HIDDEN + unit];
      }
      hidden[unit] = Math.max(sum, 0);
      logOdds += hidden[unit] * parameters[VALUE_OUTPUT + unit];
    }
    const winRate = 1 / (1 + Math.exp(-Math.min(logOdds, 30)));
    const error = VALUE_WEIGHT * (winRate - target);
    const pooledErrors = new Float64Array(POOLED);
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (hidden[unit] === 0) continue;
      gradient[VALUE_OUTPUT + unit] += error * hidden[unit];
      const unitError = error * parameters[VALUE_OUTPUT + unit];
      for (let input = 0; input < POOLED; input++) {
        const weight = VALUE_HIDDEN + input * HIDDEN + unit;
        gradient[weight] += unitError * pooled[input];
        pooledErrors[input] += unitError * parameters[weight];
      }
    }
    return { winRate, pooledErrors };
  }
}
