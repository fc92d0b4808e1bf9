// The binding of assembly/hex/player.
import type { Host, TaskControl } from '../../../../game/engine.js';
import { MAX_HEX_SIZE } from '../../../../base/limits.js';
import { Core } from '../../../../runtime/core.js';
import { MEGABYTE, type Region } from '../../../../runtime/heap.js';
import type { Exports } from './core.generated.js';
import { coreWeights } from './core-weights.js';
import { CORES, NO_REPORTS } from './cores.js';
import { cellsWith, stoneOf, type Size } from '../../rules/board.js';
import { cellIndex, EMPTY, type HexPosition } from '../../rules/position.js';
import type { Glance } from '../../tasks.js';
import type { BareNetwork } from '../network-trial.js';
import {
  METHODS,
  type Method,
  type NodeView,
  type PlayoutRun,
  type Tree,
  type TreeSettings,
} from '../tree.js';
import { FEATURES } from './weights.js';

/** Byte offsets in a node (assembly/hex/player/node.ts). */
const NODE = { total: 8, weight: 16, proof: 36, winningMove: 40, arrays: 48 };

export class WasmTree implements Tree {
  private weightsRegion?: Region;
  private readonly cells: number;
  private readonly census: number;
  /** The player with its tree, and its threads' seats. */
  private block?: Region;
  private seats?: Region;
  private player = 0;
  /** What the player was last laid out for. */
  private shape = '';
  private method: Method = 'playouts';
  private width = 0;
  private helpers = 0;
  private preparedHelpers = 0;
  private helperSeed = 0;

  constructor(private readonly core: Core<Exports>) {
    this.cells = core.heap.reserve(MAX_HEX_SIZE ** 2).address;
    this.census = core.heap.reserve(core.exports.censusBytes()).address;
  }

  /** A tree on a core of its own, for boards that fit in so many vectors. */
  static async load(host: Host, vectors: number): Promise<WasmTree> {
    return new WasmTree(await Core.load<Exports>(host, CORES[vectors - 1], NO_REPORTS));
  }

  setWeights(file: Uint8Array): void {
    const bytes = coreWeights(file);
    if (this.weightsRegion?.bytes !== bytes.length) {
      this.weightsRegion = this.core.heap.reserve(bytes.length);
    }
    this.weightsRegion.view(Uint8Array).set(bytes);
    this.shape = '';
  }

  private get weights(): number {
    return this.weightsRegion!.address;
  }

  /** Starts the threads that later searches may ask for. */
  async prepareThreads(threads: number): Promise<void> {
    this.preparedHelpers = await this.core.helpers.prepare(threads - 1);
  }

  setRoot(position: HexPosition, settings: TreeSettings): void {
    const { method, seed } = settings;
    this.layOut(position, settings);
    const mover = this.write(position);
    this.core.exports.setRoot(this.player, this.cells, mover, METHODS.indexOf(method), seed);
    this.helperSeed = seed;
    this.method = method;
    this.width = 4 * Math.ceil(position.cells.length / 4);
  }

  private layOut({ columns, rows }: HexPosition, settings: TreeSettings): void {
    const { weights } = this;
    const { exports, heap } = this.core;
    const bytes = settings.memoryMb * MEGABYTE;
    const helpers = Math.min(settings.threads - 1, this.preparedHelpers);
    const shape = [columns, rows, settings.method === 'playouts', bytes].join();
    const keepsTree = settings.reuse && shape === this.shape && this.block?.hold();
    if (keepsTree && helpers === this.helpers && this.seats?.hold()) return;

    this.shape = '';
    this.seats?.free();
    heap.budget = bytes;
    if (!keepsTree) {
      this.block?.free();
      this.block = heap.allocate(exports.playerBytes(bytes));
      const method = METHODS.indexOf(settings.method);
      this.player = exports.createPlayer(this.block.address, bytes, columns, rows, method);
    }
    this.seats = heap.allocate(exports.seatBytes(helpers + 1, weights));
    exports.seatThreads(this.player, this.seats.address, helpers + 1, weights);
    this.helpers = helpers;
    this.shape = shape;
  }

