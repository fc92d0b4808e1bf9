// What was played in a position, and how it turned out.
import type { Move } from '../../game/game.js';
import type { StudiedGame } from '../games/studied-game.js';
import type { Results } from '../report.js';
import { movesByKey, type Visit } from './find.js';

/** Results are for the side to move. A game with no result counts in `games` alone. */
export interface ExploredMove extends Results {
  readonly move: Move;
}

export interface Exploration extends Results {
  /** Most played first. */
  readonly moves: readonly ExploredMove[];
}

function resultsOf(visits: readonly Visit[]): Results {
  const results = { games: visits.length, wins: 0, draws: 0, losses: 0 };
  for (const { game, mover } of visits) {
    if (game.winner === mover) results.wins++;
    else if (game.winner === 'draw') results.draws++;
    else if (game.winner !== null) results.losses++;
  }
  return results;
}

/** Of moves that are the same but for a symmetry, the one that most of the games wrote. */
function commonest(twins: readonly Move[], visits: readonly Visit[]): Move {
  if (twins.length === 1) return twins[0];
  const counts = twins.map((twin) => visits.reduce((sum, { move }) => sum + +(move === twin), 0));
  return twins[counts.indexOf(Math.max(...counts))];
}

/** `visits` are those of `position`. Each move is named as it would be played there. */
export function explore<Position>(
  studied: StudiedGame<Position>,
  position: Position,
  visits: readonly Visit[],
): Exploration {
  const legal = movesByKey(studied, position);
  const groups = new Map<number, Visit[]>();
  for (const visit of visits) {
    if (visit.move === null || legal.size === 0) continue;
    const group = groups.get(visit.leadsTo);
    if (group) group.push(visit);
    else groups.set(visit.leadsTo, [visit]);
  }
  // A record may hold what the board does not offer, such as a pass.
  const moves = [...groups].map(([key, group]) => ({
    move: commonest(legal.get(key) ?? [group[0].move!], group),
    ...resultsOf(group),
  }));
  return { ...resultsOf(visits), moves: moves.sort((one, other) => other.games - one.games) };
}
