// The positions from the game's history down to the node in hand, as parallel arrays.
import { QUIET_PLIES_TO_DRAW } from '../../rules/position.js';
import type { Bitboards } from '../bitboards.js';
import { CAPTURED, FROM, TO, kingsAfter, moves } from './moves.js';

export const MAX_PLY = 127;
/** The root's frame. Those before it hold the history, and frame `ROOT + n` is at ply `n`. */
export const ROOT = QUIET_PLIES_TO_DRAW;
export const FRAMES = ROOT + MAX_PLY + 1;

export class Stack {
  readonly movers = new Int32Array(FRAMES);
  readonly others = new Int32Array(FRAMES);
  readonly kings = new Int32Array(FRAMES);
  readonly sides = new Int32Array(FRAMES);
  /** Plies since the last capture or move of a man. */
  readonly quiets = new Int32Array(FRAMES);
  /** The nearest frame, this or an earlier one, whose sums in the network are its own. */
  readonly summed = new Int32Array(FRAMES);
  /** By how much the last estimate on the way here exceeded the material, for this mover. */
  readonly compensations = new Int32Array(FRAMES);
  /** The place, in the list as it was generated, of the last move that beat alpha. */
  readonly bestIndices = new Int32Array(FRAMES);
  readonly lineLengths = new Int32Array(FRAMES);
  /** For each frame, the occupied squares after each move of its best line. */
  private readonly lines = new Int32Array(FRAMES * FRAMES);

  set(frame: number, { mover, other, kings, side }: Bitboards, quiet: number): void {
    this.movers[frame] = mover;
    this.others[frame] = other;
    this.kings[frame] = kings;
    this.sides[frame] = side;
    this.quiets[frame] = quiet;
    this.summed[frame] = ROOT;
  }

  /** Sets the next frame to the position after the move at `at` in `moves`. */
  play(frame: number, at: number): void {
    const from = moves[at + FROM];
    const to = moves[at + TO];
    const captured = moves[at + CAPTURED];
    const kings = this.kings[frame];
    this.movers[frame + 1] = this.others[frame] ^ captured;
    this.others[frame + 1] = this.movers[frame] ^ from ^ to;
    this.kings[frame + 1] = kingsAfter(kings, from, to, captured);
    this.sides[frame + 1] = this.sides[frame] ^ 1;
    this.quiets[frame + 1] = captured | (from & ~kings) ? 0 : this.quiets[frame] + 1;
    this.summed[frame + 1] = this.summed[frame];
    this.compensations[frame + 1] = 0 - this.compensations[frame];
  }

  /** Makes the move to the next frame, followed by that frame's line, the best line. */
  extendLine(frame: number): void {
    const next = frame + 1;
    const length = this.lineLengths[next];
    this.lines[frame * FRAMES] = this.movers[next] | this.others[next];
    this.lines.copyWithin(frame * FRAMES + 1, next * FRAMES, next * FRAMES + length);
    this.lineLengths[frame] = length + 1;
  }

  line(frame: number): number[] {
    return [...this.lines.subarray(frame * FRAMES, frame * FRAMES + this.lineLengths[frame])];
  }

  /** The position's place in a table of 2 ** `bits`. Its two sides to move never share one. */
  slot(frame: number, bits: number): number {
    const other = Math.imul(this.others[frame], 0x85ebca6b);
    const kings = Math.imul(this.kings[frame], 0xc2b2ae35);
    const mixed =
      Math.imul(this.movers[frame], 0x9e3779b1) ^
      ((other << 11) | (other >>> 21)) ^
      ((kings << 22) | (kings >>> 10));
    return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (32 - bits)) ^ this.sides[frame];
  }

  /** Whether the three words at `entry` are the frame's position. */
  matches(frame: number, words: Int32Array, entry: number): boolean {
    return (
      words[entry] === this.movers[frame] &&
      words[entry + 1] === this.others[frame] &&
      words[entry + 2] === this.kings[frame]
    );
  }

  /** Writes the frame's position at `entry`, and `value` after it. */
  write(frame: number, words: Int32Array, entry: number, value: number): void {
    words[entry] = this.movers[frame];
    words[entry + 1] = this.others[frame];
    words[entry + 2] = this.kings[frame];
    words[entry + 3] = value;
  }
}
