// Hex knowledge for one thread: fill-in, virtual connections, mustplay and inferior cells.
// It is deterministic, never allocates, and its work on one position is capped, so it never polls.
import { loadAt } from '../../common/memory';
import { assessChances, assessThreats, attachAssess, candidates, proof } from './assess';
import { UNKNOWN, WIN, winningMove } from './assess';
import { attachBoard, BLACK, Board, cellCount, WHITE } from './board';
import { CellSet, copy, first, isEmpty, next } from './cell-set';
import { attachConnections, findConnections } from './connections';
import { attachFillIn, fillIn, liftProof, Trail } from './fill-in';
import { attachGraph } from './graph';
import { attachInferior } from './inferior';
import { attachPairs } from './pairs';
import { attachPatterns } from './patterns';
import { attachResistance, currents, measureCircuit } from './resistance';
import { beginScratch, reserve, reserveSets } from './scratch';

export { LOSS, UNKNOWN, WIN } from './assess';

const MEGABYTE: usize = 1 << 20;
/** Connections this small are enough to see where the current flows. */
const CIRCUIT_CARRIER_SIZE: i32 = 7;

/** The position that was examined last, as it was given and filled in. */
export let givenBoard = changetype<Board>(0);
export let filledBoard = changetype<Board>(0);
export let fillTrail = changetype<Trail>(0);

let contested: CellSet = 0;
let blackCurrents: usize = 0;
let mover: i32 = 0;
let verdict: i32 = UNKNOWN;

/** The scratch memory that a thread needs. */
export function knowledgeBytes(): usize {
  return MEGABYTE * (BOARD_VECTORS * BOARD_VECTORS + 1);
}

/** Call it once for each thread and board size. `scratch` need not be cleared. */
export function attachKnowledge(scratch: usize, columns: i32, rows: i32): void {
  beginScratch(scratch, knowledgeBytes());
  attachBoard(columns, rows);
  attachPatterns();
  attachFillIn();
  attachInferior();
  attachGraph();
  attachConnections();
  attachResistance();
  attachAssess();
  givenBoard = Board.reserve();
  filledBoard = Board.reserve();
  fillTrail = Trail.reserve();
  contested = reserveSets();
  blackCurrents = reserve(4 * cellCount);
  attachPairs();
}

/** Returns UNKNOWN, WIN or LOSS for the side to move. The functions below tell the rest. */
export function examine(black: CellSet, white: CellSet, toMove: i32): i32 {
  givenBoard.setUp(black, white);
  filledBoard.copyFrom(givenBoard);
  fillIn(filledBoard, filledBoard.empty, fillTrail);
  mover = toMove;
  verdict = assessThreats(filledBoard, toMove, filledBoard.empty);
  if (verdict == UNKNOWN) verdict = assessChances(filledBoard, toMove, cellCount);
  return verdict;
}

/** UNKNOWN: at least one move; if all of them lose, the position is lost. */
export function candidateMoves(): CellSet {
  return candidates;
}

function totalCurrent(cell: i32): f32 {
  return loadAt<f32>(blackCurrents, cell, cellCount) + loadAt<f32>(currents, cell, cellCount);
}

/**
 * Where no move changes the result, the one that matters most to the winner's `carrier`: it brings
 * a won game nearer its end, and makes the winner of a lost one find the answer.
 */
export function mostContested(board: Board, carrier: CellSet): i32 {
  copy(contested, isEmpty(carrier) ? board.empty : carrier);
  findConnections(board, BLACK, CIRCUIT_CARRIER_SIZE, true);
  measureCircuit();
  memory.copy(blackCurrents, currents, 4 * cellCount);
  findConnections(board, WHITE, CIRCUIT_CARRIER_SIZE, true);
  measureCircuit();
  let best = first(contested);
  for (let cell = best; cell >= 0; cell = next(contested, cell)) {
    if (totalCurrent(cell) > totalCurrent(best)) best = cell;
  }
  return best;
}

/** WIN: a winning move. LOSS: a stubborn one. NO_CELL only if the board is full. */
export function provenMove(): i32 {
  if (winningMove >= 0) return winningMove;
  copy(contested, proof);
  liftProof(contested, verdict == WIN ? mover : mover ^ 1, filledBoard, fillTrail);
  return mostContested(givenBoard, contested);
}
