// What each generation of training plays, and how fast it learns.
import { pickOne } from '../../src/base/random.js';
import type { GameSettings } from './self-play.js';

/** Small boards are cheap and teach the local shapes, which carry over to large ones. */
const STAGES = [
  { from: 0, simulations: 40, sizes: [5, 6, 7, 7, 7, 8] },
  { from: 15, simulations: 48, sizes: [7, 8, 9, 9, 9, 10] },
  { from: 50, simulations: 56, sizes: [7, 9, 9, 10, 11, 11, 11] },
  { from: 65, simulations: 44, sizes: [7, 9, 9, 10, 11, 11, 11, 11, 11, 12, 13, 13] },
];
/** The schedule takes a network that is already trained to be this old. */
export const TRAINED_GENERATION = 120;
const RECTANGLE_CHANCE = 0.08;
const COOLING_GENERATIONS = 40;

export function gameSettings(generation: number, random: () => number): GameSettings {
  const { simulations, sizes } = STAGES.findLast(({ from }) => from <= generation)!;
  const columns = pickOne(sizes, random);
  const rows = random() < RECTANGLE_CHANCE ? columns + pickOne([-1, 1], random) : columns;
  return { columns, rows, simulations };
}

/** The share of the full learning rate: it warms up, slowly falls, and runs out at the end. */
export function paceOf(generation: number, generations: number): number {
  const count = generation + 1;
  const cooling = (generations - generation) / COOLING_GENERATIONS;
  return Math.min(1, count / 3, Math.sqrt(60 / count), cooling);
}

/** Batches a generation. Later games cost more, so more is squeezed out of them. */
export function stepsOf(generation: number): number {
  return generation < 75 ? 50 : 80;
}

/** How many of the newest samples are learnt from: older ones came from a weaker player. */
export function windowOf(samplesPlayed: number): number {
  return Math.round(3000 + 0.35 * samplesPlayed);
}
