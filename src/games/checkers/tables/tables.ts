// The endgame tables of one engine: which slices it needs, and whether to load or to build them.
import type { AnalysisRequest } from '../../../game/analysis.js';
import type { BlobStore } from '../../../game/engine.js';
import { ResourceError } from '../../../base/errors.js';
import { MAX_TABLE_PIECES } from '../../../base/limits.js';
import { MEGABYTE } from '../../../runtime/heap.js';
import { toBitboards } from '../engine/bitboards.js';
import type { Board, CheckersPosition } from '../rules/position.js';
import { UNREADABLE } from './blocks/files.js';
import { BlockReader } from './blocks/reader.js';
import { SliceMemory, type Pace, type TableCore } from './core.js';
import {
  EXACT_PIECES,
  FIRST_USE_PIECES,
  materialOf,
  materialsUpTo,
  nameOf,
  pairOf,
  pieceCount,
  reachableFrom,
  type Material,
} from './material.js';
import { shareMemory } from './share.js';
import { SliceStore, type Loading } from './store.js';
import { UNKNOWN } from './values.js';

/** A search from more pieces than this hardly ever meets the tables, so it does not wait for them. */
const SEARCH_REACH = 14;

/** The most that a timed search spends on loading and building. The next one carries on. */
const TIME_SHARE = 0.25;
/** Once the tables hold the position itself, they are worth more than any search. */
const TIME_SHARE_INSIDE = 0.8;
const TIME_SHARE_ROOT = 0.5;

/** After how many misses a block is read, and for what share of a search's time at most. */
export const EAGERLY = { misses: 1, timeShare: TIME_SHARE };
/** Reading a block costs a thousand nodes or more, and a search from afar needs most of them seldom. */
export const SPARINGLY = { misses: 32, timeShare: 0.1 };

type Request = Pick<AnalysisRequest<Board>, 'position' | 'tables' | 'memoryMb'>;

export interface Preparation {
  /** The search may probe positions of up to this many pieces. */
  readonly pieces: number;
  /** What the slices leave of the request's cap on memory, if they take any. */
  readonly tableMb?: number;
  readonly spentMs: number;
  readonly notes: string[];
}

function until(deadline: number, pace: Pace): Pace {
  return {
    interrupted: () => pace.interrupted() || performance.now() >= deadline,
    resume: async () => (await pace.resume()) && performance.now() < deadline,
  };
}

export class Tables {
  readonly memory: SliceMemory;
  private readonly store: SliceStore;
  private built = FIRST_USE_PIECES;
  private metDamage = false;
  /** The search's time, and how much of it has gone to reading blocks. */
  private timeMs = Infinity;
  private readingMs = 0;
  private reader: BlockReader | null = null;

  constructor(
    readonly core: TableCore,
    private readonly cache: BlobStore,
  ) {
    this.memory = new SliceMemory(core);
    this.store = new SliceStore(this.memory, cache);
  }

  /** Why the tables live in memory only, if they do. */
  get saveError(): string | null {
    return this.store.saveError;
  }

  /** The compressed tables cost nothing until this is called. */
  blockReader(): BlockReader {
    return (this.reader ??= new BlockReader(this.core, this.cache));
  }

  /** The most pieces that need no asking: those built on first use, or by a finished `build`. */
  async builtPieces(): Promise<number> {
    // Another process may have built more since the last call.
    while (this.built < MAX_TABLE_PIECES && (await this.store.isMarked(this.built + 1))) {
      this.built++;
    }
    return this.built;
  }

  /** Whether `prepare` has nothing to load or build. */
  isReady(request: Request): boolean {
    const pieces = usablePieces(request, this.built);
    const { slices } = shareMemory(materialOf(request.position), pieces, request.memoryMb);
    return slices.every((material) => this.memory.has(material));
  }

  /**
   * Gets the slices that a search can reach. Without `timeMs` it waits for all of them, so that
   * the answer does not depend on what the cache held. Blocks are left to `fetchWanted`.
   */
  async prepare(request: Request, pace: Pace, timeMs = Infinity): Promise<Preparation> {
    const startedAt = performance.now();
    this.timeMs = timeMs;
    this.readingMs = 0;
    this.core.heap.budget = (request.memoryMb ?? Infinity) * MEGABYTE;
    if (usablePieces(request, MAX_TABLE_PIECES) === 0) {
      this.memory.holdOnly([]);
      this.closeBlocks(request);
      return { pieces: 0, spentMs: 0, notes: [] };
    }
    const pieces = usablePieces(request, await this.builtPieces());
    const root = materialOf(request.position);
    const isInside = pieceCount(root) <= Math.min(pieces, EXACT_PIECES);
    const limited = until(startedAt + timeMs * (isInside ? TIME_SHARE_INSIDE : TIME_SHARE), pace);

    const { slices, isComplete, tableMb, blocksMb } = shareMemory(root, pieces, request.memoryMb);
    if (blocksMb > 0) this.blockReader().begin(pieces, blocksMb * MEGABYTE, timeMs === Infinity);
    else this.closeBlocks(request);
    this.memory.holdOnly(slices);
    // The root's own slices come first: they give its result, should time run out for the rest.
    if (slices.some((material) => nameOf(material) === nameOf(root)))
      await this.load(root, limited);
    await this.obtainAll(slices, limited);
    // A slice that had to be built has brought in all that it leads to.
    this.memory.holdOnly(slices);

    const notes = this.takeNotes();
    if ((request.tables ?? 0) > pieces) {
      notes.push(`The endgame tables are built for ${pieces} pieces only.`);
    }
    if (!isComplete) notes.push(`Only some of the endgame tables fit in ${request.memoryMb} MB.`);
    return { pieces, tableMb, spentMs: performance.now() - startedAt, notes };
  }

