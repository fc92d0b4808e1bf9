// The transposition table; assembly/checkers/search/transpositions.ts describes a record.
import { DECIDED } from '../scores.js';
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

  prepare(bits: number, fresh: boolean): void {
    const length = 2 * ENTRY_WORDS * 2 ** bits;
    if (length > this.words.length) this.words = new Int32Array(length);
    if (fresh) this.words.fill(0, 0, length);
    this.bits = bits;
    this.age = fresh ? 0 : (this.age + (1 << 2)) & AGE_MASK;
  }

  bucketOf(frame: number): number {
    const lateness = Math.max(this.stack.quiets[frame] - QUIET_PLIES_NEAR_DRAW + 1, 0);
    return 2 * ENTRY_WORDS * (this.stack.slot(frame, this.bits) ^ (lateness << 1));
  }

  /** The position's record, or 0. */
  recall(bucket: number, frame: number): number {
    const { stack, words } = this;
    if (stack.matches(frame, words, bucket)) return words[bucket + RECORD];
    const latest = bucket + ENTRY_WORDS;
    return stack.matches(frame, words, latest) ? words[latest + RECORD] : 0;
  }

  remember(
    bucket: number,
    frame: number,
    depth: number,
    score: number,
    bound: number,
    move: number,
  ): void {
    const { stack, words, age } = this;
    const deepest = words[bucket + RECORD];
    const keepDeepest =
      depthIn(deepest) > depth &&
      (deepest & AGE_MASK) === age &&
      !stack.matches(frame, words, bucket);
    const details = (depth << 9) | (Math.min(move, NO_MOVE) << 4) | age | bound;
    const record = (shiftDistance(score, frame - ROOT) << 16) | details;
    stack.write(frame, words, keepDeepest ? bucket + ENTRY_WORDS : bucket, record);
  }
}
