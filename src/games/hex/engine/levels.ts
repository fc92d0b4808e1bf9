// Weaker levels search less, and now and then slip down the list of moves.
import { seededRandom } from '../../../base/random.js';
import type { HexPosition } from '../rules/position.js';
import { preferring, type Findings } from './lines.js';
import type { Method } from './tree.js';

export interface Level {
  readonly method: Method;
  readonly simulations: number;
  /** The chance of passing over each move in turn, from the best down. */
  readonly slip: number;
}

/** `byPlayouts` is what a level gets without the network, so a new network leaves it alone. */
const LEVELS: readonly (Level & { readonly byPlayouts?: Omit<Level, 'method'> })[] = [
  { method: 'playouts', simulations: 1, slip: 0.8 },
  { method: 'playouts', simulations: 4, slip: 0.6 },
  { method: 'playouts', simulations: 16, slip: 0.4 },
  { method: 'playouts', simulations: 100, slip: 0.2 },
  { method: 'network', simulations: 1, slip: 0.25, byPlayouts: { simulations: 400, slip: 0.1 } },
  { method: 'network', simulations: 2, slip: 0.21, byPlayouts: { simulations: 1600, slip: 0.05 } },
  { method: 'network', simulations: 2, slip: 0.15, byPlayouts: { simulations: 6400, slip: 0 } },
  { method: 'knowledge', simulations: 2, slip: 0.13, byPlayouts: { simulations: 20_000, slip: 0 } },
  { method: 'knowledge', simulations: 3, slip: 0.07, byPlayouts: { simulations: 80_000, slip: 0 } },
  { method: 'knowledge', simulations: Infinity, slip: 0 },
];

export function levelOf(number: number, knowledge: boolean): Level {
  const { byPlayouts, ...level } = LEVELS[number - 1];
  if (knowledge) return level;
  return { ...level, method: 'playouts', ...byPlayouts };
}

/** Puts first the move that the level plays. No level passes over a proven win. */
export function withSlips(
  findings: Findings,
  level: Level,
  position: HexPosition,
  seed: number,
): Findings {
  if (findings.proven) return findings;
  // The position joins the seed, or one seed would slip alike on every move of a game.
  const mixed = position.cells.reduce<number>((sum, stone) => Math.imul(sum, 31) + stone, seed + 1);
  const random = seededRandom(mixed);
  const chosen = findings.candidates.find(({ proven }) => !proven && random() >= level.slip);
  return chosen ? preferring(findings, chosen) : findings;
}
