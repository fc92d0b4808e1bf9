// A search of some moves one by one, each from the position that it leads to. Unlike a search from
// the root it gives every move a win rate, and it can seek other things than the highest.
import { seededRandom, shuffled } from '../../../base/random.js';
import type { Proof } from '../../../game/analysis.js';
import type { Move } from '../../../game/game.js';
import { hex } from '../rules/game.js';
import type { HexPosition } from '../rules/position.js';
import { contrary, readFindings, type Candidate } from './lines.js';
import type { TreeSearch } from './tree-search.js';
import { visitsOf } from './tree.js';

/** Each round is this many times as long as the last. */
const GROWTH = 2;
/** The move in this place, counting from 0, gets half the simulations of the first. */
const HALVING_RANK = 2;
/** In a shorter search, connections and the solver would take most of the time. */
const LEAST_TO_PROVE = 256;
/** On a board of no more cells they are quick, and soon succeed. */
const PROVABLE_CELLS = 36;
/** Simulations between two reviews. */
const STRIDE = 256;

export interface Survey {
  readonly moves: readonly Move[];
  /** The moves that have been tried, those that deserve the most simulations first. */
  rank(tried: readonly Candidate[]): readonly Candidate[];
  /** Sees the moves as they change, and may end the survey. */
  review(tried: () => Candidate[]): boolean;
}

/** What the tree, whose root is the position `after` a move, says of that move. */
function readMove(search: TreeSearch, move: Move, after: HexPosition): Candidate {
  const { candidates, proven } = readFindings(search, after);
  const pv = [move, ...candidates[0].pv()];
  const visits = 1 + visitsOf(search.tree.view([])!);
  return {
    move,
    winRate: 1 - candidates[0].winRate,
    visits,
    proven: contrary(proven),
    pv: () => pv,
  };
}

/** Searches a move until it has `goal` visits, and yields what is known after each stride. */
async function* tryMove(
  search: TreeSearch,
  position: HexPosition,
  move: Move,
  goal: number,
): AsyncGenerator<Candidate> {
  const after = hex.play(position, move);
  if (hex.outcome(after)) {
    const proven: Proof = { result: 'win', plies: 1 };
    return yield { move, winRate: 1, visits: 0, proven, pv: () => [move] };
  }
  const proves = goal >= LEAST_TO_PROVE || after.cells.length <= PROVABLE_CELLS;
  search.setRoot(after, proves ? undefined : 'network');
  const root = search.tree.view([]);
  let missing = Math.max(1, goal - (root ? 1 + visitsOf(root) : 0));
  for (let open = true; open && missing > 0; missing -= STRIDE) {
    open = await search.grow(Math.min(missing, STRIDE));
    yield readMove(search, move, after);
  }
}

/** Goes round the moves until a limit is met or all are proven. It ignores the pie rule. */
export async function runSurvey(
  search: TreeSearch,
  position: HexPosition,
  { moves, rank, review }: Survey,
): Promise<Candidate[]> {
  const tried = new Map<Move, Candidate>();
  const all = (): Candidate[] => [...tried.values()];
  // The first round is in random order, as the limit may leave some moves untried.
  let open = shuffled([...moves], seededRandom(search.seed));
  for (let most = 1; open.length > 0; most *= GROWTH) {
    for (const [place, move] of open.entries()) {
      const goal = Math.ceil((most * HALVING_RANK) / (HALVING_RANK + place));
      const known = tried.get(move)?.visits ?? 0;
      if (goal <= known) continue;
      for await (const found of tryMove(search, position, move, goal)) {
        // A tree that was dropped from the memory must first catch up.
        if (found.proven || found.visits >= known) tried.set(move, found);
        if (search.spent || !review(all)) return all();
      }
    }
    open = rank(all())
      .map(({ move }) => move)
      .filter((move) => !tried.get(move)!.proven);
  }
  return all();
}
