// The binding of assembly/hex/solver. With findings.ts and certify/inspect.ts, it is the only code
// that knows its memory and its numbers.
import type { TaskControl } from '../../../game/engine.js';
import type { Core } from '../../../runtime/core.js';
import { MEGABYTE, type Region } from '../../../runtime/heap.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import { stoneOf, type Size } from '../rules/board.js';
import type { HexPosition, Stone } from '../rules/position.js';

/** For the side to move; `null` is unknown. */
export type SolvedAs = 'win' | 'loss' | null;

export const VERDICTS: readonly SolvedAs[] = [null, 'win', 'loss'];
const MAX_INT32 = 2 ** 31 - 1;

export const NORTH_EDGE = -1;

/** The cells that Black has to join. The upper may be the `NORTH_EDGE`. */
export interface Ends {
  readonly upper: number;
  readonly lower: number;
}

export interface SolverSettings {
  readonly memoryMb: number;
  readonly maxDepth?: number;
  /** How many of the core's helper threads are prepared. */
  readonly helpers: number;
  /** For a local question in place of the game. */
  readonly ends?: Ends;
}

type Poll = Pick<TaskControl, 'interrupted'>;

/** A solver for boards of one size. It starts with an empty table, and holds it until `free`. */
export class Solver {
  /** The first thread's solver in the core. */
  readonly address: number;
  readonly helpers: number;
  private readonly regions: Region[] = [];
  private readonly cells: Region;
  private readonly team: Region;
  private scratchRegion?: Region;

  constructor(
    readonly core: Core<Exports>,
    readonly size: Size,
    { memoryMb, maxDepth = MAX_INT32, helpers, ends }: SolverSettings,
  ) {
    const { exports, heap } = core;
    const { columns, rows } = size;
    const create = (bytes: number, first: number): number => {
      const block = this.allocate(bytes).address;
      const solver = exports.createSolver(block, bytes, columns, rows, maxDepth, first);
      if (ends) exports.narrowSolver(solver, ends.upper, ends.lower);
      return solver;
    };
    try {
      const leastBytes = exports.leastSolverBytes();
      heap.budget = Math.max(memoryMb * MEGABYTE, leastBytes);
      this.address = create(heap.budget, 0);
      this.helpers = helpers;
      const others = Array.from({ length: helpers }, () => create(leastBytes, this.address));
      this.team = this.allocate(Uint32Array.BYTES_PER_ELEMENT * (1 + helpers));
      this.team.view(Uint32Array).set([this.address, ...others]);
      this.cells = this.allocate(columns * rows);
    } catch (error) {
      this.free();
      throw error;
    }
  }

  /** Goes on from what the table holds, until `maxNodes` or an interruption. Ignores the pie rule. */
  search({ cells, toMove }: HexPosition, maxNodes: number, poll: Poll): SolvedAs {
    this.core.control = poll;
    const { address, core } = this;
    return VERDICTS[
      core.exports.solve(address, this.place(cells).address, stoneOf(toMove), maxNodes)
    ];
  }

  /** As `search`, on all threads. It returns the nodes, and a search of none then has the verdict. */
  async searchInTeam(
    { cells, toMove }: HexPosition,
    maxNodes: number,
    poll: Poll,
  ): Promise<number> {
    const { exports, helpers } = this.core;
    const values = [this.team.address, this.place(cells).address, stoneOf(toMove)] as const;
    this.core.control = poll;
    exports.allowNodes(this.address, maxNodes);
    helpers.start(this.helpers, 'solveInTeam', ...values);
    await helpers.stopAfter(() => exports.solveInTeam(0, ...values));
    return this.nodes;
  }

  /** The nodes of the last search, or of the running one. */
  get nodes(): number {
    return this.core.exports.solvedNodes(this.address);
  }

  /** The longest undecided line so far. */
  get depth(): number {
    return this.core.exports.solverDepth(this.address);
  }

  /** After a verdict: a winning move, or the most stubborn one. -1 if the board is full. */
  bestCell(): number {
    return this.core.exports.solvedMove(this.address);
  }

  /** After a verdict: the winner wins with these cells even if the loser is given all the others. */
  carrier(): number[] {
    return this.cellsAt(this.core.exports.solvedCarrier(this.address));
  }

  /** After a search with no verdict: the moves that are not ruled out, and the proof numbers. */
  root(): { open: number[]; proof: number; disproof: number } {
    const { address, core } = this;
    return {
      open: this.cellsAt(core.exports.rootOpenMoves(address)),
      proof: core.exports.rootProofNumber(address, false),
      disproof: core.exports.rootProofNumber(address, true),
    };
  }

  /** The moves to the position that the first thread expanded last. */
  line(): number[] {
    const line = [];
    for (let cell; (cell = this.core.exports.lineMove(this.address, line.length + 1)) >= 0;) {
      line.push(cell);
    }
    return line;
  }

  /** Writes a position's cells where the core can read them. */
  place(cells: readonly Stone[]): Region {
    this.cells.view(Uint8Array).set(cells);
    return this.cells;
  }

  /** Room for what passes to or from the core in bulk. */
  get scratch(): Region {
    return (this.scratchRegion ??= this.allocate(this.core.exports.knowledgeBytes()));
  }

  free(): void {
    for (const region of this.regions) region.free();
  }

  private allocate(bytes: number): Region {
    const region = this.core.heap.allocate(bytes);
    this.regions.push(region);
    return region;
  }

  private cellsAt(set: number): number[] {
    const bytes = new Uint8Array(this.core.memory.buffer, set);
    const cells = [...Array(this.size.columns * this.size.rows).keys()];
    return cells.filter((cell) => (bytes[cell >> 3] >> (cell & 7)) & 1);
  }
}
