// Virtual connections of one colour, by H-search.
//
// A full connection joins two nodes even if the opponent moves first; a semi-connection needs one
// move, its key. The carrier is the empty cells that it needs: here, its own ends among them.
//
//     AND   two fulls that meet only in a node make a full, or a semi if that node is empty
//     OR    semis with no cell in common make a full
//
// Fulls are combined smallest first, so the caps keep the best ones and little is done twice. A
// pair takes a further full only if that avoids a cell which all its others need: the rest would
// multiply the work and seldom prove more.
import { addressOf } from '../../common/memory';
import { Board, cellCount, neighboursOf } from './board';
import { add, CellSet, clear, copy, first, has, intersect, isEmpty, next } from './cell-set';
import { NO_CELL, overlap, remove, SET_BYTES, sizeOf, subtract, unite, within } from './cell-set';
import { buildGraph, cellOf, EDGES, isAnchor, libertiesOf, maxNodes } from './graph';
import { nodeCount, nodeOf } from './graph';
import { attachOrRule, canAvoid, gather } from './or-rule';
import { allocate, clearPairs, Pair, pairOf } from './pairs';
import { reserve, reserveSets } from './scratch';

// The largest carriers between two empty cells: long ones cost the most and prove the least.
const CELL_SEMI_SIZE: i32 = 5;
const CELL_FULL_SIZE: i32 = 8;
/** Combinations tried in one search. It bounds the time for which a stop can go unheard. */
const WORK_LIMIT: i32 = 300_000;

const LINK_HEADER_BYTES: usize = 16;

/** A full connection in the queue or, after that, in the list of one of its ends. */
@unmanaged
class Link {
  next: Link | null;
  pair: Pair;
  /** The end away from the list's node. */
  far: i32;

  @inline get carrier(): CellSet {
    return changetype<usize>(this) + LINK_HEADER_BYTES;
  }
}

/** For each size of carrier, the fulls that wait to be combined. */
let queue: usize = 0;
let smallestQueued: i32 = 0;
/** For each node, two lists of the fulls combined so far: to anchors, and to empty cells. */
let links: usize = 0;
let combined: CellSet = 0;
let exclusive: CellSet = 0;
let gathered: CellSet = 0;
let avoidable: CellSet = 0;
let ends: CellSet = 0;
let work: i32 = 0;
let sizeLimit: i32 = 0;
let cellSemiSize: i32 = 0;

export function attachConnections(): void {
  attachOrRule();
  queue = reserve(4 * (cellCount + 1));
  links = reserve(8 * maxNodes());
  combined = reserveSets();
  exclusive = reserveSets();
  gathered = reserveSets();
  avoidable = reserveSets();
  ends = reserveSets();
}

/** @inline */
function queueOf(size: i32): usize {
  return addressOf<usize>(queue, size, cellCount + 1);
}

/** @inline */
function listOf(node: i32, toAnchors: bool): usize {
  return addressOf<usize>(links, 2 * node + <i32>toAnchors, 2 * nodeCount);
}

/** @inline */
function prepend(list: usize, pair: Pair, far: i32, carrier: CellSet): void {
  const link = changetype<Link>(allocate(LINK_HEADER_BYTES + SET_BYTES));
  if (changetype<usize>(link) == 0) return;
  link.next = load<Link | null>(list);
  link.pair = pair;
  link.far = far;
  copy(link.carrier, carrier);
  store<Link>(list, link);
}

/** @inline */
function setEnds(from: i32, to: i32): void {
  clear(ends);
  if (!isAnchor(from)) add(ends, cellOf(from));
  if (!isAnchor(to)) add(ends, cellOf(to));
}

function addFull(pair: Pair, carrier: CellSet): void {
  if (!pair.fulls.offer(carrier, NO_CELL)) return;
  const size = sizeOf(carrier);
  const distance = size - <i32>!isAnchor(pair.from) - <i32>!isAnchor(pair.to);
  if (pair.distance < 0 || distance < pair.distance) pair.distance = distance;
  if (size > sizeLimit) return;
  prepend(queueOf(size), pair, pair.to, carrier);
  smallestQueued = min(smallestQueued, size);
}

