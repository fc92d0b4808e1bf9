// An engine's numbers in words, for the terminal and the pages alike.
import type { Chances, Line, Proof } from '../game/analysis.js';

/** `win in 7 plies`, `loss`, `draw`. */
export function describeProof({ result, plies }: Proof): string {
  if (plies === null || result === 'draw') return result;
  return `${result} in ${plies} ${plies === 1 ? 'ply' : 'plies'}`;
}

/** `+0.42`, in men. */
export function describeScore(score: number): string {
  return `${score > 0 ? '+' : ''}${(score / 100).toFixed(2)}`;
}

/** Whole per cents that add up to 100. An estimated win or loss never reads 100. */
export function percentsOf(chances: Chances): Chances {
  const [win, loss] = [chances.win, chances.loss].map((chance) =>
    chance === 1 ? 100 : Math.min(99, Math.round(100 * chance)),
  );
  const draw = Math.max(0, 100 - win - loss);
  return { win, draw, loss: 100 - win - draw };
}

/** `win 18%, draw 80%, loss 2%`. */
export function describeChances(chances: Chances): string {
  const { win, draw, loss } = percentsOf(chances);
  return `win ${win}%, draw ${draw}%, loss ${loss}%`;
}

/** `proven win`, `+0.42 (win 18%, draw 80%, loss 2%)` or `61%`. */
export function describeValue({ proven, score, winRate, chances }: Line): string {
  if (proven) return `proven ${describeProof(proven)}`;
  const chance = chances ? describeChances(chances) : `${Math.round(winRate * 100)}%`;
  if (score === undefined) return chance;
  return `${describeScore(score)} (${chance})`;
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
