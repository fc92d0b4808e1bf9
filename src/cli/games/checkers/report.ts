import { formatFen } from '../../../games/checkers/rules/fen.js';
import type { CheckersPosition } from '../../../games/checkers/rules/position.js';
import type { Report } from '../../records/read.js';

export const checkersReport: Report<CheckersPosition> = (position, plies) => ({
  plies,
  position: formatFen(position),
});
