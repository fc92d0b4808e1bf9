// Values and headers in the few characters that a board or a list has room for.
import type { Chances, Line, Proof } from '../../src/game/analysis.js';
import { opposedChances } from '../../src/game/chances.js';
import type { Side } from '../../src/game/game.js';
import type { RecordSummary } from '../../src/records/record.js';

const RESULTS = { win: 'Win', loss: 'Loss', draw: 'Draw' };

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** `Win in 7`, in plies; `Loss`; `Draw`. */
export function labelProof({ result, plies }: Proof): string {
  return plies === null || result === 'draw' ? RESULTS[result] : `${RESULTS[result]} in ${plies}`;
}

export function labelScore(score: number): string {
  const sign = score > 0 ? '+' : score < 0 ? '−' : '';
  return `${sign}${Math.abs(score / 100).toFixed(2)}`;
}

/** An estimate never reads 0% or 100%: those belong to proofs. */
export function estimatedPercent(winRate: number): number {
  return Math.min(99, Math.max(1, Math.round(winRate * 100)));
}

export function labelValue({ proven, score, winRate }: Line): string {
  if (proven) return labelProof(proven);
  return score === undefined ? `${estimatedPercent(winRate)}%` : labelScore(score);
}

/** The first side's expected result, given that of `side`. */
export function shareOfFirst(side: Side, winRate: number): number {
  return side === 'first' ? winRate : 1 - winRate;
}

/** The first side's chances, given those of `side`. */
export function chancesOfFirst(side: Side, chances: Chances): Chances {
  return side === 'first' ? chances : opposedChances(chances);
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : nouns}`;
}

/** `Tinsley – Hellman`, or nothing if neither player is named. */
export function pairing({ first, second }: RecordSummary): string {
  return first || second ? `${first || '?'} – ${second || '?'}` : '';
}

/** `1841` for `1841.??.??`. */
export function knownDate(date = ''): string {
  return date.replace(/[-./]?\?+/g, '');
}
