// How much of its clock an engine spends on one move.
import type { Clock } from './analysis.js';

const USUAL_MOVES_TO_GO = 25;
/** Kept back for the journey of the answer to whoever holds the clock. */
const RESERVE_MS = 20;
/** A hard move may take this many times the usual, but no more than this share of the clock. */
const OVERRUN = 4;
const MOST_OF_CLOCK = 0.6;

export function budgetOf(clock: Clock): { targetMs: number; limitMs: number } {
  const { remainingMs, incrementMs = 0, movesToGo } = clock;
  const availableMs = Math.max(0, remainingMs - RESERVE_MS);
  const moves = Math.min(movesToGo || Infinity, USUAL_MOVES_TO_GO);
  const shareMs = availableMs / moves + incrementMs;
  const limitMs = Math.min(OVERRUN * shareMs, MOST_OF_CLOCK * availableMs);
  return { targetMs: Math.min(shareMs, limitMs), limitMs };
}
