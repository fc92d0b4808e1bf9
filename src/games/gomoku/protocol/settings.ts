// What a manager's `INFO` lines say, and the search that follows from them.
import { InputError, quote } from '../../../base/errors.js';
import { MAX_MEMORY_MB, MAX_TIMEOUT_MS } from '../../../base/limits.js';
import type { SearchOptions } from '../../../game/analysis.js';
import { DEFAULT_LIMITS, hasLimit, shouldReuse } from '../../../game/protocol.js';
import { isExactByFlags } from '../records/variants.js';
import { UNLIMITED } from './notation.js';

const KEYS = ['timeout_turn', 'timeout_match', 'time_left', 'max_memory', 'rule'] as const;
type Key = (typeof KEYS)[number];

/** Kept back from a turn's time for the answer's way to the manager: a tenth, up to this. */
const RESERVE_MS = 100;
/** What the process needs besides the table. */
const RUNTIME_MB = 128;

export class Settings {
  private readonly told = new Map<string, string>();

  /** `search` and `exact` hold until the manager says otherwise. */
  constructor(
    private readonly search: SearchOptions,
    private readonly exact: boolean,
  ) {}

  /** A manager reads no answer to `INFO`, so a bad value is reported when it is needed. */
  tell(key: string, value: string): void {
    if (KEYS.includes(key as Key)) this.told.set(key, value);
  }

  get isExact(): boolean {
    const rule = this.number('rule');
    return rule === undefined ? this.exact : isExactByFlags(rule);
  }

  get options(): SearchOptions {
    const { search } = this;
    const turn = this.number('timeout_turn');
    const match = this.number('timeout_match');
    const left = match === 0 ? UNLIMITED : (this.number('time_left') ?? match ?? UNLIMITED);
    const memory = this.number('max_memory');
    const usualMs = hasLimit(search) || left < UNLIMITED ? search.timeMs : DEFAULT_LIMITS.timeMs;
    const turnMs = Math.min(Math.max(turn ?? 0, 0), MAX_TIMEOUT_MS);
    const spareMb = Math.floor((memory ?? 0) / 2 ** 20) - RUNTIME_MB;
    return {
      ...search,
      ...(turn === undefined && { timeMs: usualMs }),
      ...(turnMs > 0 && { timeMs: turnMs - Math.min(turnMs / 10, RESERVE_MS) }),
      ...(turn !== undefined && turnMs === 0 && { depth: 1 }),
      ...(memory && { memoryMb: Math.min(Math.max(spareMb, 1), search.memoryMb ?? MAX_MEMORY_MB) }),
      // Under a clock, however long, a forced move is played at once.
      clock: { remainingMs: Math.min(Math.max(left, 0), UNLIMITED) },
      reuse: shouldReuse(search),
    };
  }

  private number(key: Key): number | undefined {
    const text = this.told.get(key);
    if (text === undefined) return undefined;
    if (/^-?\d+$/.test(text)) return Number(text);
    throw new InputError(`INFO ${key} must be a whole number, not ${quote(text)}`);
  }
}
