// The two analyses that survey moves: of those that a person chose, and of the first under the pie rule.
import type { Move } from '../../../game/game.js';
import { hex } from '../rules/game.js';
import type { HexPosition } from '../rules/position.js';
import type { HexAnalysis, SwapMap } from '../tasks.js';
import { findingsOf, type Candidate, type Findings } from './lines.js';
import { afterAnySwap, maySwap } from './pie.js';
import { runSurvey } from './survey.js';
import { distinctFirstMoves, swapMapOf, withBook } from './swap-map.js';
import type { TreeSearch } from './tree-search.js';

export interface Comparison extends Pick<HexAnalysis, 'limited' | 'swapMap'> {
  readonly findings: Findings;
}

/** Without `chosen` moves the board must be empty. `review` may end the search. */
export async function compareMoves(
  search: TreeSearch,
  position: HexPosition,
  { chosen, book }: { chosen?: readonly Move[]; book?: SwapMap },
  review: (sofar: () => Comparison) => boolean,
): Promise<Comparison> {
  const moves = chosen ?? distinctFirstMoves(position);
  const limited = chosen !== undefined && moves.length < hex.legalMoves(position).length;
  const unswapped = (tried: readonly Candidate[]): Candidate[] =>
    withBook(tried, moves, maySwap(position) ? undefined : book);
  const worth = (tried: readonly Candidate[]): Candidate[] =>
    unswapped(tried).map((each) => afterAnySwap(each, position));
  const compare = (tried: readonly Candidate[]): Comparison => ({
    findings: findingsOf(worth(tried), !limited && tried.length === moves.length),
    ...(chosen ? { limited } : { swapMap: swapMapOf(unswapped(tried), position) }),
  });
  const tried = await runSurvey(search, position, {
    moves,
    rank: (sofar) => worth(sofar).sort((a, b) => b.winRate - a.winRate),
    review: (sofar) => review(() => compare(sofar())),
  });
  return compare(tried);
}
