// From a request to the limits of one search: its level, its time and its table.
import { MAX_DEPTH, MAX_LEVEL } from '../../../base/limits.js';
import type { SearchOptions } from '../../../game/analysis.js';
import { budgetOf } from '../../../game/clock.js';
import { BUCKET_BYTES } from './wasm/searcher.js';

export interface Handicap {
  readonly depth: number;
  /** The most by which chance may favour one move over another, in points. */
  readonly whim: number;
  /** A win or a loss that is more plies away than this seems a mere advantage. */
  readonly sight: number;
}

export interface Plan {
  readonly depth: number;
  readonly nodes: number;
  /** When the search is cut off. */
  readonly timeMs: number;
  /** Under a clock: the time that an ordinary move should take. */
  readonly targetMs: number;
  readonly handicap: Handicap | undefined;
  readonly memoryMb: number;
  readonly tableBits: number;
  /** The largest table that the request allows. */
  readonly mostTableBits: number;
}

/** Levels 1 to 9. Even the first completes its own row and stops a four. */
const LEVELS: readonly Handicap[] = [
  { depth: 1, whim: 4000, sight: 2 },
  { depth: 1, whim: 1600, sight: 3 },
  { depth: 1, whim: 900, sight: 4 },
  { depth: 1, whim: 500, sight: 6 },
  { depth: 2, whim: 300, sight: 8 },
  { depth: 3, whim: 160, sight: 12 },
  { depth: 4, whim: 80, sight: Infinity },
  { depth: 7, whim: 30, sight: Infinity },
  { depth: 11, whim: 0, sight: Infinity },
];

const DEFAULT_TABLE_MB = 64;
const LEAST_TABLE_BITS = 10;
/** About how many buckets a search fills for each node and each millisecond. */
const BUCKETS_A_NODE = 0.25;
const BUCKETS_A_MS = 400;

export function planSearch(options: SearchOptions): Plan {
  const { level = MAX_LEVEL, memoryMb = DEFAULT_TABLE_MB, threads = 1, nodes = Infinity } = options;
  const handicap = LEVELS.at(level - 1);
  const depth = Math.max(1, Math.min(options.depth ?? Infinity, handicap?.depth ?? Infinity));
  const { targetMs = Infinity, limitMs = Infinity } = options.clock ? budgetOf(options.clock) : {};
  const timeMs = Math.min(options.timeMs ?? Infinity, limitMs);

  // A short search gets a small table: it is cleared sooner, and stays in the processor's cache.
  const buckets = Math.min(
    nodes * BUCKETS_A_NODE,
    timeMs * threads * BUCKETS_A_MS,
    2 ** (8 + Math.min(depth, MAX_DEPTH)),
  );
  const mostTableBits = Math.floor(Math.log2((memoryMb * 2 ** 20) / BUCKET_BYTES));
  const neededBits = Math.max(Math.ceil(Math.log2(buckets)), LEAST_TABLE_BITS);
  const tableBits = Math.min(neededBits, mostTableBits);
  return { depth, nodes, timeMs, targetMs, handicap, memoryMb, tableBits, mostTableBits };
}
