import { checkersFormats } from '../../games/checkers/records/formats.js';
import { ballotOf } from '../../games/checkers/rules/ballots.js';
import { sameBoard } from '../../games/checkers/rules/board.js';
import { checkers } from '../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../games/checkers/rules/position.js';
import type { TasksOf } from '../../worker/registry.js';
import { checkersMaterial } from './checkers-material.js';
import { keyOfWords } from './key.js';
import type { StudiedGame } from './studied-game.js';

const OPENING_PLIES = 3;
const WINNERS = new Map([
  ['1-0', 'first'],
  ['0-1', 'second'],
  ['1/2-1/2', 'draw'],
] as const);

/** Few draws can be proved, so a move also counts as no win while it promises no more than this. */
const NO_WIN = 0.6;

export const studiedCheckers: StudiedGame<CheckersPosition, TasksOf<'checkers'>> = {
  game: checkers,
  formats: checkersFormats,
  material: checkersMaterial,

  keyOf: ({ black, white, kings, toMove }) =>
    keyOfWords([black, white, kings, toMove === 'first' ? 0 : 1]),

  isSetUp: (position) => !sameBoard(position, checkers.start()),

  /** `10-15 21-17 9-13 Tyne`. */
  openingOf: (_, moves) =>
    [...moves.slice(0, OPENING_PLIES), ballotOf(moves)?.name ?? ''].join(' ').trim(),

  winnerOf: (result) => WINNERS.get(result as never) ?? null,

  async soleWin(engine, position, options) {
    const [best, next] = (await engine.analyse(position, { ...options, lines: 2 })).lines;
    return best?.proven?.result === 'win' && next && next.winRate <= NO_WIN ? best.move : null;
  },
};
