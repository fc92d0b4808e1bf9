// The tree search from one root, as in assembly/hex/player/searcher.ts without knowledge.
import { MAX_HEX_SIZE } from '../../../../base/limits.js';
import { seededRandom } from '../../../../base/random.js';
import { hex } from '../../rules/game.js';
import { LOSING, LOST, SKIPPED, UNPROVEN, WON } from '../tree.js';
import { BLACK, EMPTY, WHITE, type HexPosition, type Stone } from '../../rules/position.js';
import { NO_NODE, type Nodes } from './nodes.js';
import { PlayoutBoard } from './playouts.js';
import { Rave } from './rave.js';

/** A key is the exclusive or of one of these for each stone, and one if White is to move. */
const TURN = 2 * MAX_HEX_SIZE ** 2;
const [LOW_KEYS, HIGH_KEYS] = [1, 2].map((seed) => {
  const random = seededRandom(seed);
  return Int32Array.from({ length: TURN + 1 }, () => random() * 2 ** 32);
});

export class Search {
  private readonly board: PlayoutBoard;
  private readonly rave: Rave;
  /** The moves from the root to the board as it stands. */
  private readonly path: Int32Array;
  private toMove: number;
  /** The two words of the board's key. */
  private low = 0;
  private high = 0;

  constructor(
    private readonly nodes: Nodes,
    private readonly root: HexPosition,
    seed: number,
  ) {
    this.board = new PlayoutBoard(root, seed);
    this.rave = new Rave(this.board, nodes);
    this.path = new Int32Array(root.cells.length);
    this.toMove = root.toMove === 'first' ? BLACK : WHITE;
    if (this.toMove === WHITE) this.toggle(TURN);
    root.cells.forEach((stone, cell) => stone !== EMPTY && this.toggle(2 * cell + stone - 1));
  }

  private toggle(feature: number): void {
    this.low ^= LOW_KEYS[feature];
    this.high ^= HIGH_KEYS[feature];
  }

  private play(cell: number): void {
    this.board.stones[this.board.points[cell]] = this.toMove;
    this.toggle(2 * cell + this.toMove - 1);
    this.toggle(TURN);
    this.toMove = BLACK + WHITE - this.toMove;
  }

  private undo(cell: number): void {
    this.toMove = BLACK + WHITE - this.toMove;
    this.toggle(TURN);
    this.toggle(2 * cell + this.toMove - 1);
    this.board.stones[this.board.points[cell]] = EMPTY;
  }

  /** The node of the board as it stands: between simulations, the root's. */
  node(): number {
    return this.nodes.find(this.low, this.high);
  }

  nodeAfter(path: readonly number[]): number {
    for (const cell of path) this.play(cell);
    const node = this.node();
    for (let depth = path.length - 1; depth >= 0; depth--) this.undo(path[depth]);
    return node;
  }

  simulate(): void {
    const { nodes, rave, path } = this;
    const root = this.node();
    let depth = 0;
    let lastCell = -1;
    let visits = 1;
    let mean = 0;

    // 1. Walk down to a position that is new or proven.
    let node = root;
    while (node !== NO_NODE && nodes.proofs[node] === UNPROVEN) {
      lastCell = rave.choose(node);
      nodes.enter(node, lastCell);
      visits = nodes.moveVisits[node * nodes.width + lastCell];
      mean = 1 - nodes.means[node * nodes.width + lastCell];
      path[depth++] = lastCell;
      this.play(lastCell);
      node = this.node();
    }

    // 2. Play out a new one.
    const playedOut = node === NO_NODE;
    if (playedOut) {
      const value = rave.evaluate(lastCell, this.toMove);
      node = nodes.add(this.low, this.high, root);
      this.open(node, (value + mean * (visits - 1)) / visits, visits);
      if (value === 0 && this.isOver()) nodes.proofs[node] = LOST;
    }

    // 3. Walk back up. Nodes are found afresh, as any of them may have been dropped in step 2.
    while (depth > 0) {
      const cell = path[--depth];
      this.undo(cell);
      const parent = this.node();
      if (parent !== NO_NODE && node !== NO_NODE) this.learn(parent, cell, node);
      if (parent !== NO_NODE && playedOut) rave.credit(parent, this.toMove);
      node = parent;
    }
  }

  private isOver(): boolean {
    const { points, stones } = this.board;
    const cells = Array.from(points, (point) => stones[point] as Stone);
    return hex.outcome({ ...this.root, cells }) !== null;
  }

  /** Opens every empty cell of the board. The node is worth `value`, with `weight` visits. */
  private open(node: number, value: number, weight: number): void {
    const { nodes } = this;
    const { points, stones } = this.board;
    const { means, moveVisits, width } = nodes;
    let openMoves = 0;
    for (let cell = 0, move = node * width; cell < width; cell++, move++) {
      const empty = cell < points.length && stones[points[cell]] === EMPTY;
      moveVisits[move] = 0;
      means[move] = empty ? 0 : SKIPPED;
      if (empty) openMoves++;
    }
    nodes.totals[node] = value * weight;
    nodes.weights[node] = weight;
    nodes.visits[node] = 0;
    nodes.openMoves[node] = openMoves;
    nodes.proofs[node] = UNPROVEN;
    nodes.winningMoves[node] = -1;
    this.rave.reset(node);
    this.rave.credit(node, this.toMove);
  }

  /** Tells `node` what is now known of the `child` that its move on `cell` leads to. */
  private learn(node: number, cell: number, child: number): void {
    const { nodes } = this;
    if (nodes.proofs[child] === LOST) {
      nodes.proofs[node] = WON;
      nodes.winningMoves[node] = cell;
    } else if (nodes.proofs[child] === WON) nodes.close(node, cell, LOSING);
    else nodes.setMean(node, cell, Math.max(1 - nodes.mean(child), 0));
  }
}
