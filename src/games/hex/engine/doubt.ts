// When a win rate deserves less trust than usual. docs/hex-training.md has the evidence.
import type { HexPosition } from '../rules/position.js';
import type { Method } from './tree.js';

const FEW_SIMULATIONS = 100;
/** Most training games are on boards up to this. */
const FAMILIAR_CELLS = 13 * 13;
/** The opening lasts until this share of the cells is taken. */
const OPENING_SHARE = 0.1;

export function doubtAbout(
  { cells }: HexPosition,
  method: Method,
  visits: number,
): string | undefined {
  if (method === 'playouts') return 'it counts random games, and is not fitted to real ones';
  if (
    cells.length > FAMILIAR_CELLS &&
    cells.filter(Boolean).length < OPENING_SHARE * cells.length
  ) {
    return 'the network knows the openings of large boards least';
  }
  return visits < FEW_SIMULATIONS ? 'the search was very short' : undefined;
}
