// The endgame tables of one engine: which slices it needs, and whether to load or to build them.
import type { AnalysisRequest } from '../../../game/analysis.js';
import type { BlobStore } from '../../../game/engine.js';
import { MAX_TABLE_PIECES } from '../../../base/limits.js';
import { MEGABYTE } from '../../../runtime/heap.js';
import type { Board } from '../rules/position.js';
import { SliceMemory, type Pace, type TableCore } from './core.js';
import {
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

/** A search from more pieces than this hardly ever meets the tables, so it does not wait for them. */
const SEARCH_REACH = 14;

/** The most that a timed search spends on loading and building. The next one carries on. */
const TIME_SHARE = 0.25;
/** Once the tables hold the position itself, they are worth more than any search. */
const TIME_SHARE_INSIDE = 0.8;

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

  constructor(
    private readonly core: TableCore,
    cache: BlobStore,
  ) {
    this.memory = new SliceMemory(core);
    this.store = new SliceStore(this.memory, cache);
  }

  /** Why the tables live in memory only, if they do. */
  get saveError(): string | null {
    return this.store.saveError;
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
   * the answer does not depend on what the cache held.
   */
  async prepare(request: Request, pace: Pace, timeMs = Infinity): Promise<Preparation> {
    const startedAt = performance.now();
    this.core.heap.budget = (request.memoryMb ?? Infinity) * MEGABYTE;
    if (usablePieces(request, MAX_TABLE_PIECES) === 0) {
      this.memory.holdOnly([]);
      return { pieces: 0, spentMs: 0, notes: [] };
    }
    const pieces = usablePieces(request, await this.builtPieces());
    const root = materialOf(request.position);
    const isInside = pieceCount(root) <= pieces;
    const limited = until(startedAt + timeMs * (isInside ? TIME_SHARE_INSIDE : TIME_SHARE), pace);

    const { slices, isComplete, tableMb } = shareMemory(root, pieces, request.memoryMb);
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

  /** Loads or builds every slice of up to `pieces`, and saves them. False if it was stopped. */
  async build(pieces: number, pace: Pace, onSlice?: (next: Material) => void): Promise<boolean> {
    this.store.saveError = null;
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
    this.metDamage = false;
    return notes;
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
