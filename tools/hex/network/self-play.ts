// One game of the engine against itself.
import { pickOne } from '../../../src/base/random.js';
import type { Size } from '../../../src/games/hex/rules/board.js';
import { EMPTY, type HexPosition, type Stone } from '../../../src/games/hex/rules/position.js';
import { emptyCells, withStone, type Effort, type Judge } from './judge.js';
import type { Turn } from './samples.js';

/** Too little to improve on the policy. */
const GLANCE: Effort = { candidates: 2, simulations: 1 };
/** Most moves get a short search, since values are learnt from games, and games are dear. */
const EFFORTS: readonly Effort[] = [
  ...new Array(7).fill(GLANCE),
  ...new Array(4).fill({ candidates: 4, simulations: 1 }),
  { candidates: 4, simulations: 2 },
  { candidates: 8, simulations: 1 },
  { candidates: 8, simulations: 2 },
];
/** A game ends when a side's win rate stays below one of these, picked for each game. */
const RESIGN_BELOW = [0.003, 0.02, 0.04, 0.04, 0.06, 0.06];
/** The chance of drawing a move from the policy, in place of the best, after the opening. */
const EXPLORING_CHANCE = 0.1;
/** Of this many stones, an even opening ends with the fairest. */
const BALANCING_TRIES = 12;
const UNEVEN_CHANCE = 0.2;
/** An opening's stones are drawn from the priors to one of these powers: 0 is at random. */
const OPENING_POWERS = [0, 0.3, 0.6, 1, 1];

/** Some varied stones, too few to end the game, and mostly one more that evens the chances. */
export async function openingOf(
  judge: Judge,
  { columns, rows }: Size,
  random: () => number,
): Promise<HexPosition> {
  const cells = new Array<Stone>(columns * rows).fill(EMPTY);
  let position: HexPosition = { columns, rows, cells, toMove: 'first', swap: false };
  const stones = Math.floor(random() ** 2 * Math.min(columns, rows));
  for (let stone = 0; stone < stones; stone++) {
    const power = stone === 0 ? 0 : pickOne(OPENING_POWERS, random);
    const [{ cell }] = await judge.drawMoves(position, power);
    position = withStone(position, cell);
  }
  if (random() < UNEVEN_CHANCE) return position;
  let fairest = { cell: -1, lead: Infinity };
  const likely = await judge.drawMoves(position, 0.5);
  for (let tries = 0; tries < BALANCING_TRIES && fairest.lead > 0.05; tries++) {
    const { cell } = tries < 3 ? likely[tries] : pickOne(likely, random);
    const [winRate] = await judge.tryMove(position, cell);
    if (Math.abs(winRate - 0.5) < fairest.lead) fairest = { cell, lead: Math.abs(winRate - 0.5) };
  }
  return withStone(position, fairest.cell);
}

/** `times` multiplies the simulations. */
export async function playGame(
  judge: Judge,
  size: Size,
  times: number,
  random: () => number,
): Promise<Turn[]> {
  const resignBelow = pickOne(RESIGN_BELOW, random);
  const isDecided = ({ best }: Turn): boolean => Math.min(best, 1 - best) < resignBelow;
  const game: Turn[] = [];
  for (let position = await openingOf(judge, size, random); ;) {
    const { candidates, simulations } = pickOne(EFFORTS, random);
    const effort = { candidates, simulations: simulations * times };
    const { policy, best, drawn } = await judge.judge(position, effort);
    const exploring = game.length < size.columns / 3 || random() < EXPLORING_CHANCE;
    const played = exploring ? drawn : best;
    game.push({
      ...size,
      cells: Uint8Array.from(position.cells),
      toMove: position.toMove,
      policy: best.winRate > 0 && candidates > GLANCE.candidates ? policy : null,
      best: best.winRate,
      played: played.winRate,
    });
    const over = game.length > 1 && game.slice(-2).every(isDecided);
    if (over || emptyCells(position).length <= 2) return game;
    position = withStone(position, played.cell);
  }
}
