// How likely a move is to be the best, before any search: its log-odds, in 64ths.
import { Board } from '../board/board';
import { Threat } from '../board/crossings';
import { FROM_LAST, FROM_PREVIOUS, POLICIES, POLICY_WEIGHTS, THEIR_CROSSINGS } from './layout';

export const DANGERS = 3;

/** 2 where the mover faces an open three, 1 where a fork is coming, else 0. @inline */
export function dangerOf(board: Board): i32 {
  const theirs = board.threatsOf(board.mover ^ 1);
  if (theirs & Threat.DOUBLE_FOUR) return 2;
  return i32((theirs & (Threat.FOUR_THREE | Threat.DOUBLE_THREE)) != 0);
}

/** The weights that apply in this position. @inline */
export function policyOf(board: Board): usize {
  return board.weights + usize(2 * (POLICIES + dangerOf(board) * POLICY_WEIGHTS));
}

/** @inline */
export function priorOf(board: Board, policy: usize, cell: i32): i32 {
  const rules = board.rules;
  return (
    i32(load<i16>(policy + 2 * board.crossingAt(cell, board.mover))) +
    load<i16>(policy + 2 * board.crossingAt(cell, board.mover ^ 1), 2 * THEIR_CROSSINGS) +
    load<i16>(policy + 2 * rules.bearing(board.turn.last, cell), 2 * FROM_LAST) +
    load<i16>(policy + 2 * rules.bearing(board.turn.previous, cell), 2 * FROM_PREVIOUS)
  );
}
