// What Hub's `info` tells of a search.
import type { Analysis } from '../../../game/analysis.js';
import { formatHubMove } from './notation.js';

const SCORE_OF_A_MAN = 100;

export function infoOf({
  lines: [best],
  depth,
  nodes,
  ms,
}: Analysis): Record<string, string | number> {
  return {
    depth,
    score: ((best.score ?? 0) / SCORE_OF_A_MAN).toFixed(2),
    nodes,
    time: (ms / 1000).toFixed(3),
    // Millions of nodes a second.
    nps: (nodes / Math.max(ms, 1) / 1000).toFixed(1),
    pv: best.pv.map(formatHubMove).join(' '),
  };
}
