import { checkersFormats } from '../../games/checkers/records/formats.js';
import { sameBoard } from '../../games/checkers/rules/board.js';
import { checkers } from '../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../games/checkers/rules/position.js';
import type { TasksOf } from '../../worker/registry.js';
import { checkersMaterial } from './checkers-material.js';
import { keyOfWords } from './key.js';
import type { StudiedGame } from './studied-game.js';

/** Few draws can be proved, so a move also counts as no win while it promises no more than this. */
const NO_WIN = 0.6;

export const studiedCheckers: StudiedGame<CheckersPosition, TasksOf<'checkers'>> = {
  game: checkers,
  formats: checkersFormats,
  material: checkersMaterial,

  keyOf: ({ black, white, kings, toMove }) =>
    keyOfWords([black, white, kings, toMove === 'first' ? 0 : 1]),

  isSetUp: (position) => !sameBoard(position, checkers.start()),

  async soleWin(engine, position, options) {
    const [best, next] = (await engine.analyse(position, { ...options, lines: 2 })).lines;
    return best?.proven?.result === 'win' && next && next.winRate <= NO_WIN ? best.move : null;
  },
};
