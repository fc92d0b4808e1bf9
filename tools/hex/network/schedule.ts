// What training plays, and how fast it learns.
import { pickOne } from '../../../src/base/random.js';
import type { Size } from '../../../src/games/hex/rules/board.js';

/**
 * How many games in a hundred have each side. A game's cost grows as the fourth power of that, so
 * boards above 13×13 still take over a third of the time.
 */
const GAMES_BY_SIDE = { 5: 2, 6: 2, 7: 5, 8: 6, 9: 12, 10: 9, 11: 34, 12: 6, 13: 14, 14: 3, 15: 2, 16: 1, 17: 2, 19: 2 }; // prettier-ignore
const SIDES = Object.entries(GAMES_BY_SIDE).flatMap(([side, games]) =>
  new Array<number>(games).fill(Number(side)),
);
const RECTANGLE_CHANCE = 0.06;

/** In a round the first shard plays, and then learns from what all shards have played. */
export const ROUNDS_A_GENERATION = 20;
/** A trained network plays this many rounds before it learns, or it would forget what it knew. */
export const ROUNDS_TO_BEGIN = 12;
/** How often a position is learnt from, on average. */
export const PASSES = 6;
export const BATCH = 128;
const WARMING_ROUNDS = 4;
const COOLING_SHARE = 0.3;

export function sizeOfGame(random: () => number): Size {
  const side = pickOne(SIDES, random);
  const shorter = random() < RECTANGLE_CHANCE ? side - 1 : side;
  return random() < 0.5 ? { columns: side, rows: shorter } : { columns: shorter, rows: side };
}

/** The share of the full learning rate: it warms up, and runs out at the end. */
export function paceOf(round: number, rounds: number): number {
  return Math.min(1, (round + 1) / WARMING_ROUNDS, (rounds - round) / (COOLING_SHARE * rounds));
}

/** How many of the newest positions are learnt from: older ones came from a weaker player. */
export function windowOf(positionsPlayed: number): number {
  return Math.min(100_000 + 0.3 * positionsPlayed, 500_000);
}
