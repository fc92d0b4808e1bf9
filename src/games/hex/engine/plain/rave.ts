// RAVE over batches of playouts, as in assembly/hex/player/rave.ts. The core computes in f32, so
// every step here is rounded to it: then both engines choose the same moves.
import { BLACK } from '../../rules/position.js';
import type { Nodes } from './nodes.js';
import { countLanes, LANES, type PlayoutBoard } from './playouts.js';

const { fround } = Math;

const RAVE_WEIGHT = 32;
const EXPLORATION = 1 / 64;
const MAX_RAVE_VISITS = 2 ** 16;

export class Rave {
  /** The last batch's wins and counts for each cell: Black's, then White's. */
  private readonly wins: Float32Array[];
  private readonly counts: Float32Array[];

  constructor(
    private readonly board: PlayoutBoard,
    private readonly nodes: Nodes,
  ) {
    const perCell = (): Float32Array => new Float32Array(board.points.length);
    this.wins = [perCell(), perCell()];
    this.counts = [perCell(), perCell()];
  }

  /** Plays a batch from the board, and returns the win rate of `mover`. */
  evaluate(lastCell: number, mover: number): number {
    const { board } = this;
    board.playBatch(lastCell);
    const { points } = board;
    const [plane0, plane1, plane2, plane3] = board.black;
    const [won0, won1, won2, won3] = board.wins;
    const [blackWins, whiteWins] = this.wins;
    const [blackCounts, whiteCounts] = this.counts;
    const wins = countLanes(won0) + countLanes(won1) + countLanes(won2) + countLanes(won3);
    for (let cell = 0; cell < points.length; cell++) {
      const point = points[cell];
      const own0 = plane0[point], own1 = plane1[point]; // prettier-ignore
      const own2 = plane2[point], own3 = plane3[point]; // prettier-ignore
      const count = countLanes(own0) + countLanes(own1) + countLanes(own2) + countLanes(own3);
      const ownedWins =
        countLanes(own0 & won0) +
        countLanes(own1 & won1) +
        countLanes(own2 & won2) +
        countLanes(own3 & won3);
      blackWins[cell] = ownedWins;
      blackCounts[cell] = count;
      whiteWins[cell] = LANES - count - wins + ownedWins;
      whiteCounts[cell] = LANES - count;
    }
    return (mover === BLACK ? wins : LANES - wins) / LANES;
  }

  /** Starts every move of a new node at one win in two. */
  reset(node: number): void {
    const { raveWins, raveCounts, width } = this.nodes;
    raveWins.fill(1, node * width, (node + 1) * width);
    raveCounts.fill(2, node * width, (node + 1) * width);
  }

  /** Adds the last batch to a node at which `mover` is to move. */
  credit(node: number, mover: number): void {
    const { raveWins, raveCounts, visits, width } = this.nodes;
    if (visits[node] > MAX_RAVE_VISITS) return;
    const wins = this.wins[mover - BLACK];
    const counts = this.counts[mover - BLACK];
    for (let cell = 0, move = node * width; cell < wins.length; cell++, move++) {
      raveWins[move] += wins[cell];
      raveCounts[move] += counts[cell];
    }
  }

  choose(node: number): number {
    const { moveVisits, means, raveWins, raveCounts, width } = this.nodes;
    const bonus = fround(EXPLORATION * fround(Math.sqrt(fround(this.nodes.visits[node]))));
    const first = node * width;
    let bestScore = -1;
    let best = first;
    for (let move = first, end = first + width; move < end; move++) {
      const mean = means[move];
      if (mean < 0) continue;
      const visits = fround(moveVisits[move]);
      const rave = fround(fround(raveWins[move] * RAVE_WEIGHT) / raveCounts[move]);
      const sum = fround(fround(rave + bonus) + fround(visits * mean));
      const score = fround(sum / fround(visits + RAVE_WEIGHT));
      if (score > bestScore) {
        bestScore = score;
        best = move;
      }
    }
    return best - first;
  }
}
