// The binding of assembly/checkers/training: self-play, its samples, and the network being fitted.
import { BUCKET_BYTES } from '../../src/games/checkers/engine/searcher.js';
import { WEIGHTS } from '../../src/games/checkers/engine/weights.js';
import { Tables } from '../../src/games/checkers/tables/tables.js';
import type { Host } from '../../src/game/engine.js';
import { createControl } from '../../src/runtime/task-control.js';
import { Core } from '../../src/runtime/core.js';
import type { Region } from '../../src/runtime/heap.js';
import type { Exports } from './training.generated.js';

export const SAMPLE_BYTES = 16;
/** Small enough to stay in the processor's cache. */
const TABLE_BITS = 14;

export class Trainer {
  /** How many samples are held. */
  count = 0;

  private readonly exports: Exports;
  private readonly network: number;
  private readonly workspace: Region;
  private readonly table: number;
  private readonly samples: number;

  private constructor(
    private readonly core: Core<Exports>,
    private readonly tablePieces: number,
    capacity: number,
  ) {
    this.exports = core.exports;
    this.network = core.heap.reserve(WEIGHTS * Int16Array.BYTES_PER_ELEMENT).address;
    this.workspace = core.heap.reserve(this.exports.workspacesBytes(1));
    this.table = core.heap.reserve(BUCKET_BYTES << TABLE_BITS).address;
    this.samples = core.heap.reserve(capacity * SAMPLE_BYTES).address;
  }

  /** Has room for `samples`, and for what `generations` of self-play may overshoot. */
  static async load(
    host: Host,
    tablePieces: number,
    samples: number,
    generations: number,
  ): Promise<Trainer> {
    const core = await Core.load<Exports>(host, new URL('training.wasm', import.meta.url));
    const tables = new Tables(core, host.cache);
    if (tablePieces > 0) await tables.build(tablePieces, createControl());
    const spare = generations * core.exports.MOST_SAMPLES_A_GAME.value;
    return new Trainer(core, tablePieces, samples + spare);
  }

  /** The weights as floats, with the optimiser's state: a view, to save or to restore. */
  get parameters(): Uint8Array {
    return this.bytesAt(this.exports.PARAMETERS.value, this.exports.PARAMETERS_SIZE.value);
  }

  seed(seed: number): void {
    this.exports.seedRandom(seed);
  }

  randomise(): void {
    this.exports.randomise();
  }

  /** The weights as the engine reads them. */
  weights(): Int16Array {
    this.exports.quantise(this.network);
    return new Int16Array(this.core.memory.buffer, this.network, WEIGHTS).slice();
  }

  addSamples(bytes: Uint8Array): void {
    this.bytesAt(this.sampleAt(this.count), bytes.length).set(bytes);
    this.count += Math.floor(bytes.length / SAMPLE_BYTES);
  }

  /** Plays games at `nodes` a move until they have given `wanted` samples, and returns those. */
  play(wanted: number, nodes: number): Uint8Array {
    const { exports, network, table, tablePieces } = this;
    exports.quantise(network);
    // What the search remembers was judged by the old weights.
    this.workspace.view(Uint8Array).fill(0);
    const workspace = exports.workspaceOf(exports.createWorkspaces(this.workspace.address, 1), 0);
    exports.clearTable(table, TABLE_BITS);
    const first = this.count;
    while (this.count < first + wanted) {
      const at = this.sampleAt(this.count);
      this.count += exports.playGame(at, nodes, workspace, network, table, TABLE_BITS, tablePieces);
    }
    return this.bytesAt(this.sampleAt(first), (this.count - first) * SAMPLE_BYTES).slice();
  }

  /** Learns from `draws` of the `latest` samples. Returns the mean squared error. */
  fit(latest: number, draws: number, rate: number): number {
    const steps = Math.ceil(draws / this.exports.BATCH.value);
    return this.exports.fit(this.sampleAt(this.count - latest), latest, steps, rate);
  }

  private sampleAt(index: number): number {
    return this.samples + index * SAMPLE_BYTES;
  }

  private bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.core.memory.buffer, address, length);
  }
}
