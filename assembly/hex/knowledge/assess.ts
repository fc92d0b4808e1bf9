// All that can be said of a filled-in position without a search, in two steps. The connections of
// each step's colour stay in place until the next, for a caller that wants to measure them.
import { Board, cellCount } from './board';
import { Carriers } from './carriers';
import { CellSet, clear, copy, intersect, isEmpty, NO_CELL, sizeOf } from './cell-set';
import { subtract, unite, within } from './cell-set';
import { findConnections } from './connections';
import { shrinkProof } from './fill-in';
import { dropDominated, dropVulnerable } from './inferior';
import { reserveSets } from './scratch';

// Verdicts, for the side to move.
export const UNKNOWN: i32 = 0;
export const WIN: i32 = 1;
export const LOSS: i32 = 2;

/** In choosing a threat, a cell that it adds to the proof weighs this many left to be refuted. */
const GROWTH_COST: i32 = 2;

/** WIN or LOSS: the winner's proof. UNKNOWN: what refutes the moves outside `mustplay`. */
export let proof: CellSet = 0;
/** Every other move loses. */
export let mustplay: CellSet = 0;
/** UNKNOWN: the moves of `mustplay` that are not inferior. */
export let candidates: CellSet = 0;
/** WIN: the winning move, or NO_CELL if every move wins. */
export let winningMove: i32 = NO_CELL;

let part: CellSet = 0;

export function attachAssess(): void {
  proof = reserveSets();
  mustplay = reserveSets();
  candidates = reserveSets();
  part = reserveSets();
}

/** Intersects `region` with the threats, greedily so that the `union` of those used stays small. */
export function narrow(region: CellSet, union: CellSet, threats: Carriers): void {
  while (true) {
    let best = -1;
    let leastCost = i32.MAX_VALUE;
    for (let index = 0; index < threats.count; index++) {
      if (within(region, threats.at(index))) continue;
      subtract(part, threats.at(index), union);
      const growth = sizeOf(part);
      intersect(part, threats.at(index), region);
      const cost = GROWTH_COST * growth + sizeOf(part);
      if (cost >= leastCost) continue;
      leastCost = cost;
      best = index;
    }
    if (best < 0) return;
    intersect(region, region, threats.at(best));
    unite(union, union, threats.at(best));
  }
}

/**
 * Step 1, the opponent's connections: returns LOSS or UNKNOWN. Only `moves` are considered, and
 * the proof leaves out whatever refuted the others.
 */
export function assessThreats(board: Board, mover: i32, moves: CellSet): i32 {
  winningMove = NO_CELL;
  const threats = findConnections(board, mover ^ 1, cellCount, false);
  if (threats.fulls.count > 0) {
    copy(proof, threats.fulls.at(threats.fulls.smallest()));
    return LOSS;
  }
  for (let index = 0; index < threats.semis.count; index++) {
    shrinkProof(threats.semis.at(index), mover ^ 1, board);
  }
  copy(mustplay, moves);
  clear(proof);
  narrow(mustplay, proof, threats.semis);

  copy(candidates, mustplay);
  copy(part, proof);
  dropVulnerable(candidates, board, mover, part);
  // With no threat at all, the mover may have won already: step 2 will tell.
  if (isEmpty(candidates) && threats.semis.count > 0) {
    copy(proof, part);
    return LOSS;
  }
  dropDominated(candidates, board, mover);
  return UNKNOWN;
}

/** Step 2, the mover's connections, built on carriers of up to `maxSize`: returns the verdict. */
export function assessChances(board: Board, mover: i32, maxSize: i32): i32 {
  const edges = findConnections(board, mover, maxSize, false);
  const wins = edges.fulls.count > 0 ? edges.fulls : edges.semis;
  if (wins.count > 0) {
    copy(proof, wins.at(wins.smallest()));
    winningMove = wins.keyAt(wins.smallest());
    return WIN;
  }
  if (!isEmpty(candidates)) return UNKNOWN;
  copy(proof, board.empty);
  return LOSS;
}
