// The binding of assembly/hex/player.
import type { Host, TaskControl } from '../../../../game/engine.js';
import { Core } from '../../../../runtime/core.js';
import { CORES } from './cores.js';
import { BLACK, WHITE, type HexPosition } from '../../rules/position.js';
import {
  METHODS,
  type Method,
  type NodeView,
  type PlayoutRun,
  type Tree,
  type TreeSettings,
} from '../tree.js';
import { WEIGHTS_BYTES, weightsIn } from './weights.js';

interface PlayerExports {
  threadBytes(): number;
  rootAddress(): number;
  setMemory(weights: number, scratch: number): void;
  setRoot(columns: number, rows: number, mover: number, method: number, curiosity: number): void;
  resetTable(address: number, bytes: number): void;
  seedRandom(seed: number): void;
  simulations(): number;
  setGoal(goal: number): void;
  run(): void;
  viewRoot(): number;
  viewChild(cell: number): number;
  resetPlayouts(): void;
  runPlayouts(count: number): void;
  readonly playoutBlackWins: WebAssembly.Global;
  readonly playoutChecksum: WebAssembly.Global;
}

/** Byte offsets in a node (assembly/hex/player/node.ts). */
const NODE = { total: 8, weight: 16, proof: 36, winningMove: 40, arrays: 48 };
const MB = 2 ** 20;

export class WasmTree implements Tree {
  private readonly weights: number;
  private readonly heap: number;
  private table = 0;
  /** What the heap and the table were last laid out for. */
  private heapShape = '';
  private tableShape = '';
  private method: Method = 'playouts';
  private width = 0;
  private helpers = 0;
  private preparedHelpers = 0;
  private helperSeed = 0;

  private constructor(private readonly core: Core<PlayerExports>) {
    this.weights = core.allocate(WEIGHTS_BYTES);
    this.heap = core.allocate(0);
  }

  /** A tree for boards that fit in so many vectors. */
  static async load(host: Host, vectors: number): Promise<WasmTree> {
    return new WasmTree(await Core.load<PlayerExports>(host, CORES[vectors - 1]));
  }

  setWeights(file: Uint8Array): void {
    new Uint8Array(this.core.memory.buffer).set(weightsIn(file), this.weights);
    this.tableShape = '';
  }

  /** Starts the threads that later searches may ask for. */
  async prepareThreads(threads: number): Promise<void> {
    this.preparedHelpers = await this.core.prepareHelpers(threads - 1);
  }

  setRoot(position: HexPosition, settings: TreeSettings): void {
    const { method, memoryMb, seed, curiosity } = settings;
    this.helpers = Math.min(settings.threads - 1, this.preparedHelpers);
    this.layOutHeap(memoryMb);
    this.setPosition(position, seed, method, curiosity);
    const shape = [position.columns, position.rows, method === 'playouts', memoryMb].join();
    if (!settings.reuse || shape !== this.tableShape) {
      this.core.exports.resetTable(this.table, memoryMb * MB);
    }
    this.tableShape = shape;
  }

  private setPosition(position: HexPosition, seed: number, method: Method, curiosity = 1): void {
    const { exports, memory } = this.core;
    const { columns, rows, cells, toMove } = position;
    new Uint8Array(memory.buffer).set(cells, exports.rootAddress());
    const mover = toMove === 'first' ? BLACK : WHITE;
    exports.setRoot(columns, rows, mover, METHODS.indexOf(method), curiosity);
    exports.seedRandom(seed);
    this.helperSeed = seed;
    this.method = method;
    this.width = 4 * Math.ceil(cells.length / 4);
  }

  /** The table comes first, so that it stays where it is when the number of threads changes. */
  private layOutHeap(memoryMb: number): void {
    const { core } = this;
    const shape = [memoryMb, this.helpers].join();
    if (shape === this.heapShape) return;
    this.heapShape = '';
    core.freeFrom(this.heap);
    this.table = core.allocate(memoryMb * MB);
    const scratch = core.allocate((this.helpers + 1) * core.exports.threadBytes());
    core.exports.setMemory(this.weights, scratch);
    this.heapShape = shape;
  }

  get simulations(): number {
    return this.core.exports.simulations();
  }

  async grow(goal: number, control: Pick<TaskControl, 'interrupted'>): Promise<void> {
    const { core, helpers } = this;
    core.control = control;
    core.exports.setGoal(goal);
    this.helperSeed += helpers;
    const helping = core.startHelpers(helpers, this.helperSeed);
    try {
      core.exports.run();
    } finally {
      core.exports.setGoal(0);
    }
    await helping;
  }

  view(path: readonly number[]): NodeView | null {
    const { exports, memory } = this.core;
    const address = path.reduce((_, cell) => exports.viewChild(cell), exports.viewRoot());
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
    if (!this.heapShape) this.layOutHeap(0);
    this.setPosition(position, seed, 'playouts');
    exports.resetPlayouts();
    return (count) => {
      exports.runPlayouts(count);
      const checksum = exports.playoutChecksum.value >>> 0;
      return { blackWins: exports.playoutBlackWins.value, checksum };
    };
  }

  close(): void {
    this.core.close();
  }
}