  /** Reads the blocks that probes have missed, while room and time last. True if there are new ones. */
  async fetchWanted(pace: Pace, { misses, timeShare } = EAGERLY): Promise<boolean> {
    if (!this.reader?.pieces) return false;
    const startedAt = performance.now();
    const limited = until(startedAt + this.timeMs * timeShare - this.readingMs, pace);
    const hasOpened = await this.reader.fetchWanted(limited, misses);
    this.readingMs += performance.now() - startedAt;
    return hasOpened;
  }

  /** Asks `question`, which probes, until it misses no block; in at most half of a search's `timeMs`. */
  async fetchFor(question: () => void, pace: Pace, timeMs = Infinity): Promise<void> {
    if (!this.reader?.pieces) return;
    const limited = until(performance.now() + timeMs * TIME_SHARE_ROOT, pace);
    do question();
    while (await this.reader.fetchWanted(limited, 1, Infinity));
  }

  /**
   * What the core's `probe` says of the position, or after a king's step its `progress`, so that of
   * two moves the lower is the faster. It loads what it needs. `null` if it was stopped.
   */
  async lookUp(position: CheckersPosition, pace: Pace): Promise<number | null> {
    const { probe, progress } = this.core.exports;
    const { mover, other, kings, side } = toBitboards(position);
    const material = materialOf(position);
    if (pieceCount(material) <= EXACT_PIECES && !(await this.obtain(material, pace))) return null;
    const ask = (): number =>
      (position.history.length > 0 ? progress : probe)(mover, other, kings, side);
    await this.fetchFor(ask, pace);
    const plies = ask();
    if (plies !== UNKNOWN) return plies;
    if (await pace.resume()) throw new ResourceError(UNREADABLE);
    return null;
  }

  /** Says that the compressed tables of up to `pieces` are saved. */
  async markBlocks(pieces: number): Promise<void> {
    await this.store.mark(pieces);
    if (!this.saveError) this.built = Math.max(this.built, pieces);
  }

  /** Loads or builds every exact slice of up to `pieces`, and saves them. False if it was stopped. */
  async build(pieces: number, pace: Pace, onSlice?: (next: Material) => void): Promise<boolean> {
    this.store.saveError = null;
    pieces = Math.min(pieces, EXACT_PIECES);
    for (const material of materialsUpTo(pieces)) {
      if (!this.memory.has(material)) onSlice?.(material);
      if (!(await this.obtain(material, pace))) return false;
    }
    if (!(await this.store.flush(pace))) return false;
    for (let each = FIRST_USE_PIECES + 1; each <= pieces; each++) await this.store.mark(each);
    this.built = Math.max(this.built, pieces);
    return true;
  }

  /** Puts a slice in memory, from the cache or else by building it. False if it was stopped. */
  async obtain(material: Material, pace: Pace): Promise<boolean> {
    const loading = await this.load(material, pace);
    if (loading === 'loaded' || loading === 'stopped') return loading === 'loaded';

    const pair = pairOf(material).map(nameOf);
    const reachable = reachableFrom(material, pieceCount(material));
    const earlier = reachable.filter((each) => !pair.includes(nameOf(each)));
    if (!(await this.obtainAll(earlier, pace))) return false;
    this.store.discard(material);
    if (!(await this.memory.solve(material, pace))) return false;
    this.store.enqueue(material);
    return this.store.flush(pace);
  }

  /** What a person should know of the work since the last call. */
  takeNotes(): string[] {
    const notes = [];
    if (this.metDamage) notes.push('A damaged endgame table was found; it is built anew.');
    if (this.saveError) notes.push(`The endgame tables are in memory only: ${this.saveError}.`);
    if (this.reader?.unreadable.size) notes.push(`Some answers are lacking, since ${UNREADABLE}.`);
    this.metDamage = false;
    return notes;
  }

  /** Under a cap, blocks that are not used give their room back. */
  private closeBlocks({ memoryMb }: Request): void {
    this.reader?.begin(0, memoryMb === undefined ? Infinity : 0);
  }

  private async obtainAll(materials: readonly Material[], pace: Pace): Promise<boolean> {
    for (const material of materials) {
      if (!this.memory.hold(material) && !(await this.obtain(material, pace))) return false;
    }
    return this.store.flush(pace);
  }

  /** A slice is published only with its twin, since building either one rewrites both. */
  private async load(material: Material, pace: Pace): Promise<Loading> {
    if (this.memory.hold(material)) return 'loaded';
    if (this.memory.isUnfinished(material)) return 'missing';
    const pair = pairOf(material);
    for (const each of pair) {
      const loading = await this.store.load(each, pace);
      this.metDamage ||= loading === 'damaged';
      if (loading !== 'loaded') return loading;
    }
    for (const each of pair) this.memory.publish(each);
    return 'loaded';
  }
}

function usablePieces({ position, tables = MAX_TABLE_PIECES }: Request, built: number): number {
  return pieceCount(materialOf(position)) > SEARCH_REACH ? 0 : Math.min(tables, built);
}
