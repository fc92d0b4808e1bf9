// Narrows the open moves of a node, by the proofs that the search has found.
import { LOSS, narrow, WIN } from '../knowledge/assess';
import { Board, rotated } from '../knowledge/board';
import { add, CellSet, clear, first, has, intersect, isEmpty, next } from '../knowledge/cell-set';
import { NO_CELL, unite, within } from '../knowledge/cell-set';
import { dropVulnerable } from '../knowledge/inferior';
import { reserveSets } from '../knowledge/scratch';
import { lemmaCount, matchLemmas } from './lemmas';
import { Node } from './node';

let turned: CellSet = 0;

export function attachRefutations(): void {
  turned = reserveSets();
}

function exclude(node: Node, carrier: CellSet): void {
  if (within(node.open, carrier)) return;
  intersect(node.open, node.open, carrier);
  unite(node.carrier, node.carrier, carrier);
}

/** Takes in a win of the opponent's. On a symmetric board, its half turn is one too. */
export function refute(node: Node, board: Board, carrier: CellSet): void {
  exclude(node, carrier);
  if (!board.isSymmetric()) return;
  clear(turned);
  for (let cell = first(carrier); cell >= 0; cell = next(carrier, cell)) add(turned, rotated(cell));
  exclude(node, turned);
}

/** Tries the lemmas that are new to this node. */
export function applyLemmas(node: Node, board: Board): void {
  const wins = matchLemmas(board, node.mover, node.moverLemmas);
  node.moverLemmas = lemmaCount(node.mover);
  if (wins.count > 0) {
    node.decide(WIN, wins.keyAt(wins.smallest()), wins.at(wins.smallest()));
    return;
  }
  const threats = matchLemmas(board, node.mover ^ 1, node.opponentLemmas);
  node.opponentLemmas = lemmaCount(node.mover ^ 1);
  if (threats.count == 0) return;
  if (threats.keyAt(0) == NO_CELL) node.decide(LOSS, node.move, threats.at(0));
  else narrow(node.open, node.carrier, threats);
}

/** Drops the branches that are no longer open. The node is lost if no move worth trying is left. */
export function dropRefutedBranches(node: Node, board: Board): void {
  let kept = 0;
  for (let index = 0; index < node.branchCount; index++) {
    const branch = node.branchAt(index);
    if (has(node.open, branch.move)) node.branchAt(kept++).copyFrom(branch);
  }
  node.branchCount = kept;
  // Until some move is refuted the mover may have won already, and every move may be vulnerable.
  if (kept > 0 || within(board.empty, node.open)) return;
  dropVulnerable(node.open, board, node.mover, node.carrier);
  if (isEmpty(node.open)) node.verdict = LOSS;
}
