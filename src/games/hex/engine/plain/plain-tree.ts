import type { TaskControl } from '../../../../game/engine.js';
import { UNPROVEN, type NodeView, type PlayoutRun, type Tree, type TreeSettings } from '../tree.js';
import type { HexPosition } from '../../rules/position.js';
import { NO_NODE, Nodes } from './nodes.js';
import { LANES, PlayoutBoard, countLanes } from './playouts.js';
import { Search } from './search.js';

const BATCHES_PER_POLL = 16;
const FNV_PRIME = 0x01000193;

/** The plain TypeScript engine. It has one thread, and only the method `playouts`. */
export class PlainTree implements Tree {
  simulations = 0;

  private nodes!: Nodes;
  private search!: Search;
  private shape = '';

  setRoot(position: HexPosition, { memoryMb, reuse, seed }: TreeSettings): void {
    const shape = [position.columns, position.rows, memoryMb].join();
    if (shape !== this.shape) this.nodes = new Nodes(position.cells.length, memoryMb);
    else if (!reuse) this.nodes.clear();
    this.shape = shape;
    this.search = new Search(this.nodes, position, seed);
    this.simulations = 0;
  }

  async grow(goal: number, control: Pick<TaskControl, 'interrupted'>): Promise<void> {
    const { nodes, search } = this;
    while (this.simulations < goal) {
      const root = search.node();
      if (root !== NO_NODE && nodes.proofs[root] !== UNPROVEN) return;
      search.simulate();
      if (++this.simulations % BATCHES_PER_POLL === 0 && control.interrupted()) return;
    }
  }

  view(path: readonly number[]): NodeView | null {
    const { nodes } = this;
    const node = this.search.nodeAfter(path);
    if (node === NO_NODE) return null;
    const moves = [node * nodes.width, (node + 1) * nodes.width];
    const counts = nodes.raveCounts.subarray(...moves);
    return {
      proof: nodes.proofs[node],
      winningMove: nodes.winningMoves[node],
      mean: nodes.mean(node),
      visits: nodes.moveVisits.subarray(...moves),
      means: nodes.means.subarray(...moves),
      priors: nodes.raveWins.subarray(...moves).map((wins, cell) => wins / counts[cell]),
    };
  }

  startPlayouts(position: HexPosition, seed: number): PlayoutRun {
    const board = new PlayoutBoard(position, seed);
    let blackWins = 0;
    let checksum = 0;
    return (count) => {
      for (let left = count; left > 0; left -= LANES) {
        board.playBatch(-1);
        board.wins.forEach((lanes, word) => {
          const wanted = left - 32 * word;
          const wins = wanted >= 32 ? lanes : lanes & ((1 << Math.max(wanted, 0)) - 1);
          blackWins += countLanes(wins);
          checksum = Math.imul(checksum ^ wins, FNV_PRIME);
        });
      }
      return { blackWins, checksum: checksum >>> 0 };
    };
  }
}
