// A quick match between two networks that do not search: each plays its likeliest move.
import type { Tree } from '../../../src/games/hex/engine/tree.js';
import type { HexPosition } from '../../../src/games/hex/rules/position.js';
import { estimateElo, type EloEstimate } from '../../../src/runs/match/elo.js';
import { emptyCells, Judge, withStone } from './judge.js';
import { openingOf } from './self-play.js';

const SIZE = { columns: 11, rows: 11 };
/** A game ends when the side to move gives itself less than this. */
const HOPELESS = 0.02;

/** The index of the judge that wins. The one at `mover` begins. */
async function winnerOf(judges: Judge[], start: HexPosition, mover: number): Promise<number> {
  for (let position = start; ; mover = 1 - mover) {
    const { mean, priors } = await judges[mover].look(position);
    const empties = emptyCells(position);
    if (mean < HOPELESS || empties.length === 1) return mean < 0.5 ? 1 - mover : mover;
    const likeliest = empties.reduce((a, b) => (priors[b] > priors[a] ? b : a));
    position = withStone(position, likeliest);
  }
}

/** The first tree's lead over the second. Each opening is played from both sides. */
export async function gauge(
  trees: Tree[],
  count: number,
  random: () => number,
): Promise<EloEstimate> {
  const pairs = [];
  while (pairs.length < count) {
    const opening = await openingOf(new Judge(trees[pairs.length % 2], random), SIZE, random);
    let points = 0;
    for (const mover of [0, 1]) {
      const judges = trees.map((tree) => new Judge(tree, random));
      if ((await winnerOf(judges, opening, mover)) === 0) points++;
    }
    pairs.push({ games: 2, points, weight: 1 });
  }
  return estimateElo(pairs);
}
