// Whether a win of the endgame tables survives the draw rules, which the tables do not know.
//
// It does if the winner can force, before the count of quiet plies runs out, a capture or a man's
// move that keeps such a win, and can do so without a position that has already occurred twice.
// No other repetition matters: a winner who is making progress visits no position twice.
//
// That is searched depth first, over the moves that keep the tables' result. A line ends as soon as
// the tables' own distance, to the end or else to the next such move, fits into the plies that are
// left. The transposition table remembers, for each position, the most plies that were too few and
// the fewest that were enough:
//
//   record:  | half of the win's length 9 | enough 7 | too few 7 | unused 5 | age 2 | bound 2 |
import { interrupted } from '../../common/host';
import { MOVE_SIZE, Move, generateCaptures, generateSteps, jumpers, moveAt } from '../moves';
import { DRAW, FAR, UNKNOWN, probe, progress } from '../tables/probe';
import { Frame } from './frame';
import { mayOutlastRule } from './long-wins';
import { DECIDED, MAX_PLY, QUIET_PLIES_TO_DRAW, WIN } from './scores';
import { LOWER_BOUND, RULINGS_LANE, depthIn, recallIn, writeIn } from './transpositions';

// A ruling is a win's plies and the quiet plies that it needs, | length | need 7 |, or one of these.
const DRAWN = DRAW;
const ABANDONED = UNKNOWN;
const STOPPED = -3;
/** With the plies before it, a win must still have a decided score. */
const LONGEST_WIN = WIN - DECIDED - MAX_PLY;
/** `progress` counts at most so many plies more than a line has. */
const PROGRESS_SLACK = 2;
const NEED_BITS = 7;
const NEED_MASK = (1 << NEED_BITS) - 1;

/** Each ply of the line takes the first fields of a `Frame`, and then its moves. */
const STACK_SIZE: usize = 1 << 16;
const STACK = memory.data(i32(STACK_SIZE), 16);
const FIELDS_SIZE: usize = 32;
const MOST_MOVES: usize = 64;

const POSITIONS_BETWEEN_POLLS = 1024;
/** Past this, the table is so small for the work that it would go on being done again. */
const POSITIONS_A_BUCKET = 128;
/** Of a move that has been tried, or that gives the win away. Lower ranks are tried first. */
const CLOSED = i32.MAX_VALUE;

let root = changetype<Frame>(0);
let historyLength = 0;
/** The tables' lines from this distance down cannot meet a position that has occurred twice. */
let clearDistance = 0;
/** The positions that this search has expanded, the most that it may, and the most for now. */
let spent: i64 = 0;
let mostSpent: i64 = 0;
let limit: i64 = 0;
let nextPoll: i64 = 0;

/** @inline */
function rulingOf(length: i32, need: i32): i32 {
  return (length << NEED_BITS) | need;
}

/** @inline */
function resetsCount(move: Move, kings: u32): bool {
  return (move.captured | (move.from & ~kings)) != 0;
}

/** @inline */
function distanceOf(mover: u32, other: u32, kings: u32, side: i32, isQuiet: bool): i32 {
  return isQuiet ? progress(mover, other, kings, side) : probe(mover, other, kings, side);
}

function isRepeated(frame: Frame): bool {
  for (let plies = 2 - (frame.side ^ root.side); plies <= historyLength; plies += 2) {
    if (root.before(plies).pieces == frame.pieces) return true;
  }
  return false;
}

function nearestRepeated(): i32 {
  const men = (root.mover | root.other) & ~root.kings;
  let nearest = i32.MAX_VALUE;
  for (let plies = 1; plies <= historyLength; plies++) {
    const earlier = root.before(plies);
    if (!earlier.mover) continue;
    const kings = (earlier.mover | earlier.other) & ~men;
    const distance = progress(earlier.mover, earlier.other, kings, root.side ^ (plies & 1));
    if (distance != DRAW) nearest = min(nearest, distance);
  }
  return nearest;
}

/** Lists the moves, each ranked by the tables' distance after it. 0 if a slice is missing. */
function listMoves(frame: Frame, list: usize, winning: bool): usize {
  const mover = frame.mover;
  const other = frame.other;
  const kings = frame.kings;
  const origins = jumpers(mover, other, kings, frame.side);
  const end = origins
    ? generateCaptures(list, origins, mover, other, kings, frame.side)
    : generateSteps(list, mover, other, kings, frame.side);
  for (let at = list; at < end; at += MOVE_SIZE) {
    const move = moveAt(at);
    const distance = distanceOf(
      move.otherAfter(other),
      move.moverAfter(mover),
      move.kingsAfter(kings),
      frame.side ^ 1,
      !resetsCount(move, kings),
    );
    if (distance == UNKNOWN) return 0;
    // The winner hurries and the loser delays.
    if (winning) move.rank = distance == DRAW || distance & 1 ? CLOSED : distance;
    else move.rank = -distance;
  }
  return end;
}

