import { html } from 'lit';
import type { Side } from '../../../src/game/game.js';
import { MAX_HEX_SIZE } from '../../../src/base/limits.js';
import { DEFAULT_SIZE, formatSize, stoneOf } from '../../../src/games/hex/rules/board.js';
import { hexFormats } from '../../../src/games/hex/records/formats.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import { EMPTY, type HexPosition, type Stone } from '../../../src/games/hex/rules/position.js';
import { parseRecordedMove, swapMove } from '../../../src/games/hex/rules/rules.js';
import type { EditorTool, GameView } from '../../analysis/view.js';

/** An edited position is a set-up: it has no pie rule, and nobody has resigned. */
function edited(position: HexPosition, change: Partial<HexPosition>): HexPosition {
  const { columns, rows, cells, toMove } = position;
  return { columns, rows, cells, toMove, swap: false, ...change };
}

function placing(stone: Stone): EditorTool<HexPosition>['apply'] {
  return (position, cell) => {
    const { cells } = position;
    return edited(position, { cells: cells.with(cell, cells[cell] === stone ? EMPTY : stone) });
  };
}

function stoneTool(side: Side): EditorTool<HexPosition> {
  return { label: 'stone', side, apply: placing(stoneOf(side)) };
}

export const hexView: GameView<HexPosition> = {
  // Records may go on after the edges are joined, and must open all the same.
  game: { ...hex, parseMove: parseRecordedMove },
  formats: hexFormats,
  engines: ['wasm', 'ts'],
  rules:
    'The players take turns to place a stone. The first to join the two edges of their own colour wins.',
  editor: {
    tools: [stoneTool('first'), stoneTool('second'), { label: 'Erase', apply: placing(EMPTY) }],
    clear: (position) => edited(position, { cells: position.cells.map(() => EMPTY) }),
    withTurn: (position, toMove) => edited(position, { toMove }),
  },
  newGameFields: (current) =>
    html`<label class="field">
        Size, from 1 to ${MAX_HEX_SIZE}; or columns by rows, as 7x9
        <input name="size" value=${formatSize(current)} autocomplete="off" autofocus />
      </label>
      <div class="row" role="group" aria-label="Usual sizes">
        ${[5, 7, 9, 11, 13, 15, 19].map(
          (size) =>
            html`<button type="button" value=${size} @click=${fillSize}>${size}×${size}</button>`,
        )}
      </div>
      <label class="check">
        <input type="checkbox" name="swap" value="1" checked />
        Pie rule: the second player may take over the first stone
      </label>`,
  setupOf(start) {
    const size = formatSize(start);
    return { size: size === DEFAULT_SIZE ? undefined : size, swap: start.swap };
  },
  remarkOn: (line) =>
    swapMove(line[line.length - 1].position) && 'Click the stone to swap, or play on.',
};

function fillSize(event: Event): void {
  const { form, value } = event.currentTarget as HTMLButtonElement;
  form!.querySelector<HTMLInputElement>('[name=size]')!.value = value;
}
