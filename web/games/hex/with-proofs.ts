import type { Line } from '../../../src/game/analysis.js';
import type { Move, Side } from '../../../src/game/game.js';
import { solvedLine } from '../../../src/game/solved.js';
import type { HexAnalysis, Solution } from '../../../src/games/hex/tasks.js';
import { SIDES } from './marks.js';

/** The search's analysis, with what the solver has proven in place of its estimates. */
export function withProofs(
  analysis: HexAnalysis | null,
  { winner, bestMove, decided = {}, nodes, ms }: Solution,
  toMove: Side,
): HexAnalysis | null {
  if (!winner || !bestMove) return analysis;
  const result = SIDES[winner] === toMove ? 'win' : 'loss';
  const resultOf = (move: Move): 'win' | 'loss' | undefined =>
    result === 'loss' || move === bestMove ? result : decided[move];
  const prove = (line: Line): Line => {
    const known = resultOf(line.move);
    return known && !line.proven ? solvedLine(line.pv, { result: known, plies: null }) : line;
  };

  const searched = (analysis?.lines ?? []).map(prove);
  const best =
    searched.find(({ proven }) => proven?.result === result) ??
    solvedLine([bestMove], { result, plies: null });
  return {
    depth: 0,
    nodes,
    ms,
    moves: [],
    ...analysis,
    bestMove: best.move,
    lines: [best, ...searched.filter(({ move }) => move !== best.move)],
    proven: best.proven,
  };
}
