// The knowledge of one position, told to the host piece by piece for a board to draw.
import { Arena } from '../../common/arena';
import { BLACK, opponentOf, WHITE } from '../colours';
import { Board } from './board';
import { Carriers } from './carriers';
import { CellSet, clear, copy, first, has, intersect, newSet, next, remove } from './cell-set';
import { subtract } from './cell-set';
import { holdsAgainstAnyMove } from './connections';
import { EDGES } from './graph';
import { Knowledge } from './knowledge';
import { Pair } from './pairs';

/** An end is a stone, or -1 and -2 for the colour's two edges. A full connection has no key. */
declare function onConnection(colour: i32, from: i32, to: i32, key: i32, carrier: CellSet): void;
declare function onMustplay(cells: CellSet): void;
/** Unless it is dead `outright`, it is so only once captured cells are filled. */
declare function onDead(cell: i32, outright: bool): void;
declare function onCaptured(cell: i32, colour: i32): void;
declare function onDominated(cell: i32, by: i32): void;

@unmanaged
export class Reporter {
  knowledge: Knowledge;

  private withoutDead: Board;
  private region: CellSet;
  private gain: CellSet;

  /** It takes all of the arena, for a knowledge of its own. */
  static create(arena: Arena, columns: i32, rows: i32): Reporter {
    const reporter = arena.make<Reporter>();
    reporter.withoutDead = Board.spare(arena);
    reporter.region = newSet(arena);
    reporter.gain = newSet(arena);
    reporter.knowledge = Knowledge.create(arena, columns, rows);
    return reporter;
  }

  /** Makes the calls above for the given position, and returns the verdict for the side to move. */
  report(mover: i32): i32 {
    const verdict = this.knowledge.examine(mover);
    this.reportFillIn();
    this.reportDominated(mover);
    this.reportMustplay(opponentOf(mover));
    this.reportConnections(BLACK);
    this.reportConnections(WHITE);
    return verdict;
  }

  private reportFillIn(): void {
    const knowledge = this.knowledge;
    this.withoutDead.copyFrom(knowledge.given);
    knowledge.filler.fillInDead(this.withoutDead);
    for (let step = 0; step < knowledge.trail.length; step++) {
      const cell = knowledge.trail.cellAt(step, 0);
      const partner = knowledge.trail.cellAt(step, 1);
      const colour = has(knowledge.filled.stones(BLACK), cell) ? BLACK : WHITE;
      if (partner == cell) {
        onDead(cell, !has(this.withoutDead.empty, cell));
      } else {
        onCaptured(cell, colour);
        onCaptured(partner, colour);
      }
    }
  }

  private reportDominated(mover: i32): void {
    const knowledge = this.knowledge;
    copy(this.region, knowledge.filled.empty);
    for (let move = first(this.region); move >= 0; move = next(this.region, move)) {
      knowledge.pruner.findGain(this.gain, knowledge.filled, move, mover);
      remove(this.gain, move);
      intersect(this.gain, this.gain, this.region);
      subtract(this.region, this.region, this.gain);
      for (let cell = first(this.gain); cell >= 0; cell = next(this.gain, cell)) {
        onDominated(cell, move);
      }
    }
  }

  /** An intrusion into captured cells can be a forcing move, so each threat is taken with them. */
  private reportMustplay(opponent: i32): void {
    const knowledge = this.knowledge;
    const threats = knowledge.connections.find(
      knowledge.filled,
      opponent,
      knowledge.given.grid.cellCount,
      false,
    );
    if (threats.fulls.count == 0 && threats.semis.count == 0) return;
    copy(this.region, knowledge.given.empty);
    if (holdsAgainstAnyMove(threats)) clear(this.region);
    for (let index = 0; index < threats.semis.count; index++) {
      knowledge.filler.liftProof(
        threats.semis.at(index),
        opponent,
        knowledge.filled,
        knowledge.trail,
      );
      intersect(this.region, this.region, threats.semis.at(index));
    }
    onMustplay(this.region);
  }

  /** For each two anchors, their smallest full connection or, failing that, their smallest semi. */
  private reportConnections(colour: i32): void {
    const knowledge = this.knowledge;
    knowledge.connections.find(knowledge.given, colour, knowledge.given.grid.cellCount, true);
    for (let pair = knowledge.connections.pairs.anchored; pair; pair = pair!.nextAnchored) {
      const carriers = pair.fulls.count > 0 ? pair.fulls : pair.semis;
      if (!knowledge.connections.graph.isAnchor(pair.to)) continue;
      if (carriers.count > 0) this.reportSmallest(colour, pair, carriers);
    }
  }

  private reportSmallest(colour: i32, pair: Pair, carriers: Carriers): void {
    const index = carriers.smallest();
    const from = this.endOf(pair.from);
    onConnection(colour, from, this.endOf(pair.to), carriers.keyAt(index), carriers.at(index));
  }

  private endOf(node: i32): i32 {
    return node < EDGES ? -1 - node : this.knowledge.connections.graph.cellOf(node);
  }
}
