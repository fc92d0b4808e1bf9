import { TOURNAMENT_BALLOTS } from '../../../games/checkers/rules/ballots.js';
import { sameBoard } from '../../../games/checkers/rules/board.js';
import type { CheckersPosition } from '../../../games/checkers/rules/position.js';
import { START } from '../../../games/checkers/rules/rules.js';
import { seededRandom, shuffled } from '../../../base/random.js';
import type { MatchGame } from '../../match/match-game.js';
import { HubContestant } from '../../../games/checkers/protocol/outside-engine.js';

export const checkersMatch: MatchGame<CheckersPosition> = {
  protocol: 'Hub',
  limits: ['time', 'depth', 'nodes'],
  example: '--b-command "./engine hub" --b-setup "set-param name=book value=false"',
  openings(start, seed) {
    if (!sameBoard(start, START)) return [{ start, moves: [] }];
    // The list is sorted by move, so a short match from its top would see only 9-13.
    return shuffled(TOURNAMENT_BALLOTS, seededRandom(seed)).map(({ moves }) => ({ start, moves }));
  },
  usualGames: 2 * TOURNAMENT_BALLOTS.length,
  contestantOf: (engine) => new HubContestant(engine),
};
