// The binding of assembly/hex/solver: the only code that knows its memory and its numbers.
import type { Host, TaskControl } from '../../../game/engine.js';
import type { Move } from '../../../game/game.js';
import { Core } from '../../../runtime/core.js';
import type { Size } from '../rules/board.js';
import type { Exports, Imports } from '../engine/wasm/core.generated.js';
import { CORES, VECTOR_BYTES, vectorsFor } from '../engine/wasm/cores.js';
import { BLACK, cellName, EMPTY, type HexPosition } from '../rules/position.js';
import type { Colour, Connection, Endpoint, Knowledge } from '../tasks.js';

/** For the side to move; `null` is unknown. */
export type SolvedAs = 'win' | 'loss' | null;

const VERDICTS: readonly SolvedAs[] = [null, 'win', 'loss'];
const COLOURS: readonly Colour[] = ['black', 'white'];
const EDGES: readonly (readonly Endpoint[])[] = [
  ['north', 'south'],
  ['west', 'east'],
];
const MEGABYTE = 2 ** 20;
/** The search stack and a token table. */
const LEAST_SOLVER_BYTES = 2 * MEGABYTE;
const MAX_INT32 = 2 ** 31 - 1;

function emptyReport() {
  return {
    connections: [] as Connection[],
    mustplay: null as Move[] | null,
    dead: [] as Move[],
    captured: { black: [] as Move[], white: [] as Move[] },
    dominated: [] as { cell: Move; by: Move }[],
  };
}

export class Solver {
  private core!: Core<Exports>;
  private size: Size = { columns: 0, rows: 0 };
  private black = 0;
  private white = 0;
  private scratch = 0;
  private report = emptyReport();

  private constructor(private readonly vectors: number) {}

  static async load(host: Host, size: Size): Promise<Solver> {
    const solver = new Solver(vectorsFor(size));
    const core = await Core.load<Exports>(host, CORES[solver.vectors - 1], solver.callbacks());
    solver.core = core;
    solver.black = core.heap.reserve(solver.vectors * VECTOR_BYTES).address;
    solver.white = core.heap.reserve(solver.vectors * VECTOR_BYTES).address;
    solver.scratch = core.heap.reserve(core.exports.knowledgeBytes()).address;
    return solver;
  }

  suits(size: Size): boolean {
    return vectorsFor(size) === this.vectors;
  }

  /** Starts afresh on a board of this size: nothing that was solved before is kept. */
  reset({ columns, rows }: Size, memoryMb = 0, maxDepth = MAX_INT32): void {
    const { core } = this;
    const bytes = Math.max(memoryMb * MEGABYTE - core.exports.knowledgeBytes(), LEAST_SOLVER_BYTES);
    const region = core.heap.allocate(bytes);
    const { address } = region;
    region.free(); // It is the last region: the next reset takes its place.
    this.size = { columns, rows };
    core.exports.attachKnowledge(this.scratch, columns, rows);
    core.exports.attachSolver(address, bytes);
    core.exports.limitSolverDepth(maxDepth);
  }

  /** Goes on from what the table holds, until `maxNodes` or an interruption. Ignores the pie rule. */
  search(
    position: HexPosition,
    maxNodes: number,
    control: Pick<TaskControl, 'interrupted'>,
  ): SolvedAs {
    this.core.control = control;
    const toMove = this.write(position);
    const limit = Math.min(maxNodes, MAX_INT32);
    return VERDICTS[this.core.exports.solve(this.black, this.white, toMove, limit)];
  }

  /** The nodes of the last search, or of the running one. */
  get nodes(): number {
    return this.core.exports.solvedNodes();
  }

  /** The longest undecided line since the reset. */
  get depth(): number {
    return this.core.exports.solverDepth();
  }

  /** After a verdict: a winning move, or the most stubborn one. */
  bestMove(): Move | null {
    const cell = this.core.exports.solvedMove();
    return cell < 0 ? null : this.name(cell);
  }

  /** After a verdict: the winner wins with these cells even if the loser is given all the others. */
  carrier(): Move[] {
    return this.read(this.core.exports.solvedCarrier());
  }

  describe(position: HexPosition): Knowledge {
    this.report = emptyReport();
    const toMove = this.write(position);
    const verdict = VERDICTS[this.core.exports.reportKnowledge(this.black, this.white, toMove)];
    const winner = verdict && COLOURS[verdict === 'win' ? toMove : 1 - toMove];
    return { ...this.report, winner };
  }

  private callbacks(): Imports {
    const end = (colour: number, cell: number): Endpoint =>
      cell < 0 ? EDGES[colour][-1 - cell] : this.name(cell);
    return {
      onConnection: (colour: number, from: number, to: number, key: number, carrier: number) =>
        this.report.connections.push({
          colour: COLOURS[colour],
          from: end(colour, from),
          to: end(colour, to),
          carrier: this.read(carrier),
          key: key < 0 ? null : this.name(key),
        }),
      onMustplay: (cells: number) => (this.report.mustplay = this.read(cells)),
      onDead: (cell: number) => this.report.dead.push(this.name(cell)),
      onCaptured: (cell: number, colour: number) =>
        this.report.captured[COLOURS[colour]].push(this.name(cell)),
      onDominated: (cell: number, by: number) =>
        this.report.dominated.push({ cell: this.name(cell), by: this.name(by) }),
    };
  }

  private name(cell: number): Move {
    return cellName(this.size.columns, cell);
  }

  private bytesAt(set: number): Uint8Array {
    return new Uint8Array(this.core.memory.buffer, set, this.vectors * VECTOR_BYTES);
  }

  /** Writes the stones, and returns the core's number for the side to move. */
  private write({ cells, toMove }: HexPosition): number {
    const black = this.bytesAt(this.black).fill(0);
    const white = this.bytesAt(this.white).fill(0);
    cells.forEach((stone, cell) => {
      if (stone !== EMPTY) (stone === BLACK ? black : white)[cell >> 3] |= 1 << (cell & 7);
    });
    return toMove === 'first' ? 0 : 1;
  }

  private read(set: number): Move[] {
    const bytes = this.bytesAt(set);
    const moves = [];
    for (let cell = 0; cell < this.size.columns * this.size.rows; cell++) {
      if ((bytes[cell >> 3] >> (cell & 7)) & 1) moves.push(this.name(cell));
    }
    return moves;
  }
}
