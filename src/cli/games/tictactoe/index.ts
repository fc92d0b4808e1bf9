import { Option, type Command } from 'commander';
import { tictactoe } from '../../../games/tictactoe/rules/game.js';
import { addAnalyse } from '../../analyse.js';
import type { CliGame } from '../../cli-game.js';
import { addExample } from '../../options.js';
import { addPlay } from '../../play/index.js';

const cli: CliGame = {
  game: tictactoe,
  example: '--moves "b2 a2"',
  setupOptions: () => [new Option('--size <size>', 'the board: 3x3 or 3x3x3 (default: 3x3)')],
};

export function register(command: Command): void {
  addExample(command, 'plybench tictactoe analyse --size 3x3x3 --lines 27');
  addAnalyse(command, cli);
  addPlay(command, cli);
}
