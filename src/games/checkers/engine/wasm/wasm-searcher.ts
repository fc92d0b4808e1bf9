// The binding of assembly/checkers/search/thread.ts.
import type { TaskControl } from '../../../../game/engine.js';
import { MAX_THREADS } from '../../../../base/limits.js';
import type { Core } from '../../../../runtime/core.js';
import type { Preparation, Tables } from '../../tables/tables.js';
import type { Bitboards } from '../bitboards.js';
import { DEFAULT_TABLE_MB } from '../plan.js';
import { WIN } from '../scores.js';
import {
  BUCKET_BYTES,
  type Child,
  type Request,
  type Searcher,
  type SearchSetup,
} from '../searcher.js';
import type { Exports } from './core.generated.js';

const DRAW = -1;
const UNKNOWN = -2;

export class WasmSearcher implements Searcher {
  tablePieces = 0;

  private readonly weights: number;
  /** An array of the threads' workspaces, from which each helper takes its own. */
  private readonly directory: number;
  private readonly workspaces: number[] = [];
  /** For each thread in use, the count at the start of its workspace. */
  private tallies: Float64Array[] = [];
  private table = { address: 0, bytes: 0, used: false };
  private generation = 0;
  private helpers = 0;

  constructor(
    private readonly core: Core<Exports>,
    weights: Int16Array,
    private readonly tables: Tables,
  ) {
    this.weights = core.heap.reserve(weights.byteLength).address;
    this.directory = core.heap.reserve(MAX_THREADS * Uint32Array.BYTES_PER_ELEMENT).address;
    new Int16Array(core.memory.buffer, this.weights).set(weights);
  }

  get nodes(): number {
    return this.tallies[0][0];
  }

  get allNodes(): number {
    return this.tallies.reduce((sum, [nodes]) => sum + nodes, 0);
  }

  isReady(request: Request): boolean {
    return this.tables.isReady(request);
  }

  async prepare(request: Request, control: TaskControl, timeMs: number): Promise<Preparation> {
    this.helpers = await this.core.helpers.prepare((request.threads ?? 1) - 1);
    const preparation = await this.tables.prepare(request, control, timeMs);
    this.tablePieces = preparation.pieces;
    return preparation;
  }

  begin(setup: SearchSetup, control: TaskControl): void {
    const { core, helpers } = this;
    this.prepareTable(setup);
    this.prepareWorkspaces(setup, 1 + helpers);

    const settings = [
      this.weights,
      this.table.address,
      setup.tableBits,
      this.generation,
      this.tablePieces,
      setup.earlier.length,
    ] as const;
    core.control = control;
    core.exports.attach(this.workspaces[0], ...settings);
    core.helpers.start(helpers, 'help', this.directory, ...settings);
  }

  searchMove(child: Child, depth: number, alpha: number, beta: number, nodeLimit: number): number {
    const { mover, other, kings, quiet } = child;
    const { searchMove } = this.core.exports;
    return searchMove(
      this.workspaces[0],
      mover,
      other,
      kings,
      quiet,
      depth,
      alpha,
      beta,
      nodeLimit,
    );
  }

  replies(): number[] {
    const line: number[] = [];
    const next = (): number => this.core.exports.replyAt(this.workspaces[0], line.length);
    for (let occupied = next(); occupied; occupied = next()) line.push(occupied);
    return line;
  }

  lookUp({ mover, other, kings, side }: Bitboards): number | null {
    const plies = this.core.exports.probe(mover, other, kings, side);
    if (plies === UNKNOWN) return null;
    if (plies === DRAW) return 0;
    return plies % 2 ? WIN - plies : plies - WIN;
  }

  end(): Promise<void> {
    return this.core.helpers.stop();
  }

  private prepareTable({ tableBits, fresh }: SearchSetup): void {
    const bytes = BUCKET_BYTES * 2 ** tableBits;
    if (bytes > this.table.bytes) {
      // Memory is never given back, so take at once what most searches will need.
      const room = Math.max(bytes, DEFAULT_TABLE_MB * 2 ** 20);
      this.table = { address: this.core.heap.reserve(room).address, bytes: room, used: false };
    }
    if (fresh && this.table.used) this.core.exports.clearTable(this.table.address, tableBits);
    this.table.used = true;
    this.generation = fresh ? 0 : this.generation + 1;
  }

  private prepareWorkspaces({ root, quiet, earlier, fresh }: SearchSetup, threads: number): void {
    const { exports, memory } = this.core;
    while (this.workspaces.length < threads) {
      this.workspaces.push(this.core.heap.reserve(exports.WORKSPACE_SIZE.value).address);
    }
    new Uint32Array(memory.buffer, this.directory).set(this.workspaces);
    const used = this.workspaces.slice(0, threads);
    this.tallies = used.map((workspace) => new Float64Array(memory.buffer, workspace, 1).fill(0));
    for (const workspace of used) {
      if (fresh) exports.forgetOrdering(workspace);
      exports.setRoot(workspace, root.mover, root.other, root.kings, root.side, quiet);
      earlier.forEach((board, index) => {
        exports.setEarlier(workspace, index + 1, board?.mover ?? 0, board?.other ?? 0);
      });
    }
  }
}
