// The findings as plain records, for a checkpoint (src/games/hex/solver/checkpoint.ts).
import { SET_BYTES } from '../knowledge/cell-set';
import { Node, NODE_BYTES } from './node';
import { Solver } from './search';

export function nodeBytes(): usize {
  return NODE_BYTES;
}

export function storedNodeCount(solver: Solver): i32 {
  return solver.findings.table.size;
}

/** They stand side by side. */
export function storedNodes(solver: Solver): usize {
  return changetype<usize>(solver.findings.table.nodes);
}

export function restoreNodes(solver: Solver, records: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const node = changetype<Node>(records + NODE_BYTES * index);
    // The lemmas are numbered anew.
    node.moverLemmas = node.opponentLemmas = 0;
    solver.findings.table.remember(node);
  }
}

export function storedLemmaCount(solver: Solver, colour: i32): i32 {
  const lemmas = solver.findings.lemmas;
  return min<u32>(lemmas.count(colour), lemmas.capacity);
}

/** The address of two sets: the stones, and those with the carrier. The latest has `age` 0. */
export function storedLemma(solver: Solver, colour: i32, age: i32): usize {
  const lemmas = solver.findings.lemmas;
  return lemmas.stonesAt(lemmas.placeFor(colour, lemmas.count(colour) - 1 - age));
}

export function restoreLemmas(solver: Solver, colour: i32, records: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const stones = records + 2 * SET_BYTES * index;
    solver.findings.lemmas.add(colour, stones, stones + SET_BYTES);
  }
}
