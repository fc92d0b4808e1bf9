// What Hub's `info` tells of a search.
import type { Analysis } from '../../../game/analysis.js';
import { isDecided, pliesOf } from '../engine/scores.js';
import { formatHubMove } from './notation.js';

const SCORE_OF_A_MAN = 100;
/** Hub's scores are in men. As in Scan, a win in n plies is 100 − n/100, and an estimate below 90. */
const WIN = 10_000;
const LONGEST_WIN = 1000;

export function formatHubScore(score: number): string {
  const size = isDecided(score)
    ? WIN - Math.max(1, pliesOf(score))
    : Math.min(Math.abs(score), WIN - LONGEST_WIN - 1);
  return ((Math.sign(score) * size) / SCORE_OF_A_MAN).toFixed(2);
}

export function infoOf({
  lines: [best],
  depth,
  nodes,
  ms,
}: Analysis): Record<string, string | number> {
  return {
    depth,
    score: formatHubScore(best.score ?? 0),
    nodes,
    time: (ms / 1000).toFixed(3),
    // Millions of nodes a second.
    nps: (nodes / Math.max(ms, 1) / 1000).toFixed(1),
    pv: best.pv.map(formatHubMove).join(' '),
  };
}