function addSemi(pair: Pair, semi: CellSet, key: i32): void {
  const semis = pair.semis;
  const fulls = pair.fulls;
  work += semis.count;
  if (semis.hasWithin(semi) || fulls.hasWithin(semi) || !semis.offer(semi, key)) return;
  if (pair.to < EDGES || semis.count == 1) return; // Between the edges, OR is the mustplay region.

  setEnds(pair.from, pair.to);
  if (!within(semis.common, ends)) return;
  if (fulls.count == 0) {
    if (!gather(gathered, NO_CELL, semi, semis, ends)) return;
    addFull(pair, gathered);
  }
  subtract(avoidable, fulls.common, semi);
  for (let cell = first(avoidable); cell >= 0; cell = next(avoidable, cell)) {
    work += semis.count;
    if (!has(fulls.common, cell) || !canAvoid(cell, semi, semis, ends)) continue;
    if (gather(gathered, cell, semi, semis, ends)) addFull(pair, gathered);
  }
}

/** Joins a full from `end` with each in a list of those that leave its other end. */
function applyAndRule(carrier: CellSet, end: i32, key: i32, list: usize, maxSize: i32): void {
  let tried = 0;
  for (let link = load<Link | null>(list); link; link = link!.next) {
    tried++;
    if (overlap(exclusive, link.carrier) || link.far == end) continue;
    unite(combined, carrier, link.carrier);
    if (sizeOf(combined) > maxSize) continue;
    const pair = pairOf(end, link.far);
    if (!pair || (pair.fulls.count > 0 && within(pair.fulls.common, combined))) continue;
    if (key < 0) addFull(pair, combined);
    else addSemi(pair, combined, key);
  }
  work += tried;
}

function extend(full: Link, size: i32, end: i32, middle: i32): void {
  if (middle < EDGES) return; // Through an edge, everything near it would join everything else.
  const key = isAnchor(middle) ? NO_CELL : cellOf(middle);
  copy(exclusive, full.carrier);
  if (key >= 0) remove(exclusive, key);
  applyAndRule(full.carrier, end, key, listOf(middle, true), cellCount);
  const maxSize = isAnchor(end) ? cellCount : key < 0 ? CELL_FULL_SIZE : cellSemiSize;
  if (size < maxSize) applyAndRule(full.carrier, end, key, listOf(middle, false), maxSize);
  prepend(listOf(middle, isAnchor(end)), full.pair, end, full.carrier);
}

/** Whether a smaller carrier has been found since this one was queued. @inline */
function isSuperseded(full: Link): bool {
  const fulls = full.pair.fulls;
  for (let index = 0; index < fulls.count; index++) {
    if (within(full.carrier, fulls.at(index))) return false;
  }
  return true;
}

/** The first fulls: nodes that touch. */
function connectNeighbours(board: Board): void {
  for (let node = 0; node < nodeCount; node++) {
    const own = isAnchor(node) ? NO_CELL : cellOf(node);
    intersect(exclusive, own < 0 ? libertiesOf(node) : neighboursOf(own), board.empty);
    for (let cell = next(exclusive, own); cell >= 0; cell = next(exclusive, cell)) {
      const pair = pairOf(node, nodeOf(cell));
      setEnds(node, nodeOf(cell));
      if (pair) addFull(pair, ends);
    }
  }
}

/** Whether the colour wins even with the opponent to move. */
export function holdsAgainstAnyMove(edges: Pair): bool {
  return edges.fulls.count > 0 || (edges.semis.count > 0 && isEmpty(edges.semis.common));
}

/**
 * Finds connections, building on no full of more than `maxSize` cells, and returns the pair of
 * the edges. Unless it is to be `complete`, it stops as soon as the edges are joined.
 */
export function findConnections(board: Board, colour: i32, maxSize: i32, complete: bool): Pair {
  const joined = buildGraph(board, colour);
  clearPairs();
  const edges = changetype<Pair>(pairOf(0, 1));
  if (joined) {
    clear(combined);
    edges.fulls.offer(combined, NO_CELL);
    return edges;
  }

  sizeLimit = min(maxSize, cellCount);
  cellSemiSize = min(CELL_SEMI_SIZE, maxSize / 2);
  work = 0;
  smallestQueued = 0;
  memory.fill(queue, 0, 4 * (cellCount + 1));
  memory.fill(links, 0, 8 * nodeCount);
  connectNeighbours(board);
  while (smallestQueued <= sizeLimit && work < WORK_LIMIT) {
    const size = smallestQueued;
    const full = load<Link | null>(queueOf(size));
    if (!full) {
      smallestQueued++;
      continue;
    }
    store<Link | null>(queueOf(size), full.next);
    if (isSuperseded(full)) continue;
    extend(full, size, full.pair.from, full.pair.to);
    extend(full, size, full.pair.to, full.pair.from);
    if (!complete && holdsAgainstAnyMove(edges)) break;
  }
  return edges;
}
