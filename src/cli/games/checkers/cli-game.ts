import { Option } from 'commander';
import { sameBoard } from '../../../games/checkers/rules/board.js';
import { checkersFormats } from '../../../games/checkers/records/formats.js';
import { checkers } from '../../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../games/checkers/rules/position.js';
import { MAX_TABLE_PIECES } from '../../../base/limits.js';
import type { CliGame } from '../../cli-game.js';
import { integer } from '../../options.js';
import { openBook } from './book/files.js';

export const checkersCli: CliGame<CheckersPosition> = {
  game: checkers,
  formats: checkersFormats,
  weights: new URL('../../../games/checkers/engine/weights.bin', import.meta.url),
  openBook,
  example: '--moves "11-15 23-19"',
  setupOptions: () => [new Option('--fen <fen>', 'the starting position (default: the usual one)')],
  setupConflict: (start, { fen }) =>
    fen === undefined || sameBoard(start, checkers.start({ fen }))
      ? null
      : 'it has a FEN of its own: leave out --fen',
  searchOptions: () => [
    new Option(
      '--tables <pieces>',
      'use endgame tables of up to this many pieces (default: all that are built; 0 for none)',
    ).argParser(integer(0, MAX_TABLE_PIECES)),
  ],
};
