// The binding of assembly/gomoku/index.ts.
import type { Host, TaskControl } from '../../../../game/engine.js';
import { Core } from '../../../../runtime/core.js';
import { clearTable } from '../../../../runtime/hash-table.js';
import { MEGABYTE, type Region } from '../../../../runtime/heap.js';
import { EMPTY, type GomokuPosition } from '../../rules/position.js';
import { WEIGHTS } from '../weights.js';
import type { Exports } from './core.generated.js';

export const BUCKET_BYTES = 64;
const NO_CELL = 400;
/** Flags of assembly/gomoku/board/crossings.ts. */
const THREATS = { openThree: 2, four: 8, doubleFour: 64, five: 128 };
/** Two fours, the stopping of a row, and its completion: each outranks those before it. */
const URGENT = [THREATS.doubleFour, THREATS.five << 8, THREATS.five];

export interface SearchSetup {
  readonly position: GomokuPosition;
  readonly threads: number;
  /** The table needs 2 ** so many buckets. One that is kept may have up to `mostTableBits`. */
  readonly tableBits: number;
  readonly mostTableBits: number;
  readonly memoryMb: number;
  readonly reuse: boolean;
}

/** What a move is worth before any search. */
export interface Prospect {
  readonly prior: number;
  /** It makes an open three or more. */
  readonly threatens: boolean;
  /** Above 0 for a move that must come first, whatever its prior. */
  readonly urgency: number;
}

interface Table {
  readonly region: Region;
  readonly bits: number;
}

/** The searches give a score, or `null` if they had to unwind. */
export class Searcher {
  private readonly weights: Region;
  private boards: { region: Region; key: string; address: number } | null = null;
  private table: Table | null = null;
  private generation = 0;
  /** Each thread's searcher in the core. The first is this thread's. */
  private threads: number[] = [];
  /** For each thread, the count at the start of its searcher. */
  private tallies: Float64Array[] = [];

  private constructor(private readonly core: Core<Exports>) {
    this.weights = core.heap.reserve(2 * WEIGHTS);
  }

  static async load(host: Host, weights: Int16Array): Promise<Searcher> {
    const searcher = new Searcher(await Core.load(host, new URL('./core.wasm', import.meta.url)));
    searcher.setWeights(weights);
    return searcher;
  }

  private get address(): number {
    return this.threads[0];
  }

  get nodes(): number {
    return this.tallies[0][0];
  }

  get allNodes(): number {
    return this.tallies.reduce((sum, [nodes]) => sum + nodes, 0);
  }

  setWeights(weights: Int16Array): void {
    this.weights.view(Int16Array).set(weights);
  }

  /** Sets the position up, and starts the helpers. `end` must follow. */
  async begin(setup: SearchSetup, control: TaskControl): Promise<void> {
    const { core } = this;
    const helpers = await core.helpers.prepare(setup.threads - 1);
    core.heap.budget = setup.memoryMb * MEGABYTE + core.exports.searchersBytes(1 + helpers);
    const boards = this.prepareBoards(setup.position, 1 + helpers);
    const { region, bits } = await this.prepareTable(setup, control);
    for (const thread of this.threads) {
      core.exports.reset(thread, region.address, bits, this.generation);
      this.setUp(thread, setup.position);
    }
    core.control = control;
    core.helpers.start(helpers, 'help', boards);
  }

  async end(): Promise<void> {
    await this.core.helpers.stop();
    this.table?.region.spare();
  }

  /** The searches that follow may run until this thread has counted so many nodes in all. */
  allow(nodeLimit: number): void {
    this.core.exports.allow(this.address, nodeLimit);
  }

  prospectOf(cell: number): Prospect {
    const threats = this.core.exports.threatsAt(this.address, cell);
    return {
      prior: this.core.exports.priorAt(this.address, cell),
      threatens: (threats & (THREATS.openThree | THREATS.four)) !== 0,
      urgency: 1 + URGENT.findLastIndex((threat) => threats & threat),
    };
  }

  searchMove(cell: number, plies: number, alpha: number, beta: number): number | null {
    return this.unlessStopped(this.core.exports.searchMove(this.address, cell, plies, alpha, beta));
  }

  /** A win by fours and threes that begins on `cell`, or 0. */
  attackByThreats(cell: number, allowance: number): number | null {
    return this.unlessStopped(this.core.exports.attackByThreats(this.address, cell, allowance));
  }

  /** A win that the colour `attacker`, 0 or 1, can urgency after the move, or 0 if there is none. */
  exhaustMove(cell: number, attacker: number): number | null {
    return this.unlessStopped(this.core.exports.exhaustMove(this.address, cell, attacker));
  }

  /** The cells of the play that is expected to follow a move. */
  lineFrom(first: number): number[] {
    const { exports } = this.core;
    const line: number[] = [];
    let played = 0;
    for (let cell = first; cell !== NO_CELL; cell = exports.expectedMove(this.address)) {
      line.push(cell);
      if (exports.threatsAt(this.address, cell) & THREATS.five) break;
      exports.play(this.address, cell);
      played++;
    }
    while (played-- > 0) exports.undo(this.address);
    return line;
  }

  private unlessStopped(score: number): number | null {
    return score === this.core.exports.STOPPED.value ? null : score;
  }

  private prepareBoards({ size, row, exact }: GomokuPosition, threads: number): number {
    const key = [size, row, exact, threads].join();
    if (this.boards?.key === key) return this.boards.address;
    const { exports, heap, memory } = this.core;
    // The table's hashes are of the stones alone, and hold under one set of rules.
    this.table?.region.free();
    this.boards?.region.free();
    this.boards = null;
    const region = heap.allocate(exports.searchersBytes(threads));
    const rules = [size, row, exact] as const;
    const address = exports.createSearchers(
      region.address,
      threads,
      ...rules,
      this.weights.address,
    );
    this.boards = { region, key, address };
    this.threads = Array.from({ length: threads }, (_, each) => exports.searcherOf(address, each));
    this.tallies = this.threads.map((thread) => new Float64Array(memory.buffer, thread, 1));
    return address;
  }

  private async prepareTable(setup: SearchSetup, control: TaskControl): Promise<Table> {
    const { table } = this;
    const { tableBits: bits, mostTableBits, reuse } = setup;
    if (reuse && table?.region.hold() && table.bits >= bits && table.bits <= mostTableBits) {
      this.generation++;
      return table;
    }
    table?.region.free();
    this.generation = 0;
    const region = this.core.heap.allocate(BUCKET_BYTES * 2 ** bits);
    const clearBits = await clearTable(region.view(Int32Array), bits, control, region.dirtyBytes);
    return (this.table = { region, bits: clearBits });
  }

  private setUp(thread: number, { cells, toMove, recent }: GomokuPosition): void {
    const { exports } = this.core;
    cells.forEach((stone, cell) => stone !== EMPTY && exports.place(thread, cell, stone - 1));
    exports.setTurn(thread, Number(toMove === 'second'), recent[0] ?? -1, recent[1] ?? -1);
  }
}
