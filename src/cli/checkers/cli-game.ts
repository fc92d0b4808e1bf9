import { Option } from 'commander';
import { checkers } from '../../checkers/game.js';
import type { CheckersPosition } from '../../checkers/position.js';
import { MAX_TABLE_PIECES } from '../../game/limits.js';
import type { CliGame } from '../cli-game.js';
import { integer } from '../options.js';

export const checkersCli: CliGame<CheckersPosition> = {
  game: checkers,
  example: '--moves "11-15 23-19"',
  setupOptions: () => [new Option('--fen <fen>', 'the starting position (default: the usual one)')],
  searchOptions: () => [
    new Option(
      '--tables <pieces>',
      'use endgame tables of up to this many pieces (default: all that are built; 0 for none)',
    ).argParser(integer(0, MAX_TABLE_PIECES)),
  ],
};
