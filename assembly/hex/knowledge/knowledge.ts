// Hex knowledge for one thread: fill-in, virtual connections, mustplay and inferior cells.
// It is deterministic, never allocates, and its work on one position is capped, so it never polls.
import { Arena, Span } from '../../common/arena';
import { BLACK, opponentOf, WHITE } from '../colours';
import { Assessor, UNKNOWN, WIN } from './assess';
import { Board } from './board';
import { CellSet, copy, first, isEmpty, newSet, next } from './cell-set';
import { Connections } from './connections';
import { Filler, Trail, TRAIL_BYTES } from './fill-in';
import { Grid } from './grid';
import { Pruner } from './inferior';
import { Patterns } from './patterns';
import { Circuit } from './resistance';

const MEGABYTE: usize = 1 << 20;
export const KNOWLEDGE_BYTES: usize = MEGABYTE * (BOARD_VECTORS * BOARD_VECTORS + 1);
/** Connections this small are enough to see where the current flows. */
const CIRCUIT_CARRIER_SIZE: i32 = 7;

/** The owner of all the parts, and of their working memory. */
@unmanaged
export class Knowledge {
  /** The position to examine or to solve. The caller sets it up. */
  given: Board;
  /** After `examine`: that position filled in, and how. */
  filled: Board;
  trail: Trail;

  filler: Filler;
  pruner: Pruner;
  connections: Connections;
  circuit: Circuit;
  assessor: Assessor;

  private contested: CellSet;
  private blackCurrents: Span<f32>;
  private mover: i32;
  private verdict: i32;

  /** It takes all of the arena, which should have `KNOWLEDGE_BYTES`. */
  static create(arena: Arena, columns: i32, rows: i32): Knowledge {
    const knowledge = arena.make<Knowledge>();
    const grid = Grid.create(arena, columns, rows);
    knowledge.given = Board.create(arena, grid, Patterns.create(arena));
    knowledge.filled = Board.spare(arena);
    knowledge.trail = arena.make<Trail>(TRAIL_BYTES);
    knowledge.contested = newSet(arena);
    knowledge.blackCurrents = arena.span<f32>(grid.cellCount);
    const filler = Filler.create(arena);
    const pruner = Pruner.create(arena, filler);
    const connections = Connections.create(arena, grid);
    knowledge.filler = filler;
    knowledge.pruner = pruner;
    knowledge.connections = connections;
    knowledge.circuit = Circuit.create(arena, grid.cellCount, connections);
    knowledge.assessor = Assessor.create(arena, connections, filler, pruner);
    connections.pairs.store = arena.split(arena.room);
    return knowledge;
  }

  /** Returns UNKNOWN, WIN or LOSS for the side to move. The methods below tell the rest. */
  examine(mover: i32): i32 {
    const filled = this.filled;
    filled.copyFrom(this.given);
    this.filler.fillIn(filled, filled.empty, this.trail);
    this.mover = mover;
    this.verdict = this.assessor.assessThreats(filled, mover, filled.empty);
    if (this.verdict == UNKNOWN) {
      this.verdict = this.assessor.assessChances(filled, mover, filled.grid.cellCount);
    }
    return this.verdict;
  }

  /** UNKNOWN: at least one move; if all of them lose, the position is lost. */
  get candidates(): CellSet {
    return this.assessor.candidates;
  }

  /** WIN: a winning move. LOSS: a stubborn one. NO_CELL only if the board is full. */
  provenMove(): i32 {
    if (this.assessor.winningMove >= 0) return this.assessor.winningMove;
    const winner = this.verdict == WIN ? this.mover : opponentOf(this.mover);
    copy(this.contested, this.assessor.proof);
    this.filler.liftProof(this.contested, winner, this.filled, this.trail);
    return this.mostContested(this.contested);
  }

  /**
   * Where no move changes the result, the one that matters most to the winner's `carrier`: it
   * brings a won game nearer its end, and makes the winner of a lost one find the answer.
   */
  mostContested(carrier: CellSet): i32 {
    const contested = this.contested;
    const currents = this.circuit.currents;
    copy(contested, isEmpty(carrier) ? this.given.empty : carrier);
    this.measure(BLACK);
    for (let cell = 0; cell < currents.length; cell++) this.blackCurrents[cell] = currents[cell];
    this.measure(WHITE);
    let best = first(contested);
    for (let cell = best; cell >= 0; cell = next(contested, cell)) {
      if (this.totalCurrent(cell) > this.totalCurrent(best)) best = cell;
    }
    return best;
  }

  private measure(colour: i32): void {
    this.connections.find(this.given, colour, CIRCUIT_CARRIER_SIZE, true);
    this.circuit.measure();
  }

  private totalCurrent(cell: i32): f32 {
    return this.blackCurrents[cell] + this.circuit.currents[cell];
  }
}
