import { TOURNAMENT_BALLOTS } from '../../checkers/ballots.js';
import { sameBoard } from '../../checkers/board.js';
import type { CheckersPosition } from '../../checkers/position.js';
import { START } from '../../checkers/rules.js';
import { seededRandom, shuffled } from '../../game/random.js';
import type { MatchGame } from '../match/match-game.js';
import { HubPlayer } from './hub/player.js';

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
  outsidePlayer: (command, entrant) => new HubPlayer(command, entrant),
};
