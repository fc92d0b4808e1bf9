// The binding of assembly/hex/training: the gradient of the network's loss on a sample.
import { MAX_HEX_SIZE } from '../../../src/base/limits.js';
import type { Host } from '../../../src/game/engine.js';
import {
  layoutOf,
  pairedIndex,
  pairedWeights,
  parseWeights,
} from '../../../src/games/hex/engine/wasm/weights.js';
import { stoneOf } from '../../../src/games/hex/rules/board.js';
import { EMPTY } from '../../../src/games/hex/rules/position.js';
import { Core } from '../../../src/runtime/core.js';
import type { Region } from '../../../src/runtime/heap.js';
import { chanceLoss, learnChances, learnChoice, sigmoid } from './losses.js';
import type { Sample } from './samples.js';
import type { Exports } from './trainer.generated.js';

export const LOSS_WEIGHTS = { policy: 1, value: 3, reply: 0.15, owner: 3 };
export type Losses = typeof LOSS_WEIGHTS;

/** Each convolution's weights for the way back: inputs and outputs exchanged, and taps opposite. */
function reversedWeights(file: Uint8Array): Int16Array {
  const { shape, weights } = parseWeights(file);
  const { convolutions, heads } = layoutOf(shape);
  const reversed = new Int16Array(weights.length);
  for (const { inputs, weights: matrix } of [...convolutions, heads]) {
    const { start, rows, columns } = matrix;
    for (let row = 0; row < rows; row++) {
      const tap = Math.floor(row / inputs);
      const opposite = tap === 0 ? 0 : ((tap + 2) % 6) + 1;
      for (let column = 0; column < columns; column++) {
        const index = pairedIndex(inputs, opposite * columns + column, row % inputs);
        reversed[start + index] = weights[start + row * columns + column];
      }
    }
  }
  return reversed;
}

export class Model {
  private readonly cells: Region;
  private readonly weights: Region;
  private readonly reversed: Region;
  private readonly slopes: Region;
  private readonly lesson: Region;

  private constructor(
    private readonly core: Core<Exports>,
    file: Uint8Array,
  ) {
    const { heap, exports } = core;
    const { byteLength } = parseWeights(file).weights;
    this.cells = heap.reserve(MAX_HEX_SIZE ** 2);
    this.weights = heap.reserve(file.length);
    this.reversed = heap.reserve(byteLength);
    this.slopes = heap.reserve(2 * byteLength);
    this.beginBatch(file);
    this.lesson = heap.reserve(exports.lessonBytes(this.weights.address));
  }

  /** A model for weights of the same shape as those in `file`. */
  static async load(host: Host, file: Uint8Array): Promise<Model> {
    return new Model(await Core.load(host, new URL('./trainer.wasm', import.meta.url)), file);
  }

  /** The sum over the samples since `beginBatch`. */
  get gradient(): Float32Array {
    return this.slopes.view(Float32Array);
  }

  beginBatch(file: Uint8Array): void {
    this.weights.view(Uint8Array).set(pairedWeights(file));
    this.reversed.view(Int16Array).set(reversedWeights(file));
    this.gradient.fill(0);
  }

  /** Adds a sample's gradient. `seed` is for the playouts, and an odd one turns the board round. */
  learn(sample: Sample, seed: number): Losses {
    const { exports, memory } = this.core;
    const { columns, rows, cells, next, last } = sample;
    const mover = stoneOf(sample.toMove);
    this.cells.view(Uint8Array).set(cells);
    const lesson = exports.createLesson(
      this.lesson.address,
      this.weights.address,
      this.reversed.address,
      this.slopes.address,
      columns,
      rows,
      this.cells.address,
      mover,
      seed,
    );
    const winRate = sigmoid(exports.forward(lesson, seed % 2 === 1));
    const [policy, reply, owner] = [0, 1, 2].map((head) => {
      const address = exports.headsOf(lesson) + 4 * head * cells.length;
      return new Float32Array(memory.buffer, address, cells.length);
    });
    const ownerOf = (cell: number): number =>
      last[cell] === EMPTY ? 0.5 : +(last[cell] === mover);
    const losses = {
      policy: learnChoice(policy, cells, sample.policy, LOSS_WEIGHTS.policy),
      reply: learnChoice(reply, cells, next?.policy ?? null, LOSS_WEIGHTS.reply),
      owner: learnChances(owner, ownerOf, LOSS_WEIGHTS.owner),
      value: chanceLoss(sample.value, winRate),
    };
    exports.backward(lesson, LOSS_WEIGHTS.value * (winRate - sample.value));
    return losses;
  }
}
