import { Option } from 'commander';
import { MAX_GOMOKU_ROW, MIN_GOMOKU_ROW } from '../../../base/limits.js';
import { gomokuFormats } from '../../../games/gomoku/records/formats.js';
import { gomoku } from '../../../games/gomoku/rules/game.js';
import type { GomokuPosition } from '../../../games/gomoku/rules/position.js';
import { describeRow, parseSize } from '../../../games/gomoku/rules/rules.js';
import type { CliGame } from '../../cli-game.js';
import { integer } from '../../options.js';

export function ruleOptions(): Option[] {
  return [
    new Option('--row <count>', 'the stones in a row that win (default: 5)').argParser(
      integer(MIN_GOMOKU_ROW, MAX_GOMOKU_ROW),
    ),
    new Option('--exact', 'a longer row does not win'),
  ];
}

export const gomokuCli: CliGame<GomokuPosition> = {
  game: gomoku,
  formats: gomokuFormats,
  weights: new URL('../../../games/gomoku/engine/weights.bin', import.meta.url),
  example: '--moves "h8 h9 i9"',
  setupOptions: () => [
    new Option('--size <size>', 'the side of the board, 3 to 20 (default: 15)'),
    ...ruleOptions(),
  ],
  setupConflict(start, { size, row, exact }) {
    if (size !== undefined && parseSize(size) !== start.size) {
      return `its board is ${start.size}×${start.size}: leave out --size`;
    }
    if (row !== undefined && row !== start.row) {
      return `it is a game of ${describeRow(start)}: leave out --row`;
    }
    return exact && !start.exact ? 'a longer row wins in it: leave out --exact' : null;
  },
};
