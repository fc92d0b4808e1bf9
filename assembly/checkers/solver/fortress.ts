// The search for a fortress: a set of positions that the defender can stay in for ever. Every move
// of the attacker, and one reply of the defender, leads from a member to a member or to a position
// that is known to be held. Then all members are held.
//
// It works in rounds of two halves:
//
// 1. The survey gathers the members from the root, breadth first. Those that have not been expanded
//    are gaps, and it expands the most dangerous of them. A survey that meets no gap is the proof.
// 2. The review goes back through the members, and passes their dangers and answers on. Where a
//    reply has turned out to lose, the defender chooses another.
import { Arena, Span } from '../../common/arena';
import { resetSums } from '../evaluation/sums';
import { MOVE_SIZE, generateMoves, moveAt } from '../moves';
import { countNode, stopped } from '../search/budget';
import { Frame } from '../search/frame';
import { HELD_SCORE, WON_SCORE, assess } from './assess';
import { Answer, NO_NODE, Node, addEdge, addNode, edgeCount, edges } from './graph';
import { findNode, forgetRounds, hasRoom } from './graph';

// What makes a reply attractive, in points of the evaluation. A small fortress is one whose defender
// goes back to its members, and otherwise keeps its own pieces where they have often stood. Both
// outweigh the evaluation, which dislikes the cramped corners that hold.
const MEMBER_BONUS = 300;
const FORMER_MEMBER_BONUS = 150;
const HABIT_BONUS_A_DOUBLING = 100;
/** Danger fades by this much a move, or a cycle would keep a false alarm alive. */
const FADING = 1;

/** A round expands this share of the members, and some more. */
const GROWTH: f32 = 0.1;
const LEAST_GROWTH = 16;
/** So much of that goes to the gaps that it begins with, and the rest to their sequels. */
const SHARE_OF_OLD_GAPS: f32 = 0.5;

const HABIT_BITS = 16;
const DANGER_LEVELS = 1024;
/** The bytes that each node of the graph may take here. */
export const MEMBER_BYTES = sizeof<Node>();

@unmanaged
export class Fortress {
  members: Span<Node>;
  size: i32;
  /** The members before this one have been surveyed. */
  surveyed: i32;
  reviewing: bool;
  round: i32;
  /** Members that are unexpanded or lost. */
  gaps: i32;
  gapsByDanger: Span<i32>;
  /** The expansions that are left in this round, and the least danger that deserves one. */
  growth: i32;
  urgentDanger: i32;
  /** How often the defender has chosen each placement of its own pieces, by a hash. */
  habits: Span<i32>;

  static create(arena: Arena, capacity: i32): Fortress {
    const fortress = arena.make<Fortress>();
    fortress.members = arena.dirtySpan<Node>(capacity);
    fortress.gapsByDanger = arena.span<i32>(DANGER_LEVELS);
    fortress.habits = arena.span<i32>(1 << HABIT_BITS);
    return fortress;
  }

  /** Drops the round in hand, as it must when the root changes or the nodes move. */
  abandonRound(): void {
    this.size = 0;
    this.reviewing = false;
    this.growth = LEAST_GROWTH;
    this.urgentDanger = HELD_SCORE;
  }
}

let fortress = changetype<Fortress>(0);
let frame = changetype<Frame>(0);

/** Puts the node's position into the frame, and lists its moves. Returns the end of the list. */
function listMoves(node: Node): usize {
  frame.mover = u32(node.pieces);
  frame.other = u32(node.pieces >> 32);
  frame.kings = node.kings;
  frame.side = node.side;
  resetSums(frame);
  return generateMoves(frame.moves, frame.mover, frame.other, frame.kings, frame.side);
}

/** @inline */
function replyOf(node: Node): Node {
  return changetype<Node>(usize(node.link));
}

/** @inline */
function habitOf(afterReply: Frame): i32 {
  const own = afterReply.other;
  const mixed = (own * 0x9e3779b1) ^ rotl<u32>((own & afterReply.kings) * 0x85ebca6b, 13);
  return i32((mixed * 0x2c1b3c6d) >> (32 - HABIT_BITS));
}

function expandAttack(node: Node): void {
  const end = listMoves(node);
  const first = edgeCount;
  for (let at = frame.moves; at < end; at += MOVE_SIZE) {
    const next = frame.play(moveAt(at));
    let child = findNode(next, node.attacker);
    if (child == NO_NODE) {
      const score = assess(next, node.attacker);
      if (score == HELD_SCORE) continue;
      if (score == WON_SCORE) return node.win(1);
      child = addNode(next, node.attacker, score);
    }
    addEdge(child);
  }
  addEdge(NO_NODE);
  node.link = first;
}

/** The lower, the better the reply. @inline */
function drawbackOf(next: Frame, child: Node, danger: i32): i32 {
  const doublings: i32 = 32 - clz<i32>(fortress.habits[habitOf(next)]);
  let bonus = HABIT_BONUS_A_DOUBLING * doublings;
  if (child != NO_NODE && child.round) {
    bonus += fortress.round - i32(child.round) <= 1 ? MEMBER_BONUS : FORMER_MEMBER_BONUS;
  }
  return danger - bonus;
}

