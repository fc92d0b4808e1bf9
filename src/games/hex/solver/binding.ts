// The binding of assembly/hex/solver: the only code that knows its memory and its numbers.
import type { TaskControl } from '../../../game/engine.js';
import type { Move } from '../../../game/game.js';
import type { Core } from '../../../runtime/core.js';
import { MEGABYTE, type Region } from '../../../runtime/heap.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import { readCells } from '../engine/wasm/cores.js';
import { stoneOf, type Size } from '../rules/board.js';
import { cellName, type HexPosition } from '../rules/position.js';

/** For the side to move; `null` is unknown. */
export type SolvedAs = 'win' | 'loss' | null;

export const VERDICTS: readonly SolvedAs[] = [null, 'win', 'loss'];
const MAX_INT32 = 2 ** 31 - 1;

/** A solver for boards of one size. It starts with an empty table, and holds it until `free`. */
export class Solver {
  private readonly block: Region;
  private readonly cells: Region;
  private readonly solver: number;

  constructor(
    private readonly core: Core<Exports>,
    private readonly size: Size,
    memoryMb: number,
    maxDepth = MAX_INT32,
  ) {
    const { exports, heap } = core;
    const { columns, rows } = size;
    const bytes = Math.max(memoryMb * MEGABYTE, exports.leastSolverBytes());
    heap.budget = bytes;
    this.block = heap.allocate(bytes);
    this.cells = heap.allocate(columns * rows);
    this.solver = exports.createSolver(this.block.address, bytes, columns, rows, maxDepth);
  }

  /** Goes on from what the table holds, until `maxNodes` or an interruption. Ignores the pie rule. */
  search(
    { cells, toMove }: HexPosition,
    maxNodes: number,
    control: Pick<TaskControl, 'interrupted'>,
  ): SolvedAs {
    const { core, solver } = this;
    core.control = control;
    this.cells.view(Uint8Array).set(cells);
    const limit = Math.min(maxNodes, MAX_INT32);
    return VERDICTS[core.exports.solve(solver, this.cells.address, stoneOf(toMove), limit)];
  }

  /** The nodes of the last search, or of the running one. */
  get nodes(): number {
    return this.core.exports.solvedNodes(this.solver);
  }

  /** The longest undecided line so far. */
  get depth(): number {
    return this.core.exports.solverDepth(this.solver);
  }

  /** After a verdict: a winning move, or the most stubborn one. */
  bestMove(): Move | null {
    const cell = this.core.exports.solvedMove(this.solver);
    return cell < 0 ? null : cellName(this.size.columns, cell);
  }

  /** After a verdict: the winner wins with these cells even if the loser is given all the others. */
  carrier(): Move[] {
    return readCells(this.core, this.core.exports.solvedCarrier(this.solver), this.size);
  }

  free(): void {
    this.block.free();
    this.cells.free();
  }
}
