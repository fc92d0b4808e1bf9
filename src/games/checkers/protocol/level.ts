import { InputError } from '../../../base/errors.js';
import { MAX_DEPTH } from '../../../base/limits.js';
import { parseSecondsAsMs, parseTimeLeft, parseWhole } from '../../../base/values.js';
import type { Clock, Limits } from '../../../game/analysis.js';
import { hasLimit } from '../../../game/protocol.js';
import type { HubLine } from './notation.js';

/** What Hub's `level` sets. With no field, a search goes on until `stop`. */
export interface Level extends Limits {
  readonly clock?: Clock;
}

type Values = HubLine['values'];

function countIn(values: Values, name: string, least: number): number | undefined {
  const text = values.get(name);
  return text === undefined ? text : parseWhole(name, text, least, Number.MAX_SAFE_INTEGER);
}

function clockIn(values: Values): Clock | undefined {
  if (!values.has('time')) return undefined;
  const timeMs = parseTimeLeft('time', values.get('time'));
  if (timeMs < 0) return { remainingMs: 0 };
  const incrementMs = parseSecondsAsMs('inc', values.get('inc') ?? '0');
  return {
    // Hub adds the increment before a move, so at least that much is always left.
    remainingMs: Math.max(timeMs, incrementMs),
    incrementMs,
    movesToGo: countIn(values, 'moves', 0) || undefined,
  };
}

/** `null` for a level that has only arguments which we do not know, and so must ignore. */
export function parseLevel(values: Values): Level | null {
  if (values.size === 0)
    throw new InputError('level takes depth, nodes, move-time, time or infinite');
  if (values.has('infinite')) return {};
  const depth = countIn(values, 'depth', 1);
  const moveTime = values.get('move-time');
  const level = {
    depth: depth && Math.min(depth, MAX_DEPTH),
    nodes: countIn(values, 'nodes', 1),
    timeMs: moveTime === undefined ? moveTime : Math.max(0, parseTimeLeft('move-time', moveTime)),
    clock: clockIn(values),
  };
  return hasLimit(level) ? level : null;
}
