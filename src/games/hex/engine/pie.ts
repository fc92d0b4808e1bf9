// The pie rule: whether to swap, and which first move leaves the opponent no good choice.
import { seededRandom } from '../../../base/random.js';
import { hex, swapMove } from '../rules/game.js';
import { cellName, type HexPosition } from '../rules/position.js';
import { PROVEN_LOSS, PROVEN_WIN, readFindings, type Candidate, type Findings } from './lines.js';
import type { TreeSearch } from './tree-search.js';

/** Halving stops at this many first moves. */
const FINALISTS = 4;
const MOST_SIMULATIONS_A_TURN = 4096;

export function maySwap(position: HexPosition): boolean {
  return swapMove(position) !== null;
}

/** Between edges one cell apart the first stone ends the game, before anyone can swap. */
export function mayBeSwapped(position: HexPosition): boolean {
  const span = position.toMove === 'first' ? position.rows : position.columns;
  return position.swap && !maySwap(position) && span > 1;
}

/** Adds the swap, which gives the opponent this very position, to the moves of the board. */
export function withSwap({ candidates, proven }: Findings, position: HexPosition): Findings {
  const move = swapMove(position)!;
  const [best, ...others] = candidates;
  const swap: Candidate = {
    move,
    winRate: 1 - best.winRate,
    visits: best.visits,
    proven: proven && (proven.result === 'win' ? PROVEN_LOSS : PROVEN_WIN),
    pv: () => [move],
  };
  return {
    candidates: swap.winRate > best.winRate ? [swap, best, ...others] : [best, swap, ...others],
    proven: proven && PROVEN_WIN,
  };
}

/** Searches the position after a first move, for the player who made it. */
async function tryOpening(
  search: TreeSearch,
  position: HexPosition,
  cell: number,
  simulations: number,
  earlierVisits: number,
): Promise<Candidate> {
  const move = cellName(position.columns, cell);
  const after = hex.play(position, move);
  const before = search.nodes;
  search.setRoot(after, 'network');
  await search.grow(simulations);
  const [reply] = withSwap(readFindings(search.tree, after), after).candidates;
  const pv = [move, ...reply.pv()];
  const visits = earlierVisits + search.nodes - before;
  return {
    move,
    winRate: 1 - reply.winRate,
    visits,
    proven: reply.proven && PROVEN_LOSS,
    pv: () => pv,
  };
}

/**
 * Finds the fairest first move by successive halving: every move gets a short search, the fairer
 * half a longer one, and so on. `review` sees the findings as they change, and may end the search.
 */
export async function findFairOpening(
  search: TreeSearch,
  position: HexPosition,
  review: (findings: () => Findings) => boolean,
): Promise<Findings> {
  // Half of the cells mirror the others. The order is random, as the limit may leave some untried.
  const random = seededRandom(search.seed);
  const { length } = position.cells;
  const draws = Array.from({ length: Math.ceil(length / 2) }, random);
  let alive = [...draws.keys()].sort((a, b) => draws[a] - draws[b]);
  const dropped: number[] = [];
  const tried = new Map<number, Candidate>();
  const ranked = (): number[] =>
    alive
      .filter((cell) => tried.has(cell))
      .sort((a, b) => {
        const [first, second] = [tried.get(a)!, tried.get(b)!];
        return second.winRate - first.winRate || second.visits - first.visits;
      });
  const findings = (): Findings => {
    const candidates = [...ranked(), ...dropped].map((cell) => tried.get(cell)!);
    const lost = candidates.filter(({ proven }) => proven).length === draws.length;
    return { candidates, proven: lost ? PROVEN_LOSS : null };
  };

  for (let simulations = 2; ; simulations = Math.min(4 * simulations, MOST_SIMULATIONS_A_TURN)) {
    for (const cell of alive) {
      const visits = tried.get(cell)?.visits ?? 0;
      tried.set(cell, await tryOpening(search, position, cell, simulations, visits));
      if (search.spent || !review(findings)) return findings();
    }
    alive = ranked();
    if (alive.every((cell) => tried.get(cell)!.proven)) return findings();
    dropped.unshift(...alive.splice(Math.max(FINALISTS, Math.ceil(alive.length / 2))));
  }
}
