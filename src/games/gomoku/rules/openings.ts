// The openings of a match. Black wins the empty board, so games start from level positions.
import { seededRandom, shuffled } from '../../../base/random.js';
import type { Move } from '../../../game/game.js';
import { BALANCED_OPENINGS } from './balanced-openings.js';
import { EMPTY, namesWith, type GomokuPosition } from './position.js';
import { DEFAULT_ROW } from './rules.js';

/** Balanced ones where they are known. Elsewhere, two stones at random. */
export function matchOpenings(start: GomokuPosition, seed: number): Move[][] {
  const random = seededRandom(seed);
  const known = start.row === DEFAULT_ROW ? BALANCED_OPENINGS[start.size] : undefined;
  if (known) return shuffled(known, random).map((line) => line.split(' '));
  const cells = shuffled(namesWith(start, EMPTY), random);
  return cells.map((cell, index) => [cell, cells[(index + 1) % cells.length]]);
}
