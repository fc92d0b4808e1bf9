// All that can be said of a filled-in position without a search, in two steps. The connections of
// each step's colour stay in place until the next, for a caller that wants to measure them.
import { Arena } from '../../common/arena';
import { opponentOf } from '../colours';
import { Board } from './board';
import { Carriers } from './carriers';
import { CellSet, clear, copy, intersect, isEmpty, newSet, NO_CELL, sizeOf } from './cell-set';
import { subtract, unite, within } from './cell-set';
import { Connections } from './connections';
import { Filler } from './fill-in';
import { Pruner } from './inferior';

// Verdicts, for the side to move.
export const UNKNOWN: i32 = 0;
export const WIN: i32 = 1;
export const LOSS: i32 = 2;

/** In choosing a threat, a cell that it adds to the proof weighs this many left to be refuted. */
const GROWTH_COST: i32 = 2;

@unmanaged
export class Assessor {
  /** WIN or LOSS: the winner's proof. UNKNOWN: what refutes the moves outside `mustplay`. */
  proof: CellSet;
  /** Every other move loses. */
  mustplay: CellSet;
  /** UNKNOWN: the moves of `mustplay` that are not inferior. */
  candidates: CellSet;
  /** WIN: the winning move, or NO_CELL if every move wins. */
  winningMove: i32;

  private connections: Connections;
  private filler: Filler;
  private pruner: Pruner;
  private part: CellSet;

  static create(arena: Arena, connections: Connections, filler: Filler, pruner: Pruner): Assessor {
    const assessor = arena.make<Assessor>();
    assessor.proof = newSet(arena);
    assessor.mustplay = newSet(arena);
    assessor.candidates = newSet(arena);
    assessor.connections = connections;
    assessor.filler = filler;
    assessor.pruner = pruner;
    assessor.part = newSet(arena);
    return assessor;
  }

  /**
   * Step 1, the opponent's connections: returns LOSS or UNKNOWN. Only `moves` are considered, and
   * the proof leaves out whatever refuted the others.
   */
  assessThreats(board: Board, mover: i32, moves: CellSet): i32 {
    this.winningMove = NO_CELL;
    const threats = this.connections.find(board, opponentOf(mover), board.grid.cellCount, false);
    if (threats.fulls.count > 0) {
      copy(this.proof, threats.fulls.at(threats.fulls.smallest()));
      return LOSS;
    }
    for (let index = 0; index < threats.semis.count; index++) {
      this.filler.shrinkProof(threats.semis.at(index), opponentOf(mover), board);
    }
    copy(this.mustplay, moves);
    clear(this.proof);
    this.narrow(this.mustplay, this.proof, threats.semis);

    copy(this.candidates, this.mustplay);
    copy(this.part, this.proof);
    this.pruner.dropVulnerable(this.candidates, board, mover, this.part);
    // With no threat at all, the mover may have won already: step 2 will tell.
    if (isEmpty(this.candidates) && threats.semis.count > 0) {
      copy(this.proof, this.part);
      return LOSS;
    }
    this.pruner.dropDominated(this.candidates, board, mover);
    return UNKNOWN;
  }

  /** Step 2, the mover's connections, built on carriers of up to `maxSize`: returns the verdict. */
  assessChances(board: Board, mover: i32, maxSize: i32): i32 {
    const edges = this.connections.find(board, mover, maxSize, false);
    const wins = edges.fulls.count > 0 ? edges.fulls : edges.semis;
    if (wins.count > 0) {
      copy(this.proof, wins.at(wins.smallest()));
      this.winningMove = wins.keyAt(wins.smallest());
      return WIN;
    }
    if (!isEmpty(this.candidates)) return UNKNOWN;
    copy(this.proof, board.empty);
    return LOSS;
  }

  /** Intersects `region` with the threats, greedily so that the `union` of those used stays small. */
  narrow(region: CellSet, union: CellSet, threats: Carriers): void {
    while (true) {
      let best = -1;
      let leastCost = i32.MAX_VALUE;
      for (let index = 0; index < threats.count; index++) {
        if (within(region, threats.at(index))) continue;
        subtract(this.part, threats.at(index), union);
        const growth = sizeOf(this.part);
        intersect(this.part, threats.at(index), region);
        const cost = GROWTH_COST * growth + sizeOf(this.part);
        if (cost >= leastCost) continue;
        leastCost = cost;
        best = index;
      }
      if (best < 0) return;
      intersect(region, region, threats.at(best));
      unite(union, union, threats.at(best));
    }
  }
}
