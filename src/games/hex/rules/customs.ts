import type { Customs } from '../../../game/game.js';
import { cellsWith, formatSize } from './board.js';
import { cellName, EMPTY, type HexPosition } from './position.js';
import { isSwap, play } from './rules.js';

/** The share of the cells that hold stones: on 11×11, 10 stones and 31. */
const MIDDLEGAME_FILL = 0.08;
const ENDGAME_FILL = 0.25;

export const hexCustoms: Customs<HexPosition> = {
  phase(position) {
    const fill = 1 - cellsWith(position, EMPTY).length / position.cells.length;
    if (fill < MIDDLEGAME_FILL) return 'opening';
    return fill < ENDGAME_FILL ? 'middlegame' : 'endgame';
  },
  /** The first stone, under one name for a cell and its image by a half turn. */
  opening(start, [move]) {
    if (!move || start.cells.some((stone) => stone !== EMPTY)) return null;
    const cell = play(start, move).cells.findIndex((stone) => stone !== EMPTY);
    if (cell < 0) return null;
    const name = cellName(start.columns, Math.min(cell, start.cells.length - 1 - cell));
    return `${name} on size ${formatSize(start)}`;
  },
  isSwap,
};
