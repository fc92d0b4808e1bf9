// The transposition table; assembly/checkers/search/transpositions.ts describes a record.
import type { TaskControl } from '../../../../game/engine.js';
import { clearTable } from '../../../../runtime/hash-table.js';
import { QUIET_PLIES_TO_DRAW } from '../../rules/position.js';
import { DECIDED, WIN } from '../scores.js';
import { ROOT, type Stack } from './stack.js';

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const NO_MOVE = 31;

const ENTRY_WORDS = 4;
const RECORD = 3;
const QUIET_PLIES_NEAR_DRAW = 60;
const AGE_MASK = 3 << 2;

export const depthIn = (record: number): number => (record >> 9) & 127;
export const moveIn = (record: number): number => (record ? (record >> 4) & 31 : NO_MOVE);
export const withoutMove = (record: number): number => record && record | (NO_MOVE << 4);

/** The table counts a win's plies from its own position, and the search from the root. */
function shiftDistance(score: number, plies: number): number {
  if (score > DECIDED) return score + plies;
  return score < -DECIDED ? score - plies : score;
}

export function scoreIn(record: number, frame: number): number {
  return shiftDistance(record >> 16, ROOT - frame);
}

export class Transpositions {
  private words = new Int32Array(0);
  private bits = 0;
  private age = 0;

  constructor(private readonly stack: Stack) {}

  /** Returns the bits that it has got. */
  async prepare(bits: number, fresh: boolean, control: TaskControl): Promise<number> {
    const length = 2 * ENTRY_WORDS * 2 ** bits;
    this.bits = bits;
    this.age = fresh ? 0 : (this.age + (1 << 2)) & AGE_MASK;
    if (length > this.words.length) this.words = new Int32Array(length);
    else if (fresh) this.bits = await clearTable(this.words.subarray(0, length), bits, control);
    return this.bits;
  }

  bucketOf(frame: number): number {
    const quiet = this.stack.quiets[frame];
    return this.bucketIn(quiet >= QUIET_PLIES_NEAR_DRAW ? quiet : 0, frame);
  }

  /** The position's record, or 0. Its score holds at this count of quiet plies. */
  recallScore(bucket: number, frame: number): number {
    const record = this.recall(bucket, frame);
    if (Math.abs(record >> 16) <= DECIDED || !this.dependsOnCount(record, frame)) return record;
    return this.recall(this.bucketIn(this.stack.quiets[frame], frame), frame);
  }

  remember(
    bucket: number,
    frame: number,
    depth: number,
    score: number,
    bound: number,
    move: number,
  ): void {
    const details = (depth << 9) | (Math.min(move, NO_MOVE) << 4) | this.age | bound;
    const record = (shiftDistance(score, frame - ROOT) << 16) | details;
    this.write(bucket, frame, record);
    if (Math.abs(score) > DECIDED && this.dependsOnCount(record, frame)) {
      this.write(this.bucketIn(this.stack.quiets[frame], frame), frame, record);
    }
  }

  private bucketIn(lane: number, frame: number): number {
    return 2 * ENTRY_WORDS * (this.stack.slot(frame, this.bits) ^ (lane << 1));
  }

  /** For a won or lost record. Those are few, so the callers ask that first. */
  private dependsOnCount(record: number, frame: number): boolean {
    const plies = WIN - Math.abs(record >> 16);
    const quiet = this.stack.quiets[frame];
    return quiet > 0 && quiet + plies > QUIET_PLIES_TO_DRAW;
  }

  private recall(bucket: number, frame: number): number {
    const { stack, words } = this;
    if (stack.matches(frame, words, bucket)) return words[bucket + RECORD];
    const latest = bucket + ENTRY_WORDS;
    return stack.matches(frame, words, latest) ? words[latest + RECORD] : 0;
  }

  private write(bucket: number, frame: number, record: number): void {
    const { stack, words } = this;
    const deepest = words[bucket + RECORD];
    const keepDeepest =
      depthIn(deepest) > depthIn(record) &&
      (deepest & AGE_MASK) === this.age &&
      !stack.matches(frame, words, bucket);
    stack.write(frame, words, keepDeepest ? bucket + ENTRY_WORDS : bucket, record);
  }
}
