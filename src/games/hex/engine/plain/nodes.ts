// The plain engine's nodes and their table, as in assembly/hex/player/node.ts and table.ts.
// A node is a number; its fields lie in parallel arrays, and its moves' from `node * width`.
import { ResourceError } from '../../../../base/errors.js';
import { LOST, UNPROVEN } from '../tree.js';

export const NO_NODE = -1;

const PENDING_SHARE = 0.75;
/** The core's sizes, so that both tables fill up at the same simulation. */
const HEADER_BYTES = 48;
const MOVE_BYTES = 16;
const MAX_BUCKETS = 2 ** 18;

export class Nodes {
  /** The cells, rounded up as in the core. */
  readonly width: number;
  readonly totals: Float64Array;
  readonly weights: Float64Array;
  readonly visits: Int32Array;
  readonly openMoves: Int16Array;
  readonly proofs: Uint8Array;
  readonly winningMoves: Int16Array;
  readonly lives: Uint8Array;

  readonly moveVisits: Int32Array;
  readonly means: Float32Array;
  readonly raveWins: Float32Array;
  readonly raveCounts: Float32Array;

  private readonly capacity: number;
  /** A key is two words: the low one picks the bucket. */
  private readonly lowKeys: Int32Array;
  private readonly highKeys: Int32Array;
  private readonly buckets: Int32Array;
  private readonly next: Int32Array;
  private size = 0;
  private hand = 0;

  constructor(cellCount: number, memoryMb: number) {
    const bytes = memoryMb * 2 ** 20;
    this.width = 4 * Math.ceil(cellCount / 4);
    const nodeBytes = HEADER_BYTES + MOVE_BYTES * this.width;
    const bucketCount = Math.min(2 ** (32 - Math.clz32(bytes / nodeBytes)), MAX_BUCKETS);
    const capacity = (this.capacity = Math.floor((bytes - 4 * bucketCount) / nodeBytes));
    try {
      this.totals = new Float64Array(capacity);
      this.weights = new Float64Array(capacity);
      this.visits = new Int32Array(capacity);
      this.openMoves = new Int16Array(capacity);
      this.proofs = new Uint8Array(capacity);
      this.winningMoves = new Int16Array(capacity);
      this.lives = new Uint8Array(capacity);
      this.moveVisits = new Int32Array(capacity * this.width);
      this.means = new Float32Array(capacity * this.width);
      this.raveWins = new Float32Array(capacity * this.width);
      this.raveCounts = new Float32Array(capacity * this.width);
      this.lowKeys = new Int32Array(capacity);
      this.highKeys = new Int32Array(capacity);
      this.next = new Int32Array(capacity);
      this.buckets = new Int32Array(bucketCount);
    } catch {
      throw new ResourceError(`the engine's memory cannot grow to ${memoryMb} MB`);
    }
    this.clear();
  }

  clear(): void {
    this.buckets.fill(NO_NODE);
    this.size = 0;
    this.hand = 0;
  }

  find(low: number, high: number): number {
    let node = this.buckets[low & (this.buckets.length - 1)];
    while (node !== NO_NODE && (this.lowKeys[node] !== low || this.highKeys[node] !== high)) {
      node = this.next[node];
    }
    return node;
  }

  /** A node for a key that is not in the table. It may take the place of any but `root`. */
  add(low: number, high: number, root: number): number {
    const node = this.size < this.capacity ? this.size++ : this.drop(root);
    const bucket = low & (this.buckets.length - 1);
    this.lowKeys[node] = low;
    this.highKeys[node] = high;
    this.lives[node] = 1;
    this.next[node] = this.buckets[bucket];
    this.buckets[bucket] = node;
    return node;
  }

  private drop(root: number): number {
    const { buckets, next, lives } = this;
    let node: number;
    let spared: boolean;
    do {
      node = this.hand;
      this.hand = (node + 1) % this.capacity;
      spared = lives[node] > 0 || node === root;
      if (lives[node] > 0) lives[node]--;
    } while (spared);
    const bucket = this.lowKeys[node] & (buckets.length - 1);
    let before = buckets[bucket];
    if (before === node) buckets[bucket] = next[node];
    else {
      while (next[before] !== node) before = next[before];
      next[before] = next[node];
    }
    return node;
  }

  mean(node: number): number {
    return this.totals[node] / this.weights[node];
  }

  enter(node: number, cell: number): void {
    const move = node * this.width + cell;
    if (this.moveVisits[move]++ === 0)
      this.means[move] = Math.max(this.mean(node), 0) * PENDING_SHARE;
    this.totals[node] += this.means[move];
    this.weights[node]++;
    this.visits[node]++;
    this.lives[node] = 32 - Math.clz32(this.visits[node]);
  }

  setMean(node: number, cell: number, mean: number): void {
    const move = node * this.width + cell;
    this.totals[node] += this.moveVisits[move] * (Math.fround(mean) - this.means[move]);
    this.means[move] = mean;
  }

  close(node: number, cell: number, mark: number): void {
    const move = node * this.width + cell;
    this.totals[node] -= this.moveVisits[move] * this.means[move];
    this.weights[node] -= this.moveVisits[move];
    this.means[move] = mark;
    if (--this.openMoves[node] === 0 && this.proofs[node] === UNPROVEN) this.proofs[node] = LOST;
  }
}
