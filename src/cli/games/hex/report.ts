import { cellsWith, hex } from '../../../games/hex/rules/game.js';
import { BLACK, WHITE, type HexPosition } from '../../../games/hex/rules/position.js';
import type { Report } from '../../records/read.js';

export const hexReport: Report<HexPosition> = (position, plies) => ({
  columns: position.columns,
  rows: position.rows,
  stones: { black: cellsWith(position, BLACK).sort(), white: cellsWith(position, WHITE).sort() },
  toMove: hex.outcome(position) ? null : hex.sides[position.toMove].toLowerCase(),
  plies,
});
