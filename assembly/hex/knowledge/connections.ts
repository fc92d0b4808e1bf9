// Virtual connections of one colour, by H-search.
//
// A full connection joins two nodes even if the opponent moves first; a semi-connection needs one
// move, its key. The carrier is the empty cells that it needs: here, its own ends among them.
//
//     AND   two fulls that meet only in a node make a full, or a semi if that node is empty
//     OR    semis with no cell in common make a full
//
// Both rules forgive an overlap in cells that a stone on the node would capture or kill. Fulls are
// combined smallest first, so the caps keep the best ones and little work is done twice.
import { addressOf } from '../../common/memory';
import { Board, cellCount, neighboursOf } from './board';
import { add, CellSet, clear, copy, first, intersect, isEmpty, next, NO_CELL } from './cell-set';
import {
  has,
  overlap,
  remove,
  SET_BYTES,
  setAt,
  sizeOf,
  subtract,
  unite,
  within,
} from './cell-set';
import { anchorCount, buildGraph, cellOf, EDGES, isAnchor, libertiesOf } from './graph';
import { maxNodes, nodeCount, nodeOf } from './graph';
import { findGain } from './inferior';
import { allocate, clearPairs, Pair, pairOf } from './pairs';
import { reserve, reserveSets } from './scratch';

/** Long connections between two empty cells cost the most and prove the least. */
const CELL_SEMI_SIZE: i32 = 3;
const CELL_FULL_SIZE: i32 = 8;
const MAX_SEMIS_IN_FULL: i32 = 4;
/** Combinations tried in one search. It bounds the time for which a stop can go unheard. */
const WORK_LIMIT: i32 = 300_000;
const USE_GAINS: i32 = 1;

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
/** For each node, the cells that come with owning it. */
let gains: usize = 0;
let unions: usize = 0;
let intersections: usize = 0;
let combined: CellSet = 0;
let exclusive: CellSet = 0;
let forgiven: CellSet = 0;
let ends: CellSet = 0;
let work: i32 = 0;
let sizeLimit: i32 = 0;

export function attachConnections(): void {
  queue = reserve(4 * (cellCount + 1));
  links = reserve(8 * maxNodes());
  gains = reserveSets(maxNodes());
  unions = reserveSets(MAX_SEMIS_IN_FULL);
  intersections = reserveSets(MAX_SEMIS_IN_FULL);
  combined = reserveSets();
  exclusive = reserveSets();
  forgiven = reserveSets();
  ends = reserveSets();
}

