// What can be said of a position at a glance: by the rules, the endgame tables or the network.
import { count } from '../board';
import { evaluate } from '../evaluation/network';
import { MOVE_SIZE, generateCaptures, jumpers, moveAt, steppers } from '../moves';
import { countNode } from '../search/budget';
import { Frame } from '../search/frame';
import { DRAW, UNKNOWN, probe } from '../tables/index';
import { isRepeated, mayMeetRepeated } from './repeated';

// A score is the attacker's. These two are certain, and all between them are estimates.
export const WON_SCORE = 10_000;
export const HELD_SCORE = -WON_SCORE;
/** For a win of the tables that repetition may spoil. */
const DOUBTED_WIN_SCORE = 600;

let tablePieces = 0;

export function attachAssessment(pieces: i32): void {
  tablePieces = pieces;
}

/** What `probe` says, if the tables may be used. @inline */
export function lookUp(frame: Frame): i32 {
  if (count(frame.mover | frame.other) > tablePieces) return UNKNOWN;
  return probe(frame.mover, frame.other, frame.kings, frame.side);
}

/** The attacker's score, once all captures are played out. */
export function assess(frame: Frame, attacker: i32): i32 {
  countNode();
  const mover = frame.mover;
  const other = frame.other;
  const kings = frame.kings;
  const side = frame.side;
  const attacks = side == attacker;

  const origins = jumpers(mover, other, kings, side);
  if (origins) {
    const end = generateCaptures(frame.moves, origins, mover, other, kings, side);
    const sign = select(1, -1, attacks);
    let best = -WON_SCORE;
    for (let at = frame.moves; at < end && best < WON_SCORE; at += MOVE_SIZE) {
      best = max(best, sign * assess(frame.play(moveAt(at)), attacker));
    }
    return sign * best;
  }
  if (!steppers(mover, other, kings, side)) return select(HELD_SCORE, WON_SCORE, attacks);
  if (isRepeated(frame)) return HELD_SCORE;

  const plies = lookUp(frame);
  if (plies == UNKNOWN) return attacks ? evaluate(frame) : -evaluate(frame);
  if (plies == DRAW || bool(plies & 1) != attacks) return HELD_SCORE;
  return mayMeetRepeated(frame, plies) ? DOUBTED_WIN_SCORE - plies : WON_SCORE;
}
