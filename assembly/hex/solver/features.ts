// What the guide is told about a move: a few numbers from each side's connections, and some of the
// whole position. None depends on the board's orientation or size.
import { Arena, Span } from '../../common/arena';
import { addressOf } from '../../common/memory';
import { opponentOf } from '../colours';
import { Board } from '../knowledge/board';
import { CellSet, first, has, intersect, newSet, next, sizeOf } from '../knowledge/cell-set';
import { EDGES, Graph } from '../knowledge/graph';
import { Knowledge } from '../knowledge/knowledge';
import { Pair } from '../knowledge/pairs';
import { stonesIn } from '../knowledge/patterns';
import { Frame } from './frame';

/** For one colour. */
enum Side {
  CURRENT,
  CURRENT_AROUND,
  /** 1 at half the voltage, 0 at an edge's. */
  MIDWAY,
  // The cell's own connections, each worth less the larger its carrier.
  FULLS_TO_EDGES,
  SEMIS_TO_EDGES,
  EDGES_IN_REACH,
  FULLS_TO_CHAINS,
  SEMIS_TO_CHAINS,
  // Its part in the connections between two anchors.
  CARRIES_FULLS,
  CUTS_SEMIS,
  COMPLETES_SEMIS,
  GAIN,
  NEIGHBOURS,
  ON_FIRST_LINE,
  ON_SECOND_LINE,
  NEAR_EDGE,
  COUNT,
}

enum Bearing {
  ADJACENT,
  BRIDGE_AWAY,
  NEARNESS,
  COUNT,
}

/** After the mover's and the opponent's. */
enum Whole {
  BALANCE = 2 * Side.COUNT,
  CANDIDATES,
  MUSTPLAY_SHARE,
  EMPTY_CELLS,
  /** The share of the empty cells that proofs of other positions have left open. */
  OPEN_SHARE,
  /** The steps of the fill-in that followed the last move. */
  FILLED,
  /** How the move lies to the last one, and to the one before: a `Bearing` each. */
  LAST_MOVE,
  EARLIER_MOVE = LAST_MOVE + Bearing.COUNT,
  COUNT = EARLIER_MOVE + Bearing.COUNT,
}

/** A multiple of four. */
export const FEATURES: i32 = Whole.COUNT;

/** @inline */
function worthOf(carrier: CellSet): f32 {
  return 4 / (4 + <f32>sizeOf(carrier));
}

@unmanaged
export class Features {
  /** The candidates, in the order of their features. */
  cells: Span<i32>;
  count: i32;

  private places: Span<i32>;
  private knowledge: Knowledge;
  private graph: Graph;
  private candidates: CellSet;
  private table: Span<f32>;
  private part: CellSet;
  private opponentResistance: f32;
  /** Where the features of the colour that is being described begin. */
  private side: i32;

  static create(arena: Arena, knowledge: Knowledge): Features {
    const features = arena.make<Features>();
    features.knowledge = knowledge;
    features.graph = knowledge.connections.graph;
    features.candidates = knowledge.candidates;
    features.table = arena.dirtySpan<f32>(FEATURES * knowledge.given.grid.cellCount);
    features.cells = arena.span<i32>(knowledge.given.grid.cellCount);
    features.places = arena.span<i32>(knowledge.given.grid.cellCount);
    features.part = newSet(arena);
    return features;
  }

  /** Of the first candidate's features, as f32. */
  @inline get address(): usize {
    return this.table.addressOf(0);
  }

  /** Call it after `assessThreats`. */
  describeThreats(board: Board, mover: i32): void {
    this.count = 0;
    for (let cell = first(this.candidates); cell >= 0; cell = next(this.candidates, cell)) {
      this.places[cell] = this.count;
      this.cells[this.count++] = cell;
      for (let offset: usize = 0; offset < 4 * FEATURES; offset += 16) {
        v128.store(this.of(cell) + offset, f32x4.splat(0));
      }
    }
    this.side = Side.COUNT;
    this.opponentResistance = this.describeSide(board, opponentOf(mover));
  }

  /** Call it after `assessChances`. It completes the features. */
  describeChances(frame: Frame): void {
    const board = frame.board;
    const mover = frame.node.mover;
    this.side = 0;
    const balance = Mathf.log(this.opponentResistance / this.describeSide(board, mover));
    const candidateCount = Mathf.log(<f32>sizeOf(this.candidates));
    const emptyCount = <f32>sizeOf(board.empty);
    for (let cell = first(this.candidates); cell >= 0; cell = next(this.candidates, cell)) {
      this.increase(cell, Whole.BALANCE, 2 * min<f32>(max<f32>(balance, -2), 2));
      this.increase(cell, Whole.CANDIDATES, candidateCount / 2);
      this.increase(
        cell,
        Whole.MUSTPLAY_SHARE,
        <f32>sizeOf(this.knowledge.assessor.mustplay) / emptyCount,
      );
      this.increase(cell, Whole.EMPTY_CELLS, min<f32>(emptyCount / 40, 2));
      this.increase(cell, Whole.OPEN_SHARE, <f32>sizeOf(frame.node.open) / emptyCount);
      this.increase(cell, Whole.FILLED, <f32>min(frame.trail.length, 4) / 2);
      this.describeBearing(board, cell, Whole.LAST_MOVE, frame.lastMove);
      this.describeBearing(board, cell, Whole.EARLIER_MOVE, frame.earlierMove);
    }
  }

