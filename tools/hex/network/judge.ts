// Improves on the network's policy with few simulations, as in Gumbel AlphaZero (Danihelka et al.
// 2022): a few moves are drawn from the priors, and the better half is searched again and again.
import { opponentOf } from '../../../src/game/game.js';
import { LOST, WON, type NodeView, type Tree } from '../../../src/games/hex/engine/tree.js';
import { stoneOf } from '../../../src/games/hex/rules/board.js';
import { EMPTY, type HexPosition } from '../../../src/games/hex/rules/position.js';

export interface Effort {
  /** A power of two. */
  readonly candidates: number;
  /** For each candidate at first. Each halving doubles them. */
  readonly simulations: number;
}

export interface Option {
  readonly cell: number;
  /** For the side that plays it. */
  readonly winRate: number;
}

export interface Judgement {
  readonly policy: Float32Array;
  readonly best: Option;
  /** A move as the improved policy would draw it. */
  readonly drawn: Option;
}

interface Candidate {
  readonly cell: number;
  readonly logit: number;
  /** Gumbel noise: the move with the highest logit and noise is a draw from the softmax. */
  readonly noise: number;
  winRate: number;
  trust: number;
  tilt: number;
}

const MEMORY_MB = 32;
/** The improved policy is the prior, tilted by this many times the log odds that the search found. */
const TILT = 5;
/** In choosing what to search on and to play, the priors count for this much beside the values. */
const PRIOR_SAY = 0.4;
const NEVER_INTERRUPTED = { interrupted: () => false };

function logOdds(winRate: number): number {
  return Math.log((winRate + 0.01) / (1.01 - winRate));
}

export function withStone(position: HexPosition, cell: number): HexPosition {
  const cells = position.cells.with(cell, stoneOf(position.toMove));
  return { ...position, cells, toMove: opponentOf(position.toMove) };
}

export function emptyCells({ cells }: HexPosition): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] === EMPTY);
}

/** Searches the positions of one game. Its tree carries over from each to the next. */
export class Judge {
  private reuse = false;

  constructor(
    private readonly tree: Tree,
    private readonly random: () => number,
  ) {}

  /** A position's node, after so many more simulations: at least the one that makes it. */
  async look(position: HexPosition, simulations = 0): Promise<NodeView> {
    const { tree, reuse } = this;
    const seed = Math.floor(this.random() * 2 ** 32);
    // Connections would double the cost of a move.
    tree.setRoot(position, { method: 'network', seed, reuse, memoryMb: MEMORY_MB, threads: 1 });
    this.reuse = true;
    if (simulations > 0 || !tree.view([])) await tree.grow(simulations || 1, NEVER_INTERRUPTED);
    return tree.view([])!;
  }

  /** The win rate of the side that plays on `cell`, and the simulations behind it. */
  async tryMove(position: HexPosition, cell: number, simulations = 0): Promise<[number, number]> {
    const { proof, mean, visits } = await this.look(withStone(position, cell), simulations);
    const winRate = proof === LOST ? 1 : proof === WON ? 0 : Math.max(0, Math.min(1 - mean, 1));
    return [winRate, visits.reduce((sum, each) => sum + each, 1)];
  }

  /** The empty cells in the order in which the priors would draw them. */
  async drawMoves(position: HexPosition, power = 1): Promise<Candidate[]> {
    const { priors } = await this.look(position);
    const moves = emptyCells(position).map((cell) => {
      const logit = power * Math.log(priors[cell] + 1e-12);
      const noise = -Math.log(-Math.log(this.random() + 1e-12));
      return { cell, logit, noise, winRate: 0, trust: 0, tilt: 0 };
    });
    return moves.sort((a, b) => b.logit + b.noise - a.logit - a.noise);
  }

  async judge(position: HexPosition, effort: Effort): Promise<Judgement> {
    const moves = await this.drawMoves(position);
    const likeliest = moves.reduce((a, b) => (b.logit > a.logit ? b : a));
    const tried = [...new Set([likeliest, ...moves])].slice(0, effort.candidates);
    const merit = ({ logit, tilt }: Candidate): number => logit + tilt;
    let [alive, { simulations }] = [tried, effort];
    do {
      for (const move of alive) {
        const [winRate, visits] = await this.tryMove(position, move.cell, simulations);
        Object.assign(move, { winRate, trust: visits / (visits + 1) });
      }
      // A move is believed to differ from the average one as far as its visits bear that out.
      const average = tried.reduce((sum, move) => sum + logOdds(move.winRate) / tried.length, 0);
      for (const move of tried) move.tilt = TILT * move.trust * (logOdds(move.winRate) - average);
      const promise = (move: Candidate): number => move.tilt + PRIOR_SAY * move.logit;
      alive = alive.toSorted((a, b) => promise(b) - promise(a)).slice(0, (alive.length + 1) >> 1);
      simulations *= 2;
    } while (alive.length > 1);

    const policy = new Float32Array(position.cells.length);
    const total = moves.reduce((sum, move) => sum + Math.exp(merit(move)), 0);
    for (const move of moves) policy[move.cell] = Math.exp(merit(move)) / total;
    const drawn = tried.reduce((a, b) => (merit(b) + b.noise > merit(a) + a.noise ? b : a));
    return { policy, best: alive[0], drawn };
  }
}
