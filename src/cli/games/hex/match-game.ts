import { fairOpenings } from '../../../games/hex/rules/fair-openings.js';
import type { HexPosition } from '../../../games/hex/rules/position.js';
import type { MatchGame } from '../../match/match-game.js';
import { HtpContestant } from '../../../games/hex/protocol/outside-engine.js';

export const hexMatch: MatchGame<HexPosition> = {
  protocol: 'HTP',
  limits: ['time'],
  example: '--b-command mohex --b-setup "param_mohex max_time 0.5"',
  openings: (start, seed) => fairOpenings(start, seed).map((moves) => ({ start, moves })),
  usualGames: 100,
  contestantOf: (engine) => new HtpContestant(engine),
};
