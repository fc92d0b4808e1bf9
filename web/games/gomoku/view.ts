import { html } from 'lit';
import {
  MAX_GOMOKU_ROW,
  MAX_GOMOKU_SIZE,
  MIN_GOMOKU_ROW,
  MIN_GOMOKU_SIZE,
} from '../../../src/base/limits.js';
import { gomokuFormats } from '../../../src/games/gomoku/records/formats.js';
import { gomoku } from '../../../src/games/gomoku/rules/game.js';
import { BLACK, EMPTY, WHITE } from '../../../src/games/gomoku/rules/position.js';
import type { GomokuPosition, Stone } from '../../../src/games/gomoku/rules/position.js';
import { DEFAULT_ROW, DEFAULT_SIZE, describeRow } from '../../../src/games/gomoku/rules/rules.js';
import type { GameView } from '../../analysis/view.js';

function withStones(position: GomokuPosition, cells: readonly Stone[]): GomokuPosition {
  return { ...position, cells, recent: [] };
}

/** A second click takes the stone off again. */
function toggling(stone: Stone): (position: GomokuPosition, cell: number) => GomokuPosition {
  return (position, cell) =>
    withStones(position, position.cells.with(cell, position.cells[cell] === stone ? EMPTY : stone));
}

function numberOptions(
  least: number,
  most: number,
  chosen: number,
  name: (count: number) => string,
) {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step).map(
    (count) => html`<option value=${count} ?selected=${count === chosen}>${name(count)}</option>`,
  );
}

export const gomokuView: GameView<GomokuPosition> = {
  game: gomoku,
  formats: gomokuFormats,
  engines: ['wasm'],
  rules:
    'The players take turns to place a stone. The first with a row across, down or diagonally wins: five stones, unless the game says otherwise.',
  editor: {
    tools: [
      { label: 'stone', side: 'first', apply: toggling(BLACK) },
      { label: 'stone', side: 'second', apply: toggling(WHITE) },
      { label: 'Erase', apply: toggling(EMPTY) },
    ],
    clear: (position) => withStones(position, Array(position.cells.length).fill(EMPTY)),
    withTurn: (position, toMove) => ({ ...position, toMove }),
  },
  newGameFields: ({ size, row, exact }) =>
    html`<div class="fields">
        <label class="field">
          Board
          <select name="size" autofocus>
            ${numberOptions(MIN_GOMOKU_SIZE, MAX_GOMOKU_SIZE, size, (side) => `${side}×${side}`)}
          </select>
        </label>
        <label class="field">
          Stones in a row
          <select name="row">
            ${numberOptions(MIN_GOMOKU_ROW, MAX_GOMOKU_ROW, row, String)}
          </select>
        </label>
      </div>
      <label class="check">
        <input type="checkbox" name="exact" value="1" ?checked=${exact} />
        Exactly so many: a longer row does not win
      </label>`,
  setupOf: ({ size, row, exact }) => ({
    size: size === DEFAULT_SIZE ? undefined : String(size),
    row: row === DEFAULT_ROW ? undefined : row,
    exact,
  }),
  remarkOn: ([{ position }]) =>
    position.exact || position.row !== DEFAULT_ROW ? `To win: ${describeRow(position)}.` : null,
};
