import { formatFen } from '../../checkers/fen.js';
import type { CheckersPosition } from '../../checkers/position.js';
import type { Report } from '../records/read.js';

export const checkersReport: Report<CheckersPosition> = (position, plies) => ({
  plies,
  position: formatFen(position),
});
