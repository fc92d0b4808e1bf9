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

/** After the mover's and the opponent's. */
enum Whole {
  BALANCE = 2 * Side.COUNT,
  CANDIDATES,
  MUSTPLAY_SHARE,
  EMPTY_CELLS,
  COUNT,
}

export const FEATURES: i32 = Whole.COUNT;

/** @inline */
function worthOf(carrier: CellSet): f32 {
  return 4 / (4 + <f32>sizeOf(carrier));
}

@unmanaged
export class Features {
  private knowledge: Knowledge;
  private graph: Graph;
  private candidates: CellSet;
  private table: Span<f32>;
  private cells: CellSet;
  private opponentResistance: f32;
  /** Where the features of the colour that is being described begin. */
  private side: i32;

  static create(arena: Arena, knowledge: Knowledge): Features {
    const features = arena.make<Features>();
    features.knowledge = knowledge;
    features.graph = knowledge.connections.graph;
    features.candidates = knowledge.candidates;
    features.table = arena.dirtySpan<f32>(FEATURES * knowledge.given.grid.cellCount);
    features.cells = newSet(arena);
    return features;
  }

  /** The address of a candidate's features, as f32. */
  @inline of(cell: i32): usize {
    return this.table.addressOf(cell * FEATURES);
  }

  /** Call it after `assessThreats`. */
  describeThreats(board: Board, mover: i32): void {
    for (let cell = first(this.candidates); cell >= 0; cell = next(this.candidates, cell)) {
      for (let offset: usize = 0; offset < 4 * FEATURES; offset += 16) {
        v128.store(this.of(cell) + offset, f32x4.splat(0));
      }
    }
    this.side = Side.COUNT;
    this.opponentResistance = this.describeSide(board, opponentOf(mover));
  }

  /** Call it after `assessChances`. It completes the features. */
  describeChances(board: Board, mover: i32): void {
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
    }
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
    intersect(this.cells, isFull ? carrier : carriers.common, this.candidates);
    for (let cell = first(this.cells); cell >= 0; cell = next(this.cells, cell)) {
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
    intersect(this.cells, board.grid.neighboursOf(cell), board.empty);
    for (let other = first(this.cells); other >= 0; other = next(this.cells, other)) {
      this.increase(cell, Side.CURRENT_AROUND, circuit.currents[other]);
    }
    const voltage = min<f32>(circuit.voltageOf(this.graph.nodeOf(cell)) / resistance, 1);
    this.increase(cell, Side.MIDWAY, 4 * voltage * (1 - voltage));

    this.knowledge.pruner.findGain(this.cells, board, cell, colour);
    this.increase(cell, Side.GAIN, <f32>(sizeOf(this.cells) - 1));
    const stones = popcnt(stonesIn(board.ring(cell), colour));
    this.increase(cell, Side.NEIGHBOURS, <f32>stones);
    const lines = board.grid.linesFromEdge(cell, colour);
    this.increase(cell, Side.ON_FIRST_LINE, <f32>(lines == 0));
    this.increase(cell, Side.ON_SECOND_LINE, <f32>(lines == 1));
    this.increase(cell, Side.NEAR_EDGE, 2 / (1 + <f32>lines));
  }

  @inline private increase(cell: i32, feature: i32, amount: f32): void {
    const address = addressOf<f32>(this.of(cell), this.side + feature, FEATURES);
    store<f32>(address, load<f32>(address) + amount);
  }
}
