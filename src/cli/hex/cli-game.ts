import { Option } from 'commander';
import { hex } from '../../hex/game.js';
import type { HexPosition } from '../../hex/position.js';
import type { CliGame } from '../cli-game.js';

export const hexCli: CliGame<HexPosition> = {
  game: hex,
  example: '--size 7 --moves "d4 c5"',
  setupOptions: () => [
    new Option('--size <size>', 'the board: N or COLUMNSxROWS (default: 11)'),
    new Option('--swap', 'the pie rule is in force'),
    new Option('--no-swap', 'the pie rule is not in force'),
  ],
  searchOptions: () => [new Option('--no-knowledge', 'search without connections and solver')],
};
