import type { Customs, Game } from '../../../game/game.js';
import { draw, formatPosition, parsePosition } from './notation.js';
import { cellIndex, cellName, COLOURS, EMPTY, type GomokuPosition } from './position.js';
import { checkPosition, legalMoves, outcome, parseMove, play, start } from './rules.js';
import { imageOf, SYMMETRIES } from './symmetry.js';

/** The stones on the board, or on a small one the share of its cells. */
const MIDDLEGAME = { stones: 10, share: 0.25 };
const ENDGAME = { stones: 40, share: 0.5 };
const OPENING_MOVES = 3;

const customs: Customs<GomokuPosition> = {
  phase({ cells }) {
    const stones = cells.filter((stone) => stone !== EMPTY).length;
    const hasBegun = (phase: typeof ENDGAME): boolean =>
      stones >= Math.min(phase.stones, phase.share * cells.length);
    if (hasBegun(ENDGAME)) return 'endgame';
    return hasBegun(MIDDLEGAME) ? 'middlegame' : 'opening';
  },
  /** The first three stones, under one name for all their turns and reflections. */
  opening({ size, cells }, moves) {
    if (moves.length < OPENING_MOVES || cells.some((stone) => stone !== EMPTY)) return null;
    const first = moves.slice(0, OPENING_MOVES).map((move) => cellIndex(size, move));
    const [least] = Array.from({ length: SYMMETRIES }, (_, symmetry) =>
      first.map((cell) => imageOf(size, cell, symmetry)),
    ).sort((one, other) => one[0] - other[0] || one[1] - other[1] || one[2] - other[2]);
    return `${least.map((cell) => cellName(size, cell)).join(' ')} on size ${size}`;
  },
};

export const gomoku: Game<GomokuPosition> = {
  id: 'gomoku',
  title: 'Five in a row',
  sides: COLOURS,
  customs,
  start,
  toMove: (position) => position.toMove,
  legalMoves,
  play,
  outcome,
  parseMove,
  checkPosition,
  parsePosition,
  formatPosition,
  draw,
};