/** One move must win for the winner, and all must for the loser. */
function ruleOnMoves(frame: Frame, winning: bool, left: i32, mayRepeat: bool): i32 {
  const list = changetype<usize>(frame) + FIELDS_SIZE;
  if (list + MOST_MOVES * MOVE_SIZE + FIELDS_SIZE > STACK + STACK_SIZE) return ABANDONED;
  const end = listMoves(frame, list, winning);
  if (!end) return ABANDONED;

  const next = changetype<Frame>(end);
  let length = 0;
  let need = 0;
  while (true) {
    let move = moveAt(list);
    for (let at = list; at < end; at += MOVE_SIZE) {
      if (moveAt(at).rank < move.rank) move = moveAt(at);
    }
    if (move.rank == CLOSED) return winning ? DRAWN : rulingOf(length, need);
    const distance = abs(move.rank);
    move.rank = CLOSED;

    next.mover = move.otherAfter(frame.other);
    next.other = move.moverAfter(frame.mover);
    next.kings = move.kingsAfter(frame.kings);
    next.side = frame.side ^ 1;
    const resets = resetsCount(move, frame.kings);
    const ruling = resets
      ? ruleOn(next, distance, QUIET_PLIES_TO_DRAW, false)
      : ruleOn(next, distance, left - 1, mayRepeat);
    if (ruling == DRAWN && winning) continue;
    if (ruling < 0) return ruling;
    length = max(length, 1 + (ruling >> NEED_BITS));
    need = max(need, resets ? 1 : 1 + (ruling & NEED_MASK));
    if (winning) return rulingOf(length, need);
  }
}

/**
 * The ruling on a position that the tables decide in `distance` plies, with `left` quiet plies to
 * go. `mayRepeat` is whether the game's earlier positions can still come back.
 */
function ruleOn(frame: Frame, distance: i32, left: i32, mayRepeat: bool): i32 {
  if (mayRepeat && isRepeated(frame)) return DRAWN;
  const need = distance < FAR ? distance : distance - FAR;
  const isSure =
    distance < FAR || !mayOutlastRule(frame.mover, frame.other, frame.kings, frame.side, distance);
  if (isSure && need <= left && (!mayRepeat || distance <= clearDistance))
    return rulingOf(distance, need);
  if (left == 0 || (distance >= FAR && need - PROGRESS_SLACK > left)) return DRAWN;

  const winning = distance & 1;
  const record = recallIn(RULINGS_LANE, frame);
  let tooFew = depthIn(record);
  let known = record >>> 16;
  if (left <= tooFew) return DRAWN;
  if (known && (known & NEED_MASK) <= left) {
    return rulingOf(2 * (known >> NEED_BITS) + winning, known & NEED_MASK);
  }

  if (spent >= limit) return ABANDONED;
  if (++spent > nextPoll) {
    if (interrupted()) return STOPPED;
    nextPoll += POSITIONS_BETWEEN_POLLS;
  }
  const ruling = ruleOnMoves(frame, winning != 0, left, mayRepeat);
  if (ruling < DRAWN) return ruling;
  if (ruling >> NEED_BITS > LONGEST_WIN) return ABANDONED;
  if (ruling == DRAWN) tooFew = left;
  else known = rulingOf(ruling >> (NEED_BITS + 1), ruling & NEED_MASK);
  writeIn(RULINGS_LANE, frame, (known << 16) | (tooFew << 9) | LOWER_BOUND);
  return ruling;
}

/** `plies` frames before `start` hold the positions that have occurred twice. */
export function attachRulings(start: Frame, plies: i32, tableBits: i32): void {
  root = start;
  historyLength = plies;
  spent = 0;
  mostSpent = i64(POSITIONS_A_BUCKET) << tableBits;
}

/**
 * The plies in which a decided position of the tables, `ply` plies after the root, is decided under
 * the rules, though a faster way may exist; or `DRAWN`, `ABANDONED` or `STOPPED`. A `hurried`
 * ruling is abandoned before it could be stopped.
 */
export function rule(
  mover: u32,
  other: u32,
  kings: u32,
  side: i32,
  quiet: i32,
  ply: i32,
  hurried: bool,
): i32 {
  nextPoll = spent + POSITIONS_BETWEEN_POLLS;
  limit = hurried ? nextPoll : mostSpent;
  const frame = changetype<Frame>(STACK);
  frame.mover = mover;
  frame.other = other;
  frame.kings = kings;
  frame.side = side;
  const mayRepeat = historyLength > 0 && quiet >= ply;
  if (mayRepeat) clearDistance = nearestRepeated();
  const distance = distanceOf(mover, other, kings, side, quiet > 0);
  if (distance == UNKNOWN) return ABANDONED;
  assert(distance != DRAW, 'the tables do not decide the position');
  const ruling = ruleOn(frame, distance, QUIET_PLIES_TO_DRAW - quiet, mayRepeat);
  return ruling < 0 ? ruling : ruling >> NEED_BITS;
}
