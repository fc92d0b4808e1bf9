// A position's key is the exclusive or of one number a stone, one for the turn and one for the method.
import { BLACK, EMPTY, placeOf } from '../colours';
import { Board, MAX_CELLS } from './board';

/** Features of a key besides the stones, which take two a cell. */
const TURN = 2 * MAX_CELLS;
const FIRST_METHOD = TURN + 1;

/** @inline */
function keyOf(feature: i32): u64 {
  let mixed = <u64>(feature + 1) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

/** What a stone of `colour` on `cell` changes in a key, with the turn. @inline */
export function keyOfMove(cell: i32, colour: i32): u64 {
  return keyOf(2 * cell + placeOf(colour)) ^ keyOf(TURN);
}

/** Each method has keys of its own, since their proofs differ. */
export function keyOfBoard(board: Board, method: i32): u64 {
  let key = keyOf(FIRST_METHOD + method) ^ (board.toMove == BLACK ? 0 : keyOf(TURN));
  for (let cell = 0; cell < board.cellCount; cell++) {
    const stone = board.stoneOn(cell);
    if (stone != EMPTY) key ^= keyOf(2 * cell + placeOf(stone));
  }
  return key;
}
