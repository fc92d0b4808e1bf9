// The knowledge of one position, told to the host piece by piece for a board to draw.
import { BLACK, cellCount, WHITE } from '../knowledge/board';
import { Carriers } from '../knowledge/carriers';
import { CellSet, clear, copy, first, has, intersect, next } from '../knowledge/cell-set';
import { remove, subtract } from '../knowledge/cell-set';
import { findConnections, holdsAgainstAnyMove } from '../knowledge/connections';
import { liftProof } from '../knowledge/fill-in';
import { cellOf, EDGES, isAnchor } from '../knowledge/graph';
import { examine, filledBoard, fillTrail, givenBoard } from '../knowledge/index';
import { findGain } from '../knowledge/inferior';
import { lastPair, Pair } from '../knowledge/pairs';
import { reserveSets } from '../knowledge/scratch';

/** An end is a stone, or -1 and -2 for the colour's two edges. A full connection has no key. */
declare function onConnection(colour: i32, from: i32, to: i32, key: i32, carrier: CellSet): void;
declare function onMustplay(cells: CellSet): void;
declare function onDead(cell: i32): void;
declare function onCaptured(cell: i32, colour: i32): void;
declare function onDominated(cell: i32, by: i32): void;

let region: CellSet = 0;
let gain: CellSet = 0;

export function attachReport(): void {
  region = reserveSets();
  gain = reserveSets();
}

function reportFillIn(): void {
  for (let step = 0; step < fillTrail.length; step++) {
    const cell = fillTrail.cellAt(step, 0);
    const partner = fillTrail.cellAt(step, 1);
    const colour = has(filledBoard.stones(BLACK), cell) ? BLACK : WHITE;
    if (partner == cell) {
      onDead(cell);
    } else {
      onCaptured(cell, colour);
      onCaptured(partner, colour);
    }
  }
}

function reportDominated(mover: i32): void {
  copy(region, filledBoard.empty);
  for (let move = first(region); move >= 0; move = next(region, move)) {
    findGain(gain, filledBoard, move, mover);
    remove(gain, move);
    intersect(gain, gain, region);
    subtract(region, region, gain);
    for (let cell = first(gain); cell >= 0; cell = next(gain, cell)) onDominated(cell, move);
  }
}

/** An intrusion into captured cells can be a forcing move, so each threat is taken with them. */
function reportMustplay(opponent: i32): void {
  const threats = findConnections(filledBoard, opponent, cellCount, false);
  if (threats.fulls.count == 0 && threats.semis.count == 0) return;
  copy(region, givenBoard.empty);
  if (holdsAgainstAnyMove(threats)) clear(region);
  for (let index = 0; index < threats.semis.count; index++) {
    liftProof(threats.semis.at(index), opponent, filledBoard, fillTrail);
    intersect(region, region, threats.semis.at(index));
  }
  onMustplay(region);
}

function endOf(node: i32): i32 {
  return node < EDGES ? -1 - node : cellOf(node);
}

function reportSmallest(colour: i32, pair: Pair, carriers: Carriers): void {
  const index = carriers.smallest();
  onConnection(colour, endOf(pair.from), endOf(pair.to), carriers.keyAt(index), carriers.at(index));
}

/** For each two anchors, their smallest full connection or, failing that, their smallest semi. */
function reportConnections(colour: i32): void {
  findConnections(givenBoard, colour, cellCount, true);
  for (let pair = lastPair; pair; pair = pair!.previous) {
    const carriers = pair.fulls.count > 0 ? pair.fulls : pair.semis;
    if (isAnchor(pair.to) && carriers.count > 0) reportSmallest(colour, pair, carriers);
  }
}

/** Makes the calls above, and returns the verdict for the side to move. */
export function reportKnowledge(black: CellSet, white: CellSet, toMove: i32): i32 {
  const verdict = examine(black, white, toMove);
  reportFillIn();
  reportDominated(toMove);
  reportMustplay(toMove ^ 1);
  reportConnections(BLACK);
  reportConnections(WHITE);
  return verdict;
}
