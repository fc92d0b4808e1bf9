// What the guide is told about a move: a few numbers from each side's connections, and some of the
// whole position. None depends on the board's orientation or size.
import { addressOf, loadAt } from '../../common/memory';
import { candidates, mustplay } from '../knowledge/assess';
import { ALL_DIRECTIONS, Board, cellCount, DIRECTIONS, neighboursOf } from '../knowledge/board';
import { linesFromEdge } from '../knowledge/board';
import { CellSet, first, has, intersect, next, sizeOf } from '../knowledge/cell-set';
import { cellOf, EDGES, isAnchor, nodeOf } from '../knowledge/graph';
import { findGain } from '../knowledge/inferior';
import { lastPair, Pair } from '../knowledge/pairs';
import { currents, measureCircuit, voltageOf } from '../knowledge/resistance';
import { reserve, reserveSets } from '../knowledge/scratch';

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

let table: usize = 0;
let cells: CellSet = 0;
let opponentResistance: f32 = 0;
/** Where the features of the colour that is being described begin. */
let side: i32 = 0;

export function attachFeatures(): void {
  table = reserve(4 * FEATURES * cellCount);
  cells = reserveSets();
}

/** The address of a candidate's features, as f32. @inline */
export function featuresOf(cell: i32): usize {
  return addressOf<f32>(table, cell * FEATURES, cellCount * FEATURES);
}

/** @inline */
function increase(cell: i32, feature: i32, amount: f32): void {
  const address = addressOf<f32>(featuresOf(cell), side + feature, FEATURES);
  store<f32>(address, load<f32>(address) + amount);
}

/** @inline */
function worthOf(carrier: CellSet): f32 {
  return 4 / (4 + <f32>sizeOf(carrier));
}

function describeConnection(pair: Pair): void {
  const isFull = pair.fulls.count > 0;
  const carriers = isFull ? pair.fulls : pair.semis;
  if (carriers.count == 0) return;
  const carrier = carriers.at(0);
  const worth = worthOf(carrier);

  if (!isAnchor(pair.to)) {
    const cell = cellOf(pair.to);
    if (pair.from >= EDGES) {
      increase(cell, isFull ? Side.FULLS_TO_CHAINS : Side.SEMIS_TO_CHAINS, worth);
    } else {
      increase(cell, isFull ? Side.FULLS_TO_EDGES : Side.SEMIS_TO_EDGES, 0.5 + worth);
      increase(cell, Side.EDGES_IN_REACH, 1);
    }
    return;
  }
  intersect(cells, isFull ? carrier : carriers.common, candidates);
  for (let cell = first(cells); cell >= 0; cell = next(cells, cell)) {
    increase(cell, isFull ? Side.CARRIES_FULLS : Side.CUTS_SEMIS, worth);
  }
  for (let index = 0; index < carriers.count && !isFull; index++) {
    const key = carriers.keyAt(index);
    if (has(candidates, key)) increase(key, Side.COMPLETES_SEMIS, worthOf(carriers.at(index)));
  }
}

function describeCell(board: Board, cell: i32, colour: i32, resistance: f32): void {
  increase(cell, Side.CURRENT, 8 * loadAt<f32>(currents, cell, cellCount));
  intersect(cells, neighboursOf(cell), board.empty);
  for (let other = first(cells); other >= 0; other = next(cells, other)) {
    increase(cell, Side.CURRENT_AROUND, loadAt<f32>(currents, other, cellCount));
  }
  const voltage = min<f32>(voltageOf(nodeOf(cell)) / resistance, 1);
  increase(cell, Side.MIDWAY, 4 * voltage * (1 - voltage));

  findGain(cells, board, cell, colour);
  increase(cell, Side.GAIN, <f32>(sizeOf(cells) - 1));
  const stones = popcnt((board.ring(cell) >> (DIRECTIONS * colour)) & ALL_DIRECTIONS);
  increase(cell, Side.NEIGHBOURS, <f32>stones);
  const lines = linesFromEdge(cell, colour);
  increase(cell, Side.ON_FIRST_LINE, <f32>(lines == 0));
  increase(cell, Side.ON_SECOND_LINE, <f32>(lines == 1));
  increase(cell, Side.NEAR_EDGE, 2 / (1 + <f32>lines));
}

/** Describes the candidates by the connections found last, and returns their resistance. */
function describeSide(board: Board, colour: i32): f32 {
  const resistance = measureCircuit();
  for (let pair = lastPair; pair; pair = pair!.previous) {
    if (!isAnchor(pair.from)) continue;
    if (isAnchor(pair.to) || has(candidates, cellOf(pair.to))) describeConnection(pair);
  }
  for (let cell = first(candidates); cell >= 0; cell = next(candidates, cell)) {
    describeCell(board, cell, colour, resistance);
    // Square roots keep the sums in the range of the other features.
    for (let offset: usize = 0; offset < 4 * Side.COUNT; offset += 16) {
      const address = featuresOf(cell) + 4 * side + offset;
      v128.store(address, f32x4.sqrt(f32x4.max(v128.load(address), f32x4.splat(0))));
    }
  }
  return resistance;
}

/** Call it after `assessThreats`. */
export function describeThreats(board: Board, mover: i32): void {
  for (let cell = first(candidates); cell >= 0; cell = next(candidates, cell)) {
    for (let offset: usize = 0; offset < 4 * FEATURES; offset += 16) {
      v128.store(featuresOf(cell) + offset, f32x4.splat(0));
    }
  }
  side = Side.COUNT;
  opponentResistance = describeSide(board, mover ^ 1);
}

/** Call it after `assessChances`. It completes the features. */
export function describeChances(board: Board, mover: i32): void {
  side = 0;
  const balance = Mathf.log(opponentResistance / describeSide(board, mover));
  const candidateCount = Mathf.log(<f32>sizeOf(candidates));
  const emptyCount = <f32>sizeOf(board.empty);
  for (let cell = first(candidates); cell >= 0; cell = next(candidates, cell)) {
    increase(cell, Whole.BALANCE, 2 * min<f32>(max<f32>(balance, -2), 2));
    increase(cell, Whole.CANDIDATES, candidateCount / 2);
    increase(cell, Whole.MUSTPLAY_SHARE, <f32>sizeOf(mustplay) / emptyCount);
    increase(cell, Whole.EMPTY_CELLS, min<f32>(emptyCount / 40, 2));
  }
}
