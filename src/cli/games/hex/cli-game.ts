import { Option } from 'commander';
import { formatSize, parseSize } from '../../../games/hex/rules/board.js';
import { hexFormats } from '../../../games/hex/records/formats.js';
import { hex } from '../../../games/hex/rules/game.js';
import type { HexPosition } from '../../../games/hex/rules/position.js';
import type { CliGame } from '../../cli-game.js';

export const hexCli: CliGame<HexPosition> = {
  game: hex,
  formats: hexFormats,
  weights: new URL('../../../games/hex/engine/wasm/network.bin', import.meta.url),
  example: '--size 7 --moves "d4 c5"',
  setupOptions: () => [
    new Option('--size <size>', 'the board: N or COLUMNSxROWS (default: 11)'),
    new Option('--swap', 'the pie rule is in force'),
    new Option('--no-swap', 'the pie rule is not in force'),
  ],
  setupConflict(start, { size, swap }) {
    if (size !== undefined && formatSize(parseSize(size)) !== formatSize(start)) {
      return `its board is ${start.columns}×${start.rows}: leave out --size`;
    }
    return swap === false && start.swap ? 'it uses the pie rule: leave out --no-swap' : null;
  },
  searchOptions: () => [
    new Option('--no-knowledge', 'search without connections and solver'),
    new Option('--no-book', 'search without the swap maps that come with the engine'),
  ],
};
