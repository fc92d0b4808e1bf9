// What the analysis needs of a search tree. The WASM core and the plain engine each provide one.
import type { TaskControl } from '../../../game/engine.js';
import type { HexPosition } from '../rules/position.js';

/** How leaves are valued: by playouts, by the network, or by the network with connections. */
export const METHODS = ['playouts', 'network', 'knowledge'] as const;
export type Method = (typeof METHODS)[number];

/** A node's proof, for the side to move. */
export const UNPROVEN = 0;
export const WON = 1;
export const LOST = 2;

/** In place of a mean: the move is proven to lose. */
export const LOSING = -1000;
/** In place of a mean: the cell is taken, or another move is known to be at least as good. */
export const SKIPPED = -2000;

/** A look at a node, good until the tree next grows. The arrays have an entry a cell. */
export interface NodeView {
  readonly proof: number;
  /** -1 unless the node is won. */
  readonly winningMove: number;
  readonly mean: number;
  readonly visits: Int32Array;
  readonly means: Float32Array;
  /** The network's priors, or else RAVE win rates: either way, higher is more promising. */
  readonly priors: Float32Array;
}

/** The simulations that went on from a node. */
export function visitsOf({ visits }: NodeView): number {
  return visits.reduce((sum, each) => sum + each);
}

export interface TreeSettings {
  readonly method: Method;
  readonly seed: number;
  readonly memoryMb: number;
  readonly threads: number;
  /** Keep what earlier searches found, if the board's size and the memory are the same. */
  readonly reuse: boolean;
}

/** Plays so many more games, and gives the totals. Only the last call may end within a batch. */
export type PlayoutRun = (count: number) => { blackWins: number; checksum: number };

export interface Tree {
  /** Makes a position the root. The game must not be over. */
  setRoot(position: HexPosition, settings: TreeSettings): void;
  /** The simulations since `setRoot`. */
  readonly simulations: number;
  /** Simulates, at least once, until there are `goal`, the root is proven, or the task interrupts. */
  grow(goal: number, control: Pick<TaskControl, 'interrupted'>): Promise<void>;
  /** The node after these cells are played from the root, if the tree has it. */
  view(path: readonly number[]): NodeView | null;
  /** Begins playouts with no tree. The next search needs a new `setRoot`. */
  startPlayouts(position: HexPosition, seed: number): PlayoutRun;
}
