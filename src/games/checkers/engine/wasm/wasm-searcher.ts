// The binding of assembly/checkers/search/thread.ts.
import type { TaskControl } from '../../../../game/engine.js';
import type { Core } from '../../../../runtime/core.js';
import { clearTable } from '../../../../runtime/hash-table.js';
import type { Region } from '../../../../runtime/heap.js';
import { EAGERLY, SPARINGLY, type Preparation, type Tables } from '../../tables/tables.js';
import { DRAW, UNKNOWN } from '../../tables/values.js';
import { knownScore, pieceCount, successorsOf } from '../lines.js';
import { WIN } from '../scores.js';
import {
  BUCKET_BYTES,
  type Child,
  type Request,
  type Searcher,
  type SearchSetup,
} from '../searcher.js';
import type { Exports } from './core.generated.js';

/** What a ruling is besides a distance, a draw, or unknown. */
const STOPPED = -3;

/** From more pieces than this, a timed search reads the tables' blocks sparingly. */
const NEAR_THE_TABLES = 8;

function scoreOf(plies: number): number | null {
  if (plies === UNKNOWN) return null;
  if (plies === DRAW) return 0;
  return plies % 2 ? WIN - plies : plies - WIN;
}

/** The transposition table and then the workspaces, in one piece so as not to split the heap. */
interface Room {
  readonly region: Region;
  readonly tableBits: number;
  readonly threads: number;
  readonly workspaces: number;
}

export class WasmSearcher implements Searcher {
  tablePieces = 0;

  /** The address of the network, which the solver shares. */
  readonly weights: number;

  private room: Room | null = null;
  private workspaces: number[] = [];
  /** For each thread in use, the count at the start of its workspace. */
  private tallies: Float64Array[] = [];
  private generation = 0;
  private helpers = 0;
  private reading = EAGERLY;
  private control: TaskControl | null = null;

  constructor(
    private readonly core: Core<Exports>,
    weights: Int16Array,
    private readonly tables: Tables,
  ) {
    const region = core.heap.reserve(weights.byteLength);
    region.view(Int16Array).set(weights);
    this.weights = region.address;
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
    const isHurried = timeMs < Infinity && pieceCount(request.position) > NEAR_THE_TABLES;
    this.reading = isHurried ? SPARINGLY : EAGERLY;
    const startedAt = performance.now();
    const rateMoves = (): void =>
      successorsOf(request.position).forEach(([, after]) => knownScore(after, this));
    await this.tables.fetchFor(rateMoves, control, timeMs);
    const notes = [...new Set([...preparation.notes, ...this.tables.takeNotes()])];
    return { ...preparation, notes, spentMs: preparation.spentMs + performance.now() - startedAt };
  }

  async begin(setup: SearchSetup, control: TaskControl): Promise<number> {
    const { core, helpers, room: lastRoom } = this;
    const room = this.prepareRoom(setup.tableBits, 1 + helpers);
    this.prepareWorkspaces(setup, room);
    const table = room.region.view(Int32Array).subarray(0, (BUCKET_BYTES / 4) << setup.tableBits);
    const staleBytes = setup.fresh ? table.byteLength : 0;
    const dirtyBytes = room === lastRoom ? staleBytes : room.region.dirtyBytes;
    const tableBits = await clearTable(table, setup.tableBits, control, dirtyBytes);
    this.generation = setup.fresh ? 0 : this.generation + 1;

    const settings = [
      this.weights,
      room.region.address,
      tableBits,
      this.generation,
      this.tablePieces,
      setup.earlier.length,
    ] as const;
    core.control = this.control = control;
    core.exports.attach(this.workspaces[0], ...settings);
    core.helpers.start(helpers, 'help', room.workspaces, ...settings);
    return tableBits;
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

  async fetchTables(): Promise<boolean> {
    return this.control !== null && this.tables.fetchWanted(this.control, this.reading);
  }

  lookUp({ mover, other, kings, side, quiet }: Child): number | null {
    const { probe, progress } = this.core.exports;
    return scoreOf((quiet > 0 ? progress : probe)(mover, other, kings, side));
  }

  rule({ mover, other, kings, side, quiet }: Child, ply: number, hurried = false): number | null {
    const plies = this.core.exports.rule(mover, other, kings, side, quiet, ply, hurried);
    return plies === STOPPED ? NaN : scoreOf(plies);
  }

  async end(): Promise<void> {
    await this.core.helpers.stop();
    this.room?.region.spare();
  }

  /** Keeps the last search's room, if it is still there and large enough. */
  private prepareRoom(tableBits: number, threads: number): Room {
    const { room } = this;
    const { exports, heap } = this.core;
    if (room?.region.hold() && room.tableBits >= tableBits && room.threads >= threads) return room;
    room?.region.free();
    const tableBytes = BUCKET_BYTES * 2 ** tableBits;
    const bytes = tableBytes + exports.workspacesBytes(threads);
    this.tables.memory.makeRoom(bytes);
    const region = heap.allocate(bytes);
    region.view(Int32Array).fill(0, tableBytes / 4, region.dirtyBytes / 4);
    const workspaces = exports.createWorkspaces(region.address + tableBytes, threads);
    return (this.room = { region, tableBits, threads, workspaces });
  }

  private prepareWorkspaces({ root, quiet, earlier, fresh }: SearchSetup, room: Room): void {
    const { exports, memory } = this.core;
    this.workspaces = Array.from({ length: 1 + this.helpers }, (_, thread) =>
      exports.workspaceOf(room.workspaces, thread),
    );
    this.tallies = this.workspaces.map((each) => new Float64Array(memory.buffer, each, 1).fill(0));
    for (const workspace of this.workspaces) {
      if (fresh) exports.forgetOrdering(workspace);
      exports.setRoot(workspace, root.mover, root.other, root.kings, root.side, quiet);
      earlier.forEach((board, index) => {
        exports.setEarlier(workspace, index + 1, board?.mover ?? 0, board?.other ?? 0);
      });
    }
  }
}
