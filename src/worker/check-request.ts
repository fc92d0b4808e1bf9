// The cores trust their input, so the fields that all tasks share are checked here, once.
import type { AnalysisRequest, Clock } from '../game/analysis.js';
import { InputError, messageOf, quote, requireInteger } from '../base/errors.js';
import type { Game } from '../game/game.js';
import {
  MAX_DEPTH,
  MAX_LEVEL,
  MAX_LINES,
  MAX_MEMORY_MB,
  MAX_SEED,
  MAX_THREADS,
} from '../base/limits.js';

const RANGES = {
  depth: [0, MAX_DEPTH],
  nodes: [1, Number.MAX_SAFE_INTEGER],
  lines: [1, MAX_LINES],
  threads: [1, MAX_THREADS],
  seed: [0, MAX_SEED],
  memoryMb: [1, MAX_MEMORY_MB],
  level: [1, MAX_LEVEL],
} as const;

function checkTime(name: string, value: unknown): void {
  if (typeof value === 'number' && value >= 0) return;
  throw new InputError(`${name} must be 0 or more milliseconds, not ${quote(String(value))}`);
}

function checkClock({ remainingMs, incrementMs = 0, movesToGo = 0 }: Clock): void {
  checkTime('clock.remainingMs', remainingMs);
  checkTime('clock.incrementMs', incrementMs);
  requireInteger('clock.movesToGo', movesToGo, 0, Number.MAX_SAFE_INTEGER);
}

export function checkRequest(game: Game, request: unknown): void {
  const fields = (request ?? {}) as Partial<AnalysisRequest<unknown>>;
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value = fields[name as keyof typeof RANGES];
    if (value !== undefined) requireInteger(name, value, least, most);
  }
  if (fields.timeMs !== undefined) checkTime('timeMs', fields.timeMs);
  if (fields.clock) checkClock(fields.clock);
  if (!('position' in fields)) return;
  try {
    game.checkPosition(fields.position);
  } catch (error) {
    const cause = error instanceof InputError ? `: ${messageOf(error)}` : '';
    throw new InputError(`that is not a ${game.title} position${cause}`);
  }
}
