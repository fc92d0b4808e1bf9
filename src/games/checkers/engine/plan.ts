// From a request to the limits of one search: its level, its time and its table.
import type { SearchOptions } from '../../../game/analysis.js';
import { budgetOf } from '../../../game/clock.js';
import { MAX_DEPTH, MAX_LEVEL } from '../../../base/limits.js';
import { BUCKET_BYTES } from './searcher.js';

export interface Plan {
  readonly depth: number;
  readonly nodes: number;
  /** When the search is cut off. */
  readonly timeMs: number;
  /** Under a clock: the time that an ordinary move should take. */
  readonly targetMs: number;
  /** The most by which chance may favour one move over another, in points. */
  readonly whim: number;
  readonly tables: number | undefined;
  readonly tableBits: number;
  /** The largest table that the request allows. */
  readonly mostTableBits: number;
}

/** Levels 1 to 9 look less far ahead, choose less carefully, and use no endgame tables. */
const LEVELS = [
  { depth: 1, whim: 300 },
  { depth: 1, whim: 120 },
  { depth: 2, whim: 80 },
  { depth: 3, whim: 55 },
  { depth: 4, whim: 35 },
  { depth: 5, whim: 22 },
  { depth: 7, whim: 12 },
  { depth: 10, whim: 6 },
  { depth: 14, whim: 0 },
];

const DEFAULT_TABLE_MB = 64;
const LEAST_TABLE_BITS = 10;
/** About how many buckets a search fills for each node and each millisecond. */
const BUCKETS_A_NODE = 0.25;
const BUCKETS_A_MS = 2000;

export function planSearch(options: SearchOptions): Plan {
  const { level = MAX_LEVEL, memoryMb = DEFAULT_TABLE_MB, threads = 1, nodes = Infinity } = options;
  const handicap = LEVELS.at(level - 1);
  const depth = Math.max(1, Math.min(options.depth ?? MAX_DEPTH, handicap?.depth ?? MAX_DEPTH));
  const { targetMs = Infinity, limitMs = Infinity } = options.clock ? budgetOf(options.clock) : {};
  const timeMs = Math.min(options.timeMs ?? Infinity, limitMs);

  // A short search gets a small table: it is cleared sooner, and stays in the processor's cache.
  const buckets = Math.min(
    nodes * BUCKETS_A_NODE,
    timeMs * threads * BUCKETS_A_MS,
    2 ** (6 + 0.7 * depth),
  );
  const mostTableBits = Math.floor(Math.log2((memoryMb * 2 ** 20) / BUCKET_BYTES));
  const neededBits = Math.max(Math.ceil(Math.log2(buckets)), LEAST_TABLE_BITS);
  return {
    depth,
    nodes,
    timeMs,
    targetMs,
    whim: handicap?.whim ?? 0,
    tables: handicap ? 0 : options.tables,
    tableBits: Math.min(neededBits, mostTableBits),
    mostTableBits,
  };
}