function chooseReply(node: Node): void {
  const end = listMoves(node);
  let best: usize = 0;
  let bestDanger = 0;
  let leastDrawback = i32.MAX_VALUE;
  let rank = 0;
  for (let at = frame.moves; at < end; at += MOVE_SIZE) {
    const next = frame.play(moveAt(at));
    const child = findNode(next, node.attacker);
    if (child != NO_NODE && child.answer == Answer.WON) {
      rank = max(rank, child.rank);
      continue;
    }
    if (child != NO_NODE && child.answer == Answer.HELD) return node.hold();
    const danger = child == NO_NODE ? assess(next, node.attacker) : i32(child.danger);
    if (danger == HELD_SCORE) return node.hold();
    if (danger == WON_SCORE) continue;
    const drawback = drawbackOf(next, child, danger);
    if (drawback >= leastDrawback) continue;
    leastDrawback = drawback;
    best = at;
    bestDanger = danger;
  }
  if (!best) return node.win(rank + 1);

  const next = frame.play(moveAt(best));
  let reply = findNode(next, node.attacker);
  if (reply == NO_NODE) reply = addNode(next, node.attacker, bestDanger);
  fortress.habits[habitOf(next)]++;
  node.link = u32(changetype<usize>(reply));
  node.danger = reply.danger;
}

/** @inline */
function admit(node: Node): void {
  if (node.answer == Answer.HELD || i32(node.round) == fortress.round) return;
  node.round = u16(fortress.round);
  fortress.members[fortress.size++] = node;
}

function survey(node: Node): void {
  if (node.answer == Answer.OPEN && !node.link) {
    if (fortress.growth == 0 || i32(node.danger) < fortress.urgentDanger) {
      const level = i32(node.danger) + DANGER_LEVELS / 2;
      fortress.gapsByDanger[max(0, min(level, DANGER_LEVELS - 1))]++;
      fortress.gaps++;
      return;
    }
    fortress.growth--;
    if (node.attackerMoves) expandAttack(node);
    else chooseReply(node);
  }
  if (node.answer == Answer.WON) fortress.gaps++;
  if (node.answer != Answer.OPEN) return;
  if (!node.attackerMoves) admit(replyOf(node));
  else for (let at = node.link; edges[at] != NO_NODE; at++) admit(edges[at]);
}

function reviewAttack(node: Node): void {
  let danger = HELD_SCORE;
  for (let at = node.link; edges[at] != NO_NODE; at++) {
    const child = edges[at];
    if (child.answer == Answer.WON) return node.win(child.rank + 1);
    if (child.answer == Answer.OPEN) danger = max(danger, i32(child.danger));
  }
  if (danger == HELD_SCORE) node.hold();
  else node.danger = i16(danger > 0 ? danger - FADING : danger);
}

function reviewDefence(node: Node): void {
  const reply = replyOf(node);
  if (reply.answer == Answer.HELD) node.hold();
  else if (reply.answer == Answer.WON) chooseReply(node);
  else node.danger = min(node.danger, reply.danger);
}

function beginSurvey(root: Node): void {
  if (fortress.round == i32(u16.MAX_VALUE)) {
    forgetRounds(root.attacker);
    fortress.round = 0;
  }
  fortress.round++;
  fortress.reviewing = false;
  fortress.surveyed = 0;
  fortress.gaps = 0;
  fortress.gapsByDanger.clear();
  admit(root);
}

function endSurvey(): void {
  if (fortress.gaps == 0) {
    for (let at = 0; at < fortress.size; at++) {
      assert(fortress.members[at].answer != Answer.WON, 'a member of a fortress is lost');
      fortress.members[at].hold();
    }
  }
  fortress.reviewing = true;
  fortress.growth = LEAST_GROWTH + i32(f32(fortress.size) * GROWTH);
  let level = DANGER_LEVELS;
  for (let left = i32(f32(fortress.growth) * SHARE_OF_OLD_GAPS); left >= 0 && level > 0;) {
    left -= fortress.gapsByDanger[--level];
  }
  fortress.urgentDanger = level > 0 ? level - DANGER_LEVELS / 2 : HELD_SCORE;
}

/** Goes on from where it left off, until the root is answered or the search must stop. */
export function fortify(own: Fortress, scratch: Frame, root: Node): void {
  fortress = own;
  frame = scratch;
  while (root.answer == Answer.OPEN && !stopped && hasRoom()) {
    if (own.size == 0) beginSurvey(root);
    else if (own.reviewing) {
      const node = own.members[--own.size];
      if (node.answer != Answer.OPEN || !node.link) continue;
      if (node.attackerMoves) reviewAttack(node);
      else reviewDefence(node);
    } else if (own.surveyed == own.size) endSurvey();
    else {
      countNode();
      survey(own.members[own.surveyed++]);
    }
  }
}
