// The binding of assembly/checkers/training: self-play, and the network being fitted.
import { BUCKET_BYTES } from '../../src/games/checkers/engine/searcher.js';
import { WEIGHTS } from '../../src/games/checkers/engine/weights.js';
import { EXACT_PIECES } from '../../src/games/checkers/tables/material.js';
import { Tables } from '../../src/games/checkers/tables/tables.js';
import { ResourceError } from '../../src/base/errors.js';
import type { Host } from '../../src/game/engine.js';
import { createControl } from '../../src/runtime/task-control.js';
import { Core } from '../../src/runtime/core.js';
import type { Region } from '../../src/runtime/heap.js';
import type { Exports } from './training.generated.js';

export const SAMPLE_BYTES = 16;
/** Small enough to stay in the processor's cache. */
const TABLE_BITS = 14;

export class Trainer {
  private readonly exports: Exports;
  private readonly network: Region;
  private readonly workspace: Region;
  private readonly table: Region;
  private readonly game: Region;

  private constructor(
    private readonly core: Core<Exports>,
    private readonly tables: Tables,
    private readonly exactPieces: number,
  ) {
    const { exports, heap } = core;
    this.exports = exports;
    this.network = heap.reserve(WEIGHTS * Int16Array.BYTES_PER_ELEMENT);
    this.workspace = heap.reserve(exports.workspacesBytes(1));
    this.table = heap.reserve(BUCKET_BYTES << TABLE_BITS);
    this.game = heap.reserve(exports.MOST_SAMPLES_A_GAME.value * SAMPLE_BYTES);
  }

  /** It builds the exact tables of up to `tablePieces`. Larger ones must be there. */
  static async load(host: Host, tablePieces: number): Promise<Trainer> {
    const core = await Core.load<Exports>(host, new URL('training.wasm', import.meta.url));
    const tables = new Tables(core, host.cache);
    if (tablePieces > 0) await tables.build(tablePieces, createControl());
    if (tablePieces > (await tables.builtPieces())) {
      throw new ResourceError(`the tables of ${tablePieces} pieces are not built`);
    }
    if (tablePieces > EXACT_PIECES) tables.blockReader().begin(tablePieces);
    return new Trainer(core, tables, Math.min(tablePieces, EXACT_PIECES));
  }

  /** The weights as floats, with the optimiser's state: a view, to save or to restore. */
  get parameters(): Uint8Array {
    const { PARAMETERS, PARAMETERS_SIZE } = this.exports;
    return new Uint8Array(this.core.memory.buffer, PARAMETERS.value, PARAMETERS_SIZE.value);
  }

  /** The parameters as the engine reads them. */
  get weights(): Int16Array {
    this.exports.quantise(this.network.address);
    return this.network.view(Int16Array).slice(0, WEIGHTS);
  }

  set weights(weights: Int16Array) {
    this.network.view(Int16Array).set(weights);
    this.exports.dequantise(this.network.address);
  }

  seed(seed: number): void {
    this.exports.seedRandom(seed);
  }

  randomise(): void {
    this.exports.randomise();
  }

  /** Plays games at `nodes` a move until they have given `wanted` samples, and returns those. */
  async play(weights: Int16Array, wanted: number, nodes: number): Promise<Uint8Array> {
    const { exports, network, table, game } = this;
    network.view(Int16Array).set(weights);
    // What the search remembers was judged by the old weights.
    for (const region of [this.workspace, table]) region.view(Int32Array).fill(0);
    const workspace = exports.workspaceOf(exports.createWorkspaces(this.workspace.address, 1), 0);
    const settings = [
      workspace,
      network.address,
      table.address,
      TABLE_BITS,
      this.exactPieces,
    ] as const;
    const control = createControl();
    const games = [];
    for (let played = 0; played < wanted;) {
      const samples = exports.playGame(game.address, nodes, ...settings);
      games.push(game.view(Uint8Array).slice(0, samples * SAMPLE_BYTES));
      played += samples;
      await this.tables.fetchWanted(control);
    }
    return Buffer.concat(games);
  }

  /** Learns from `draws` of the samples at each rate in turn. Returns the last mean squared error. */
  fit(samples: Uint8Array, draws: number, rates: readonly number[]): number {
    const { exports } = this;
    const region = this.core.heap.allocate(samples.length);
    region.view(Uint8Array).set(samples);
    const steps = Math.ceil(draws / rates.length / exports.BATCH.value);
    const count = samples.length / SAMPLE_BYTES;
    const errors = rates.map((rate) => exports.fit(region.address, count, steps, rate));
    region.free();
    return errors[errors.length - 1];
  }
}
