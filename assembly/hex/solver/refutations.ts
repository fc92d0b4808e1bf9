// Narrows the open moves of a node, by the proofs that the search has found.
import { Arena } from '../../common/arena';
import { opponentOf } from '../colours';
import { LOSS, WIN } from '../knowledge/assess';
import { Board } from '../knowledge/board';
import { add, CellSet, clear, first, has, intersect, isEmpty, newSet } from '../knowledge/cell-set';
import { next, NO_CELL, unite, within } from '../knowledge/cell-set';
import { Knowledge } from '../knowledge/knowledge';
import { Lemmas, Matcher } from './lemmas';
import { Node } from './node';

function exclude(node: Node, carrier: CellSet): void {
  if (within(node.open, carrier)) return;
  intersect(node.open, node.open, carrier);
  unite(node.carrier, node.carrier, carrier);
}

@unmanaged
export class Refuter {
  private matcher: Matcher;
  private knowledge: Knowledge;
  private turned: CellSet;

  static create(arena: Arena, knowledge: Knowledge): Refuter {
    const refuter = arena.make<Refuter>();
    refuter.matcher = Matcher.create(arena, knowledge.given.grid.cellCount);
    refuter.knowledge = knowledge;
    refuter.turned = newSet(arena);
    return refuter;
  }

  /** Takes in a win of the opponent's. On a symmetric board, its half turn is one too. */
  refute(node: Node, board: Board, carrier: CellSet): void {
    exclude(node, carrier);
    if (!board.isSymmetric()) return;
    clear(this.turned);
    for (let cell = first(carrier); cell >= 0; cell = next(carrier, cell)) {
      add(this.turned, board.grid.rotated(cell));
    }
    exclude(node, this.turned);
  }

  /** Tries the lemmas that are new to this node. */
  applyLemmas(lemmas: Lemmas, node: Node, board: Board): void {
    const opponent = opponentOf(node.mover);
    let since = node.moverLemmas;
    node.moverLemmas = lemmas.count(node.mover);
    const wins = this.matcher.match(lemmas, board, node.mover, since, node.moverLemmas);
    if (wins.count > 0) {
      node.decide(WIN, wins.keyAt(wins.smallest()), wins.at(wins.smallest()));
      return;
    }
    since = node.opponentLemmas;
    node.opponentLemmas = lemmas.count(opponent);
    const threats = this.matcher.match(lemmas, board, opponent, since, node.opponentLemmas);
    if (threats.count == 0) return;
    if (threats.keyAt(0) == NO_CELL) node.decide(LOSS, node.move, threats.at(0));
    else this.knowledge.assessor.narrow(node.open, node.carrier, threats);
  }

  /** Drops the branches that are no longer open. The node is lost if no move worth trying is left. */
  dropRefutedBranches(node: Node, board: Board): void {
    let kept = 0;
    for (let index = 0; index < node.branchCount; index++) {
      const branch = node.branchAt(index);
      if (has(node.open, branch.move)) node.branchAt(kept++).copyFrom(branch);
    }
    node.branchCount = kept;
    // Until some move is refuted the mover may have won already, and every move may be vulnerable.
    if (kept > 0 || within(board.empty, node.open)) return;
    this.knowledge.pruner.dropVulnerable(node.open, board, node.mover, node.carrier);
    if (isEmpty(node.open)) node.verdict = LOSS;
  }
}
