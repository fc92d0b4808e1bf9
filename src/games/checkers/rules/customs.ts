import type { Customs } from '../../../game/game.js';
import { BALLOT_PLIES, ballotOf, openingName } from './ballots.js';
import { sameBoard, squaresOf } from './board.js';
import type { CheckersPosition } from './position.js';
import { START } from './rules.js';

/** Of both sides together: the opening ends with the third exchange. */
const OPENING_PIECES = 20;
const ENDGAME_PIECES = 10;

const FREE_CHOICE = /\b(?:gayp|go.as.you.please|free.?style|unrestricted)\b/i;
const TWO_MOVE_BALLOT = /\b(?:2|two).move\b/i;

export const checkersCustoms: Customs<CheckersPosition> = {
  phase({ black, white }) {
    const pieces = squaresOf(black | white).length;
    if (pieces >= OPENING_PIECES) return 'opening';
    return pieces > ENDGAME_PIECES ? 'middlegame' : 'endgame';
  },
  opening: (start, moves) => (sameBoard(start, START) ? openingName(moves) : null),
  // Records seldom say that their opening was balloted, so any that could have been is taken to be.
  ballotPlies(start, moves, header) {
    if (!sameBoard(start, START) || FREE_CHOICE.test(header)) return 0;
    if (TWO_MOVE_BALLOT.test(header)) return 2;
    return ballotOf(moves)?.tournament ? BALLOT_PLIES : 0;
  },
};
