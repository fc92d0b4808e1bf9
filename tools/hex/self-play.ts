// One game of the engine against itself, and what the network should learn from it.
import { opponentOf, type Side } from '../../src/game/game.js';
import { pickOne } from '../../src/base/random.js';
import { LOST, WON, type NodeView, type Tree } from '../../src/games/hex/engine/tree.js';
import {
  BLACK,
  EMPTY,
  WHITE,
  type HexPosition,
  type Stone,
} from '../../src/games/hex/rules/position.js';

export interface Sample {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
  readonly toMove: Side;
  /** A probability a cell; all zero in a lost position, which teaches no move. */
  readonly policy: Float32Array;
  value: number;
}

export interface GameSettings {
  readonly columns: number;
  readonly rows: number;
  /** A move. */
  readonly simulations: number;
}

const MEMORY_MB = 32;
const CURIOSITY = 2;
/** The target policy is the prior to this power, tilted by the log odds that the search found. */
const PRIOR_POWER = 0.8;
const TILT = 3;
/** A position's target value is this share of the next one's, and the rest its own search's. */
const LAMBDA = 0.88;
/** A game ends when a side's win rate falls below one of these, picked for each game. */
const RESIGN_BELOW = [0.002, 0.02, 0.05, 0.05];
/** The chance of drawing a move from the policy, in place of the best, after the opening. */
const EXPLORING_CHANCE = 0.15;
const NEVER_INTERRUPTED = { interrupted: () => false };

function logOdds(winRate: number): number {
  return Math.log((winRate + 0.01) / (1.01 - winRate));
}

/**
 * With so few simulations the visits say little, so the target comes from the moves' values. A move
 * is believed to differ from the average tried move as far as its visits bear that out.
 */
export function improvedPolicy(root: NodeView, cellCount: number): Float32Array {
  const policy = new Float32Array(cellCount);
  if (root.proof === WON) policy[root.winningMove] = 1;
  if (root.proof === WON || root.proof === LOST) return policy;
  const { visits, means, priors } = root;
  const open = [...policy.keys()].filter((cell) => means[cell] >= 0);
  const tried = open.filter((cell) => visits[cell] > 0);
  const average = tried.reduce((sum, cell) => sum + logOdds(means[cell]) / tried.length, 0);
  for (const cell of open) {
    const trust = visits[cell] / (visits[cell] + 1);
    const tilt = Math.exp(TILT * trust * (logOdds(means[cell]) - average));
    policy[cell] = (priors[cell] + 1e-9) ** PRIOR_POWER * tilt;
  }
  const total = policy.reduce((sum, odds) => sum + odds);
  return policy.map((odds) => odds / total);
}

function draw(policy: Float32Array, random: () => number): number {
  let left = random();
  const cell = policy.findIndex((probability) => (left -= probability) < 0);
  return cell >= 0 ? cell : policy.indexOf(Math.max(...policy));
}

function withStone(position: HexPosition, cell: number): HexPosition {
  const cells = position.cells.with(cell, position.toMove === 'first' ? BLACK : WHITE);
  return { ...position, cells, toMove: opponentOf(position.toMove) };
}

/** A few random stones, too few to end the game. */
function randomOpening({ columns, rows }: GameSettings, random: () => number): HexPosition {
  const cells = new Array<Stone>(columns * rows).fill(EMPTY);
  let position: HexPosition = { columns, rows, cells, toMove: 'first', swap: false };
  for (
    let stones = pickOne([0, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 5], random);
    stones > 0;
    stones--
  ) {
    const empties = [...cells.keys()].filter((cell) => position.cells[cell] === EMPTY);
    position = withStone(position, pickOne(empties, random));
  }
  return position;
}

export async function playGame(
  tree: Tree,
  settings: GameSettings,
  random: () => number,
): Promise<Sample[]> {
  const { columns, rows, simulations } = settings;
  const resignBelow = pickOne(RESIGN_BELOW, random);
  const samples: Sample[] = [];
  /** Whether each sample's move was as good as any, so that what followed speaks for it. */
  const earnest: boolean[] = [];
  for (let position = randomOpening(settings, random); ;) {
    const seed = Math.floor(random() * 2 ** 32);
    const reuse = samples.length > 0;
    tree.setRoot(position, {
      method: 'network', // Connections would treble the cost of a move.
      seed,
      reuse,
      memoryMb: MEMORY_MB,
      threads: 1,
      curiosity: CURIOSITY,
    });
    await tree.grow(simulations, NEVER_INTERRUPTED);
    const root = tree.view([])!;
    const policy = improvedPolicy(root, columns * rows);
    const best = policy.indexOf(Math.max(...policy));
    const searched = root.visits[best] > 0 ? root.means[best] : root.mean;
    const value = root.proof === WON ? 1 : root.proof === LOST ? 0 : searched;
    const cells = Uint8Array.from(position.cells);
    samples.push({ columns, rows, cells, toMove: position.toMove, policy, value });
    if (root.proof === WON || value < resignBelow) break;

    const exploring = samples.length <= columns / 2 || random() < EXPLORING_CHANCE;
    const move = exploring ? draw(policy, random) : best;
    earnest.push(move === best || root.means[move] > value - 0.03);
    position = withStone(position, move);
  }
  for (let ply = samples.length - 2; ply >= 0; ply--) {
    if (earnest[ply])
      samples[ply].value += LAMBDA * (1 - samples[ply + 1].value - samples[ply].value);
  }
  return samples;
}
