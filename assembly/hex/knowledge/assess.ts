// All that can be said of a filled-in position without a search.
import { loadAt, storeAt } from '../../common/memory';
import { Board, cellCount } from './board';
import { Carriers } from './carriers';
import { CellSet, clear, copy, first, intersect, isEmpty, next, NO_CELL } from './cell-set';
import { remove, sizeOf, subtract, unite, within } from './cell-set';
import { findConnections } from './connections';
import { shrinkProof } from './fill-in';
import { dropDominatedBy, dropVulnerable } from './inferior';
import { measureCircuit } from './resistance';
import { reserve, reserveSets } from './scratch';

// Verdicts, for the side to move.
export const UNKNOWN: i32 = 0;
export const WIN: i32 = 1;
export const LOSS: i32 = 2;

/**
 * In a search, the mover's connections were looked for one ply earlier and have only been cut
 * since. They rarely hold a surprise, so a shallow look, enough to order the moves, will do.
 */
export const SHALLOW: i32 = 8;
const MOVER_WEIGHT: f32 = 1;
const COVER_GROWTH: f32 = 2;

/** WIN or LOSS: the winner's proof. UNKNOWN: what refutes the moves outside `mustplay`. */
export let proof: CellSet = 0;
/** Every other move loses. */
export let mustplay: CellSet = 0;
/** UNKNOWN: the moves of `mustplay` that are not inferior. */
export let candidates: CellSet = 0;
/** WIN: the winning move, or NO_CELL if every move wins. */
export let winningMove: i32 = NO_CELL;
/** UNKNOWN: the logarithm of the opponent's resistance over the mover's. */
export let balance: f32 = 0;

let currents: usize = 0;
let part: CellSet = 0;
let unranked: CellSet = 0;

export function attachAssess(): void {
  proof = reserveSets();
  mustplay = reserveSets();
  candidates = reserveSets();
  part = reserveSets();
  unranked = reserveSets();
  currents = reserve(4 * cellCount);
}

/** The current through a cell, of both colours together. @inline */
export function currentAt(cell: i32): f32 {
  return loadAt<f32>(currents, cell, cellCount);
}

/** The cell with the most current, or NO_CELL if there are none. */
export function strongestOf(cells: CellSet): i32 {
  let best = first(cells);
  for (let cell = best; cell >= 0; cell = next(cells, cell)) {
    if (currentAt(cell) > currentAt(best)) best = cell;
  }
  return best;
}

function clearCurrents(): void {
  for (let cell = 0; cell < cellCount; cell++) storeAt<f32>(currents, cell, cellCount, 0);
}

/** Measures the currents alone, for a position that is decided and so was not measured. */
export function measureCurrents(board: Board): void {
  clearCurrents();
  for (let colour = 0; colour < 2; colour++) {
    findConnections(board, colour, SHALLOW, true);
    measureCircuit(currents, 1);
  }
}

/** Intersects the opponent's winning threats, greedily so that their union stays small. */
function findMustplay(threats: Carriers, board: Board, opponent: i32): void {
  for (let index = 0; index < threats.count; index++) {
    shrinkProof(threats.at(index), opponent, board);
  }
  while (true) {
    let best = -1;
    let leastCost = f32.MAX_VALUE;
    for (let index = 0; index < threats.count; index++) {
      if (within(mustplay, threats.at(index))) continue;
      subtract(part, threats.at(index), proof);
      const growth = sizeOf(part);
      intersect(part, threats.at(index), mustplay);
      const cost = COVER_GROWTH * <f32>growth + <f32>sizeOf(part);
      if (cost >= leastCost) continue;
      leastCost = cost;
      best = index;
    }
    if (best < 0) return;
    intersect(mustplay, mustplay, threats.at(best));
    unite(proof, proof, threats.at(best));
  }
}

/**
 * Returns the verdict, given that only `moves` can win. The proof of a loss leaves out what
 * refuted the others. `moverDepth` is the largest carrier on which the mover builds.
 */
export function assess(board: Board, mover: i32, moves: CellSet, moverDepth: i32): i32 {
  const opponent = mover ^ 1;
  winningMove = NO_CELL;
  copy(mustplay, moves);
  clear(proof);

  // 1. The opponent's threats leave the mustplay region.
  const threats = findConnections(board, opponent, cellCount, false);
  if (threats.fulls.count > 0) {
    copy(proof, threats.fulls.at(threats.fulls.smallest()));
    clear(mustplay);
    return LOSS;
  }
  findMustplay(threats.semis, board, opponent);
  if (isEmpty(mustplay) && !isEmpty(board.empty)) return LOSS;

  // 2. If only vulnerable moves are left in it, they lose too.
  copy(candidates, mustplay);
  copy(part, proof);
  dropVulnerable(candidates, board, mover, part);
  if (isEmpty(candidates) && threats.semis.count > 0) {
    copy(proof, part);
    return LOSS;
  }
  clearCurrents();
  const opponentResistance = measureCircuit(currents, 1);

  // 3. Any connection of the mover's edges wins.
  const chances = findConnections(board, mover, moverDepth, false);
  if (chances.fulls.count > 0) {
    copy(proof, chances.fulls.at(chances.fulls.smallest()));
    return WIN;
  }
  if (chances.semis.count > 0) {
    const index = chances.semis.smallest();
    copy(proof, chances.semis.at(index));
    winningMove = chances.semis.keyAt(index);
    return WIN;
  }
  if (isEmpty(candidates)) {
    copy(proof, board.empty);
    return LOSS;
  }

  // 4. Rank the moves. Where two dominate each other, the stronger stays.
  balance = Mathf.log(opponentResistance / measureCircuit(currents, MOVER_WEIGHT));
  copy(unranked, candidates);
  for (let move = strongestOf(unranked); move >= 0; move = strongestOf(unranked)) {
    dropDominatedBy(move, candidates, board, mover);
    remove(unranked, move);
    intersect(unranked, unranked, candidates);
  }
  return UNKNOWN;
}