  /** Lets other tasks take the tree's memory, if they need it. The next search needs `setRoot`. */
  spare(): void {
    this.block?.spare();
    this.seats?.spare();
  }

  /** Writes the cells, and returns the colour to move. */
  private write({ cells, toMove }: HexPosition): number {
    new Uint8Array(this.core.memory.buffer).set(cells, this.cells);
    return stoneOf(toMove);
  }

  get simulations(): number {
    return this.core.exports.simulations(this.player);
  }

  async grow(goal: number, control: Pick<TaskControl, 'interrupted'>): Promise<void> {
    const { core, player, helpers } = this;
    core.control = control;
    core.exports.setGoal(player, goal);
    this.helperSeed += helpers;
    core.helpers.start(helpers, 'help', player, this.helperSeed);
    try {
      await core.helpers.stopAfter(() => core.exports.run(player));
    } catch (error) {
      this.shape = ''; // A thread that failed may have left the tree torn and locked.
      throw error;
    }
  }

  view(path: readonly number[]): NodeView | null {
    const { player } = this;
    const { exports, memory } = this.core;
    const address = path.reduce(
      (_, cell) => exports.viewChild(player, cell),
      exports.viewRoot(player),
    );
    if (address === 0) return null;
    const { buffer } = memory;
    const header = new DataView(buffer, address);
    const array = (index: number): number => address + NODE.arrays + 4 * index * this.width;
    const floats = (index: number): Float32Array =>
      new Float32Array(buffer, array(index), this.width);
    const counts = this.method === 'playouts' ? floats(3) : null;
    return {
      proof: header.getInt32(NODE.proof, true),
      winningMove: header.getInt32(NODE.winningMove, true),
      mean: header.getFloat64(NODE.total, true) / header.getFloat64(NODE.weight, true),
      visits: new Int32Array(buffer, array(0), this.width),
      means: floats(1),
      priors: counts ? floats(2).map((wins, cell) => wins / counts[cell]) : floats(2),
    };
  }

  startPlayouts(position: HexPosition, seed: number): PlayoutRun {
    const { exports } = this.core;
    const { columns, rows } = position;
    const mover = this.write(position);
    const census = exports.createCensus(this.census, columns, rows, this.cells, mover, seed);
    return (count) => ({
      blackWins: exports.runCensus(census, count),
      checksum: exports.censusChecksum(census) >>> 0,
    });
  }

  glance(position: HexPosition): Glance {
    const { exports, heap, memory } = this.core;
    const { columns, rows, cells } = position;
    const mover = this.write(position);
    const block = heap.allocate(exports.glanceBytes(this.weights));
    const address = exports.glance(block.address, this.weights, columns, rows, this.cells, mover);
    const [priors, owners] = [0, cells.length].map((start) => {
      const values = new Float32Array(memory.buffer, address + 4 * start, cells.length);
      const empties = cellsWith(position, EMPTY);
      return Object.fromEntries(empties.map((move) => [move, values[cellIndex(columns, move)]]));
    });
    block.free();
    return { priors, owners };
  }

  /** The network lasts as long as `use` runs. */
  async withNetwork<Result>(
    { columns, rows }: Size,
    use: (network: BareNetwork) => Promise<Result>,
  ): Promise<Result> {
    const { exports, heap } = this.core;
    const block = heap.allocate(exports.trialBytes(this.weights));
    const input = heap.allocate(2 * columns * rows * FEATURES);
    const output = heap.allocate(4 * columns * rows);
    const trial = exports.createTrial(block.address, this.weights, columns, rows);
    return use({
      features: input.view(Int16Array),
      policy: output.view(Float32Array),
      run: () => exports.runTrial(trial, input.address, output.address),
    }).finally(() => [block, input, output].forEach((region) => region.free()));
  }

  close(): void {
    this.core.helpers.close();
  }
}
