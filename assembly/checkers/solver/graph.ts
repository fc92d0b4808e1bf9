// The positions that the solver has visited. Each belongs to one question: can its `attacker` force
// a win? A node holds its whole position, so that no two can be confused.
import { Arena, Records, Span } from '../../common/arena';
import { MAX_MOVES } from '../moves';
import { Frame } from '../search/frame';
import { HELD_SCORE, WON_SCORE } from './assess';

/** An answer is true of the position however play came to it. */
export enum Answer {
  OPEN,
  /** The attacker can force a win. */
  WON,
  /** The defender can keep from losing, if need be for ever. */
  HELD,
}

@unmanaged
export class Node {
  pieces: u64;
  kings: u32;
  side: u8;
  attacker: u8;
  answer: u8;
  /** Whether it is on the line that forcing.ts is searching. */
  onLine: bool;
  /** For forcing.ts: the work that each answer may take. Once `WON`, `winCost` is the rank. */
  winCost: f32;
  holdCost: f32;
  /** For fortress.ts: the defender's reply, or the attacker's first edge; 0 before there is one. */
  link: u32;
  /** For fortress.ts: the attacker's score, as far as it is known. */
  danger: i16;
  /** For fortress.ts: the last round that reached it. */
  round: u16;

  @inline get attackerMoves(): bool {
    return this.side == this.attacker;
  }

  /** A winner's move leads to a lower rank, and so does every move of a loser. */
  @inline get rank(): i32 {
    return i32(this.winCost);
  }

  @inline win(rank: i32): void {
    this.answer = u8(Answer.WON);
    this.winCost = f32(rank);
  }

  @inline hold(): void {
    this.answer = u8(Answer.HELD);
  }
}

export const NO_NODE = changetype<Node>(0);

/** A slot of the index is | some bits of the hash | the node's number from 1 |, or 0. */
const NUMBER_BITS = 25;
const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;
const FIRST_SLOTS = 1 << 12;
const SLOTS_A_NODE = 2;
const EDGES_A_NODE = 4;
/** The bytes that each node takes here. */
export const NODE_BYTES: usize = offsetof<Node>() + (SLOTS_A_NODE + EDGES_A_NODE) * sizeof<u32>();

let nodes = changetype<Records<Node>>(0);
export let nodeCount = 0;
let index = changetype<Span<u32>>(0);
/** The part of the index that is in use. It grows with the graph, to stay in the cache. */
let slots: u32 = 0;
/** Lists of nodes, each ended by `NO_NODE`. */
export let edges = changetype<Span<Node>>(0);
export let edgeCount = 0;

export function createGraph(arena: Arena, capacity: i32): void {
  assert(u32(capacity) <= NUMBER_MASK, 'too many nodes');
  nodes = arena.records<Node>(capacity);
  index = arena.dirtySpan<u32>(SLOTS_A_NODE * capacity);
  edges = arena.dirtySpan<Node>(EDGES_A_NODE * capacity);
  nodeCount = 0;
  edgeCount = 1;
  fillIndex(FIRST_SLOTS);
}

/** @inline */
function hashOf(pieces: u64, kings: u32, side: i32, attacker: i32): u64 {
  const rest = (u64(kings) << 2) | u64(2 * side + attacker);
  const mixed = (pieces * 0x9e3779b97f4a7c15) ^ (rest * 0xc2b2ae3d27d4eb4f);
  return (mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9;
}

/** @inline */
function firstSlot(hash: u64): u32 {
  return u32(((hash >> 32) * u64(slots)) >> 32);
}

/** @inline */
function nextSlot(slot: u32): u32 {
  return select<u32>(0, slot + 1, slot + 1 == slots);
}

function enter(at: i32): void {
  const node = nodes.at(at);
  const hash = hashOf(node.pieces, node.kings, node.side, node.attacker);
  let slot = firstSlot(hash);
  while (index[slot]) slot = nextSlot(slot);
  index[slot] = (u32(hash) & ~NUMBER_MASK) | u32(at + 1);
}

function fillIndex(wanted: i32): void {
  slots = min(wanted, index.length);
  index.clear(slots);
  for (let at = 0; at < nodeCount; at++) enter(at);
}

export function findNode(frame: Frame, attacker: i32): Node {
  const hash = hashOf(frame.pieces, frame.kings, frame.side, attacker);
  for (let slot = firstSlot(hash); index[slot]; slot = nextSlot(slot)) {
    const number = index[slot] ^ (u32(hash) & ~NUMBER_MASK);
    if (number > NUMBER_MASK) continue;
    const node = nodes.at(number - 1);
    if (node.pieces != frame.pieces || node.kings != frame.kings) continue;
    if (i32(node.side) == frame.side && i32(node.attacker) == attacker) return node;
  }
  return NO_NODE;
}

/** Whether one more position can be expanded. @inline */
export function hasRoom(): bool {
  return nodeCount + 2 * MAX_MOVES < nodes.length && edgeCount + MAX_MOVES < edges.length;
}

/** A node for a position that has none yet. */
export function addNode(frame: Frame, attacker: i32, danger: i32): Node {
  if (u32(SLOTS_A_NODE * nodeCount) >= slots) fillIndex(4 * slots);
  const node = nodes.at(nodeCount);
  node.pieces = frame.pieces;
  node.kings = frame.kings;
  node.side = u8(frame.side);
  node.attacker = u8(attacker);
  node.answer = u8(Answer.OPEN);
  node.onLine = false;
  node.winCost = 0;
  node.holdCost = 0;
  node.link = 0;
  // A certain score may come late, when more of the tables are read; a danger is never certain.
  node.danger = i16(max(HELD_SCORE + 1, min(danger, WON_SCORE - 1)));
  node.round = 0;
  enter(nodeCount++);
  return node;
}

/** Makes room by forgetting every open position. The answers stay, but no node keeps its place. */
export function keepOnlyAnswers(): void {
  let kept = 0;
  for (let at = 0; at < nodeCount; at++) {
    const node = nodes.at(at);
    if (node.answer == Answer.OPEN) continue;
    memory.copy(changetype<usize>(nodes.at(kept++)), changetype<usize>(node), offsetof<Node>());
  }
  nodeCount = kept;
  edgeCount = 1;
  fillIndex(slots);
}

export function forgetRounds(attacker: i32): void {
  for (let at = 0; at < nodeCount; at++) {
    if (i32(nodes.at(at).attacker) == attacker) nodes.at(at).round = 0;
  }
}

/** @inline */
export function addEdge(node: Node): void {
  edges[edgeCount++] = node;
}