/** @inline */
function gainOf(node: i32): CellSet {
  return setAt(gains, node, nodeCount);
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

function addFull(pair: Pair, carrier: CellSet): void {
  const fulls = pair.fulls;
  if (fulls.hasWithin(carrier)) return;
  fulls.dropContaining(carrier);
  if (!fulls.hasRoomFor(carrier)) return;
  fulls.push(carrier, NO_CELL);

  const size = sizeOf(carrier);
  const distance = size - <i32>!isAnchor(pair.from) - <i32>!isAnchor(pair.to);
  if (<u32>distance < <u32>pair.distance) pair.distance = distance;
  if (size > sizeLimit) return;
  prepend(queueOf(size), pair, pair.to, carrier);
  smallestQueued = min(smallestQueued, size);
}

/** Extends a choice of `depth` semis by each one that avoids the first cell they all need. */
function applyOrRule(pair: Pair, depth: i32): void {
  const union = setAt(unions, depth - 1, MAX_SEMIS_IN_FULL);
  const common = setAt(intersections, depth - 1, MAX_SEMIS_IN_FULL);
  subtract(combined, common, forgiven);
  let cell = first(combined);
  if (cell < 0) {
    subtract(combined, common, ends);
    cell = first(combined);
    const usesFrom = overlap(combined, gainOf(pair.from));
    const usesTo = overlap(combined, gainOf(pair.to));
    copy(combined, union);
    if (usesFrom) unite(combined, combined, gainOf(pair.from));
    if (usesTo) unite(combined, combined, gainOf(pair.to));
    addFull(pair, combined);
    // Going on without the gains may find a smaller carrier.
    if (cell < 0) return;
  }
  if (depth == MAX_SEMIS_IN_FULL) return;
  const semis = pair.semis;
  work += semis.count;
  for (let index = 0; index < semis.count; index++) {
    const semi = semis.at(index);
    if (has(semi, cell)) continue;
    unite(union + SET_BYTES, union, semi);
    if (pair.fulls.hasWithin(union + SET_BYTES)) continue;
    intersect(common + SET_BYTES, common, semi);
    applyOrRule(pair, depth + 1);
  }
}

function addSemi(pair: Pair, carrier: CellSet, key: i32): void {
  const semis = pair.semis;
  if (pair.fulls.hasWithin(carrier) || semis.hasWithin(carrier)) return;
  semis.dropContaining(carrier);
  if (!semis.hasRoomFor(carrier)) return;
  semis.push(carrier, key);
  if (pair.to < EDGES) return; // Between the edges, the OR rule is the mustplay region.

  unite(forgiven, gainOf(pair.from), gainOf(pair.to));
  if (!within(semis.common, forgiven)) return;
  clear(ends);
  if (!isAnchor(pair.from)) add(ends, cellOf(pair.from));
  if (!isAnchor(pair.to)) add(ends, cellOf(pair.to));
  copy(unions, carrier);
  copy(intersections, carrier);
  applyOrRule(pair, 1);
}

/** Joins a full from `end` to `middle` with each in a list of the fulls that leave `middle`. */
function applyAndRule(carrier: CellSet, end: i32, middle: i32, list: usize, maxSize: i32): void {
  const key = isAnchor(middle) ? NO_CELL : cellOf(middle);
  const gain = gainOf(middle);
  subtract(exclusive, carrier, gain);
  let tried = 0;
  for (let link = load<Link | null>(list); link; link = link!.next) {
    tried++;
    if (overlap(exclusive, link.carrier) || link.far == end) continue;
    intersect(combined, carrier, link.carrier);
    const sharesGain = sizeOf(combined) > 1;
    unite(combined, carrier, link.carrier);
    if (sharesGain) unite(combined, combined, gain);
    if (sizeOf(combined) > maxSize) continue;
    const pair = pairOf(end, link.far);
    if (!pair) continue;
    if (key < 0) addFull(pair, combined);
    else addSemi(pair, combined, key);
  }
  work += tried;
}

function extend(full: Link, size: i32, end: i32, middle: i32): void {
  if (middle < EDGES) return; // Through an edge, everything near it would join everything else.
  applyAndRule(full.carrier, end, middle, listOf(middle, true), cellCount);
  const maxSize = isAnchor(end) ? cellCount : isAnchor(middle) ? CELL_FULL_SIZE : CELL_SEMI_SIZE;
  if (size < maxSize) applyAndRule(full.carrier, end, middle, listOf(middle, false), maxSize);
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

function addAdjacent(node: i32, cell: i32): void {
  const pair = pairOf(node, nodeOf(cell));
  if (!pair) return;
  clear(combined);
  add(combined, cell);
  if (!isAnchor(node)) add(combined, cellOf(node));
  addFull(pair, combined);
}

function seed(board: Board, colour: i32): void {
  memory.fill(queue, 0, 4 * (cellCount + 1));
  memory.fill(links, 0, 8 * nodeCount);
  smallestQueued = 0;
  for (let node = 0; node < nodeCount; node++) {
    const own = isAnchor(node) ? NO_CELL : cellOf(node);
    if (own < 0) clear(gainOf(node));
    else if (USE_GAINS && sizeLimit == cellCount) findGain(gainOf(node), board, own, colour);
    else {
      clear(gainOf(node));
      add(gainOf(node), own);
    }
    intersect(exclusive, own < 0 ? libertiesOf(node) : neighboursOf(own), board.empty);
    for (let cell = next(exclusive, own); cell >= 0; cell = next(exclusive, cell)) {
      addAdjacent(node, cell);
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
  sizeLimit = min(maxSize, cellCount);
  work = 0;
  seed(board, colour);
  if (joined) {
    clear(combined);
    edges.fulls.push(combined, NO_CELL);
    return edges;
  }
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
