// Which move to try next: the twin of assembly/checkers/search/ordering.ts.
import { count } from '../bitboards.js';
import { CAPTURED, FROM, MOVE_WORDS, RANK, TO, moves } from './moves.js';
import { FRAMES, type Stack } from './stack.js';

const STEPS = 2 * 32 * 32;
const PATTERN_BITS = 15;
const HISTORY_BITS = 13;
const NEIGHBOURHOOD = 0xc2044086 | 0;
const KILLER_BONUS = 2048;
const INDEX_BITS = 7;
const INDEX_MASK = (1 << INDEX_BITS) - 1;

/** The move's place in the list as it was generated. */
export const indexOf = (at: number): number => INDEX_MASK - (moves[at + RANK] & INDEX_MASK);
export const meritOf = (at: number): number => moves[at + RANK] >> INDEX_BITS;

function swap(first: number, second: number): void {
  for (let word = 0; word < MOVE_WORDS; word++) {
    const held = moves[first + word];
    moves[first + word] = moves[second + word];
    moves[second + word] = held;
  }
}

/** Puts the table's move first, without ranking the others: often it is the only one tried. */
export function promote(list: number, index: number): void {
  swap(list, list + index * MOVE_WORDS);
  moves[list + RANK] = INDEX_MASK - index;
}

/** Brings the best ranked of the moves from `from` on to `from`. */
export function pickBest(from: number, end: number): void {
  let best = from;
  for (let at = from + MOVE_WORDS; at < end; at += MOVE_WORDS) {
    if (moves[at + RANK] > moves[best + RANK]) best = at;
  }
  if (best !== from) swap(from, best);
}

export class Ordering {
  private readonly history = new Int16Array(STEPS + (1 << PATTERN_BITS));
  private readonly killers = new Int32Array(FRAMES);

  constructor(private readonly stack: Stack) {}

  forget(): void {
    this.history.fill(0);
    this.killers.fill(0);
  }

  /** Ranks the moves from `from` on. `promoted` is the index that the list's first move went to. */
  rank(frame: number, list: number, from: number, end: number, promoted: number): void {
    for (let at = from, index = (from - list) >> 2; at < end; at += MOVE_WORDS, index++) {
      const place = index === promoted ? 0 : index;
      moves[at + RANK] = (this.merit(frame, at) << INDEX_BITS) | (INDEX_MASK - place);
    }
  }

  /** Rewards the step at `best`, and marks down all before it, even those that were passed over. */
  learn(frame: number, list: number, best: number, depth: number): void {
    const bonus = Math.min(500 + 250 * depth, 3000);
    this.killers[frame] = moves[best + FROM] | moves[best + TO];
    for (let at = list; at <= best; at += MOVE_WORDS) {
      const step = this.stepCounter(frame, at);
      const change = at === best ? bonus : -bonus;
      this.nudge(step, change >> 2);
      this.nudge(this.patternCounter(frame, step), change);
    }
  }

  protected merit(frame: number, at: number): number {
    const captured = moves[at + CAPTURED];
    if (captured) return 4 * count(captured) + count(captured & this.stack.kings[frame]);
    const step = this.stepCounter(frame, at);
    const killer = (moves[at + FROM] | moves[at + TO]) === this.killers[frame] ? KILLER_BONUS : 0;
    return killer + this.history[step] + 2 * this.history[this.patternCounter(frame, step)];
  }

  private stepCounter(frame: number, at: number): number {
    const from = 31 - Math.clz32(moves[at + FROM]);
    return (this.stack.sides[frame] << 10) | (from << 5) | (31 - Math.clz32(moves[at + TO]));
  }

  private patternCounter(frame: number, step: number): number {
    const to = step & 31;
    const mover = this.stack.movers[frame];
    const other = this.stack.others[frame];
    const own = ((mover >>> to) | (mover << (32 - to))) & NEIGHBOURHOOD;
    const enemy = ((other >>> to) | (other << (32 - to))) & NEIGHBOURHOOD;
    const mixed = (own + (enemy >>> 3) + (enemy << 3) + Math.imul(step, 0x85ebca6b)) | 0;
    return STEPS + (Math.imul(mixed, 0x9e3779b1) >>> (32 - PATTERN_BITS));
  }

  private nudge(counter: number, change: number): void {
    const value = this.history[counter];
    this.history[counter] = value + change - (Math.imul(value, Math.abs(change)) >> HISTORY_BITS);
  }
}
