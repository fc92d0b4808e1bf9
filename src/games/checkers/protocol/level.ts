import type { Clock, Limits } from '../../../game/analysis.js';
import { InputError } from '../../../base/errors.js';
import { MAX_DEPTH } from '../../../base/limits.js';
import { parseSecondsAsMs, parseWhole } from '../../../base/values.js';
import { hasLimit } from '../../../game/protocol.js';

/** What Hub's `level` sets. With no field, a search goes on until `stop`. */
export interface Level extends Limits {
  readonly clock?: Clock;
}

export function parseLevel(values: ReadonlyMap<string, string>): Level {
  if (values.has('infinite')) return {};
  const time = (name: string): number | undefined =>
    values.has(name) ? parseSecondsAsMs(name, values.get(name)) : undefined;
  const count = (name: string, least: number): number | undefined =>
    values.has(name)
      ? parseWhole(name, values.get(name) ?? '', least, Number.MAX_SAFE_INTEGER)
      : undefined;

  const [depth, remainingMs, incrementMs] = [count('depth', 1), time('time'), time('inc')];
  const level = {
    depth: depth && Math.min(depth, MAX_DEPTH),
    nodes: count('nodes', 1),
    timeMs: time('move-time'),
    clock:
      remainingMs === undefined
        ? undefined
        : {
            // Hub adds the increment before a move, so at least that much is always left.
            remainingMs: Math.max(remainingMs, incrementMs ?? 0),
            incrementMs,
            movesToGo: count('moves', 0) || undefined,
          },
  };
  if (hasLimit(level)) return level;
  throw new InputError('level takes depth, nodes, move-time, time or infinite');
}