  @inline private describeBearing(board: Board, cell: i32, start: i32, stone: i32): void {
    if (stone < 0) return;
    const squared = board.grid.squaredDistance(cell, stone);
    this.increase(cell, start + Bearing.ADJACENT, <f32>(squared == 1));
    this.increase(cell, start + Bearing.BRIDGE_AWAY, <f32>(squared == 3));
    this.increase(cell, start + Bearing.NEARNESS, 2 / Mathf.sqrt(<f32>squared));
  }

  /** Describes the candidates by the connections found last, and returns their resistance. */
  private describeSide(board: Board, colour: i32): f32 {
    const resistance = this.knowledge.circuit.measure();
    for (let pair = this.knowledge.connections.pairs.anchored; pair; pair = pair!.nextAnchored) {
      if (this.graph.isAnchor(pair.to) || has(this.candidates, this.graph.cellOf(pair.to)))
        this.describeConnection(pair);
    }
    for (let cell = first(this.candidates); cell >= 0; cell = next(this.candidates, cell)) {
      this.describeCell(board, cell, colour, resistance);
      // Square roots keep the sums in the range of the other features.
      for (let offset: usize = 0; offset < 4 * Side.COUNT; offset += 16) {
        const address = this.of(cell) + 4 * this.side + offset;
        v128.store(address, f32x4.sqrt(f32x4.max(v128.load(address), f32x4.splat(0))));
      }
    }
    return resistance;
  }

  private describeConnection(pair: Pair): void {
    const isFull = pair.fulls.count > 0;
    const carriers = isFull ? pair.fulls : pair.semis;
    if (carriers.count == 0) return;
    const carrier = carriers.at(0);
    const worth = worthOf(carrier);

    if (!this.graph.isAnchor(pair.to)) {
      const cell = this.graph.cellOf(pair.to);
      if (pair.from >= EDGES) {
        this.increase(cell, isFull ? Side.FULLS_TO_CHAINS : Side.SEMIS_TO_CHAINS, worth);
      } else {
        this.increase(cell, isFull ? Side.FULLS_TO_EDGES : Side.SEMIS_TO_EDGES, 0.5 + worth);
        this.increase(cell, Side.EDGES_IN_REACH, 1);
      }
      return;
    }
    intersect(this.part, isFull ? carrier : carriers.common, this.candidates);
    for (let cell = first(this.part); cell >= 0; cell = next(this.part, cell)) {
      this.increase(cell, isFull ? Side.CARRIES_FULLS : Side.CUTS_SEMIS, worth);
    }
    for (let index = 0; index < carriers.count && !isFull; index++) {
      const key = carriers.keyAt(index);
      if (has(this.candidates, key))
        this.increase(key, Side.COMPLETES_SEMIS, worthOf(carriers.at(index)));
    }
  }

  private describeCell(board: Board, cell: i32, colour: i32, resistance: f32): void {
    const circuit = this.knowledge.circuit;
    this.increase(cell, Side.CURRENT, 8 * circuit.currents[cell]);
    intersect(this.part, board.grid.neighboursOf(cell), board.empty);
    for (let other = first(this.part); other >= 0; other = next(this.part, other)) {
      this.increase(cell, Side.CURRENT_AROUND, circuit.currents[other]);
    }
    const voltage = min<f32>(circuit.voltageOf(this.graph.nodeOf(cell)) / resistance, 1);
    this.increase(cell, Side.MIDWAY, 4 * voltage * (1 - voltage));

    this.knowledge.pruner.findGain(this.part, board, cell, colour);
    this.increase(cell, Side.GAIN, <f32>(sizeOf(this.part) - 1));
    const stones = popcnt(stonesIn(board.ring(cell), colour));
    this.increase(cell, Side.NEIGHBOURS, <f32>stones);
    const lines = board.grid.linesFromEdge(cell, colour);
    this.increase(cell, Side.ON_FIRST_LINE, <f32>(lines == 0));
    this.increase(cell, Side.ON_SECOND_LINE, <f32>(lines == 1));
    this.increase(cell, Side.NEAR_EDGE, 2 / (1 + <f32>lines));
  }

  @inline private of(cell: i32): usize {
    return this.table.addressOf(this.places[cell] * FEATURES);
  }

  @inline private increase(cell: i32, feature: i32, amount: f32): void {
    const address = addressOf<f32>(this.of(cell), this.side + feature, FEATURES);
    store<f32>(address, load<f32>(address) + amount);
  }
}
