// An engine's numbers in words, for the terminal and the pages alike.
import type { Line, Proof } from '../game/analysis.js';

/** `win in 7 plies`, `loss`, `draw`. */
export function describeProof({ result, plies }: Proof): string {
  if (plies === null || result === 'draw') return result;
  return `${result} in ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
}

/** `proven win`, `+0.42 (58%)` or `61%`. */
export function describeValue({ proven, score, winRate }: Line): string {
  if (proven) return `proven ${describeProof(proven)}`;
  const chance = `${Math.round(winRate * 100)}%`;
  if (score === undefined) return chance;
  return `${score > 0 ? '+' : ''}${(score / 100).toFixed(2)} (${chance})`;
}

/** Made on first use: loading the locale's data would slow the start of every command. */
let compact: Intl.NumberFormat | undefined;

/** `1.23M`. */
export function describeCount(count: number): string {
  compact ??= new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
  return compact.format(count);
}

/** `1.23M nodes in 0.41 s (3M a second)`. */
export function describeEffort({ nodes, ms }: { nodes: number; ms: number }): string {
  const speed = ms >= 1 ? ` (${describeCount((nodes / ms) * 1000)} a second)` : '';
  return `${describeCount(nodes)} nodes in ${(ms / 1000).toFixed(2)} s${speed}`;
}
