import { addressOf } from '../../common/memory';
import { MAX_MOVES, MOVE_SIZE, Move } from '../moves';
import { SUMS_SIZE } from '../evaluation/layout';
import { MAX_PLY } from './scores';

const FIELDS_SIZE: usize = 64;
const MOVES_OFFSET = FIELDS_SIZE + SUMS_SIZE;
const LINE_OFFSET = MOVES_OFFSET + usize(MAX_MOVES) * MOVE_SIZE;
export const FRAME_SIZE = LINE_OFFSET + (MAX_PLY + 1) * sizeof<u32>();

/**
 * All that the search keeps for one ply: these fields, the network's sums, the move list and the
 * best line. Frames stand in a row, and those before the root hold the game's history.
 */
@unmanaged
export class Frame {
  mover: u32;
  other: u32;
  kings: u32;
  side: i32;
  ply: i32;
  /** Plies since the last capture or move of a man. */
  quiet: i32;
  /** The nearest frame, this or an earlier one, whose sums belong to its position. */
  summed: usize;
  /** The two squares of the last step that refuted a position at this ply. */
  killer: u32;
  lineLength: i32;
  /** By how much the last estimate on the way here exceeded the material, for this mover. */
  compensation: i32;
  /** The place, in the list as it was generated, of the last move that beat alpha. */
  bestIndex: i32;

  @inline
  get sums(): usize {
    return changetype<usize>(this) + FIELDS_SIZE;
  }

  @inline
  get moves(): usize {
    return changetype<usize>(this) + MOVES_OFFSET;
  }

  @inline
  get next(): Frame {
    assert(this.ply < MAX_PLY, 'too many plies');
    return changetype<Frame>(changetype<usize>(this) + FRAME_SIZE);
  }

  @inline
  before(plies: i32): Frame {
    return changetype<Frame>(changetype<usize>(this) - usize(plies) * FRAME_SIZE);
  }

  /** A line is kept as the occupied squares after each of its moves. */
  @inline
  lineAt(index: i32): usize {
    return addressOf<u32>(changetype<usize>(this) + LINE_OFFSET, index, MAX_PLY + 1);
  }

  /** Sets the next frame to a position one move on. */
  @inline
  descend(mover: u32, other: u32, kings: u32, quiet: i32): Frame {
    const next = this.next;
    next.mover = mover;
    next.other = other;
    next.kings = kings;
    next.side = this.side ^ 1;
    next.ply = this.ply + 1;
    next.quiet = quiet;
    next.summed = this.summed;
    next.compensation = -this.compensation;
    return next;
  }

  @inline
  play(move: Move): Frame {
    const kings = this.kings;
    const irreversible = move.captured | (move.from & ~kings);
    return this.descend(
      move.otherAfter(this.other),
      move.moverAfter(this.mover),
      move.kingsAfter(kings),
      select(0, this.quiet + 1, irreversible),
    );
  }

  /** Makes the move to the next frame, followed by that frame's line, the best line. */
  extendLine(): void {
    const next = this.next;
    store<u32>(this.lineAt(0), next.mover | next.other);
    for (let index = 0; index < next.lineLength; index++) {
      store<u32>(this.lineAt(index + 1), load<u32>(next.lineAt(index)));
    }
    this.lineLength = next.lineLength + 1;
  }

  @inline
  get hash(): u32 {
    const mixed =
      (this.mover * 0x9e3779b1) ^
      rotl<u32>(this.other * 0x85ebca6b, 11) ^
      rotl<u32>(this.kings * 0xc2b2ae35, 22);
    return (mixed ^ (mixed >> 15)) * 0x2c1b3c6d;
  }

  /** Both sides' pieces in one word, for a table to recognise the position by. */
  @inline
  get pieces(): u64 {
    return load<u64>(changetype<usize>(this));
  }
}
