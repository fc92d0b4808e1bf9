// Principal-variation search: the twin, node for node, of assembly/checkers/search/search.ts,
// which gives the reasons for each step. It has no endgame tables and one thread.
import type { TaskControl } from '../../../../game/engine.js';
import { QUIET_PLIES_TO_DRAW } from '../../rules/position.js';
import type { Preparation } from '../../tables/tables.js';
import { DECIDED, EXHAUSTIVE, WIN, isDecided } from '../scores.js';
import type { Child, Searcher, SearchSetup } from '../searcher.js';
import { material } from './features.js';
import {
  LIST_WORDS,
  MOVE_WORDS,
  generateCaptures,
  generateSteps,
  jumpers,
  steppers,
} from './moves.js';
import { Network } from './network.js';
import { Ordering, indexOf, meritOf, pickBest, promote } from './ordering.js';
import {
  ROUGH_ERROR,
  hasTriedEnough,
  isFutile,
  isHopeless,
  reduction,
  roughMargin,
  shallowDepth,
  shallowMargin,
  singularMargin,
} from './selectivity.js';
import { MAX_PLY, ROOT, Stack } from './stack.js';
import {
  LOWER_BOUND,
  NO_MOVE,
  Transpositions,
  UPPER_BOUND,
  depthIn,
  moveIn,
  scoreIn,
} from './transpositions.js';

const NODES_BETWEEN_POLLS = 1024;
const FADE_PLIES = 128;
/** In place of a score: there is none yet. */
export const OPEN = WIN + 1;

// What becomes of the first move of a choice.
const AS_USUAL = 0;
const EXTENDED = 1;
const LEFT_OUT = 2;

export class PlainSearcher implements Searcher {
  readonly tablePieces = 0;
  nodes = 0;

  protected readonly stack = new Stack();
  protected readonly table = new Transpositions(this.stack);
  protected readonly ordering = new Ordering(this.stack);
  private readonly network: Network;
  private control: TaskControl | null = null;
  private historyLength = 0;
  private nodeLimit = 0;
  private nextPoll = 0;
  protected stopped = false;

  constructor(weights: Int16Array) {
    this.network = new Network(weights, this.stack);
  }

  get allNodes(): number {
    return this.nodes;
  }

  isReady(): boolean {
    return true;
  }

  async fetchTables(): Promise<boolean> {
    return false;
  }

  async prepare(): Promise<Preparation> {
    return { pieces: 0, spentMs: 0, notes: [] };
  }

  begin(setup: SearchSetup, control: TaskControl): Promise<number> {
    const { root, quiet, earlier, tableBits, fresh } = setup;
    if (fresh) this.ordering.forget();
    const nothing = { mover: 0, other: 0, kings: 0, side: 0 };
    earlier.forEach((board, index) => this.stack.set(ROOT - 1 - index, board ?? nothing, 0));
    this.stack.set(ROOT, root, quiet);
    this.network.reset();
    this.historyLength = earlier.length;
    this.control = control;
    this.nodes = 0;
    this.nextPoll = NODES_BETWEEN_POLLS;
    return this.table.prepare(tableBits, fresh, control);
  }

  searchMove(child: Child, depth: number, alpha: number, beta: number, nodeLimit: number): number {
    this.nodeLimit = nodeLimit;
    this.nextPoll = Math.min(this.nextPoll, nodeLimit);
    this.stopped = false;
    this.stack.set(ROOT + 1, child, child.quiet);
    this.stack.compensations[ROOT + 1] = isDecided(alpha) ? 0 : this.material(ROOT) - alpha;
    const score = 0 - this.search(ROOT + 1, depth, 0 - beta, 0 - alpha);
    return this.stopped ? NaN : score;
  }

  replies(): number[] {
    return this.stack.line(ROOT + 1);
  }

  lookUp(): null {
    return null;
  }

  rule(): null {
    return null;
  }

  async end(): Promise<void> {
    this.control = null;
  }

  private poll(): boolean {
    this.stopped = this.nodes >= this.nodeLimit || !!this.control?.interrupted();
    this.nextPoll = Math.min(this.nodes + NODES_BETWEEN_POLLS, this.nodeLimit);
    return this.stopped;
  }

  private isDrawn(frame: number): boolean {
    const { movers, others, quiets } = this.stack;
    if (quiets[frame] >= QUIET_PLIES_TO_DRAW) return true;
    const earliest = Math.max(frame - quiets[frame], ROOT - this.historyLength);
    for (let earlier = frame - 4; earlier >= earliest; earlier -= 2) {
      if (movers[earlier] === movers[frame] && others[earlier] === others[frame]) return true;
    }
    return false;
  }

  private material(frame: number): number {
    const { movers, others, kings } = this.stack;
    return material(movers[frame], others[frame], kings[frame]);
  }

  protected estimate(frame: number): number {
    const remaining = FADE_PLIES - this.stack.quiets[frame];
    const score = (Math.imul(this.network.evaluate(frame), remaining) / FADE_PLIES) | 0;
    this.stack.compensations[frame] = score - this.material(frame);
    return score;
  }

  /** The estimate, or a rough one if the material is far from `beta`. */
  protected appraise(frame: number, depth: number, beta: number): number {
    const balance = this.material(frame);
    const least = balance + Math.min(this.stack.compensations[frame], 0);
    const most = balance + Math.max(this.stack.compensations[frame], 0);
    if (least - roughMargin(depth) >= beta) return least - ROUGH_ERROR;
    if (most + roughMargin(depth) < beta) return most + ROUGH_ERROR;
    return this.estimate(frame);
  }

  private isThreatened(frame: number): boolean {
    const { movers, others, kings, sides } = this.stack;
    return jumpers(others[frame], movers[frame], kings[frame], sides[frame] ^ 1) !== 0;
  }

  // Scores are negated as `0 - score`: `-score` could make a -0, which is not an integer to V8.
  protected search(frame: number, depth: number, alpha: number, beta: number): number {
    const { stack } = this;
    stack.lineLengths[frame] = 0;
    if (this.nodes >= this.nextPoll && this.poll()) return 0;
    this.nodes++;
    const mover = stack.movers[frame];
    const other = stack.others[frame];
    const kings = stack.kings[frame];
    const side = stack.sides[frame];
    const ply = frame - ROOT;

    // 1. The rules.
    const origins = jumpers(mover, other, kings, side);
    if (!origins && !steppers(mover, other, kings, side)) return ply - WIN;
    if (stack.quiets[frame] >= 4 && depth !== EXHAUSTIVE && this.isDrawn(frame)) return 0;

    // 2. No line from here can beat a win that is already shorter.
    if (alpha >= WIN - ply - 1) return alpha;
    if (beta <= ply + 2 - WIN) return beta;
    if (ply === MAX_PLY) return 0;

    // 3. Captures are played out even past the horizon, and a lone one costs no depth.
    if (origins) {
      const list = ply * LIST_WORDS;
      const end = generateCaptures(list, origins, mover, other, kings, side);
      if (end !== list + MOVE_WORDS) return this.searchChoice(frame, end, depth, alpha, beta);
      stack.play(frame, list);
      const score = 0 - this.search(frame + 1, depth, 0 - beta, 0 - alpha);
      if (beta - alpha > 1) stack.extendLine(frame);
      return score;
    }

    // 4. The horizon.
    if (depth > 0) return this.searchChoice(frame, 0, depth, alpha, beta);
    return beta - alpha > 1 ? this.estimate(frame) : this.appraise(frame, 0, beta);
  }

  /** Whether a record settles a null-window search. */
  protected settles(record: number, score: number, depth: number, beta: number): boolean {
    if (!(record & (score >= beta ? LOWER_BOUND : UPPER_BOUND))) return false;
    if (depth === EXHAUSTIVE) return depthIn(record) === EXHAUSTIVE;
    return depthIn(record) >= depth || (score >= beta ? score > DECIDED : score < -DECIDED);
  }

  /** A lower bound of at least `beta` if the mover seems far enough ahead, else `OPEN`. */
  protected prune(frame: number, depth: number, beta: number, lead: number): number {
    if (isFutile(depth, lead, this.isThreatened(frame))) return beta + (lead >> 2);
    const shallow = shallowDepth(depth, lead);
    if (!shallow) return OPEN;
    const margin = shallowMargin(depth);
    const score = this.searchChoice(frame, 0, shallow, beta + margin - 1, beta + margin);
    if (score < beta + margin) return OPEN;
    return isDecided(score) ? score : score - margin;
  }

  // Methods, like `prune`, so that a trace can switch them off at no cost to this class.
  protected hasTriedEnough(depth: number, tried: number): boolean {
    return hasTriedEnough(depth, tried);
  }

  protected isHopeless(depth: number, lead: number): boolean {
    return isHopeless(depth, lead);
  }

  protected reduction(
    depth: number,
    tried: number,
    merit: number,
    lead: number,
    principal: boolean,
  ): number {
    return reduction(depth, tried, merit, lead, principal);
  }

  /** Searches a choice among the captures that end at `end`, or, if that is 0, among the steps. */
  protected searchChoice(
    frame: number,
    end: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (depth <= 0) return this.searchMoves(frame, end, depth, alpha, beta, 0, NO_MOVE, AS_USUAL);
    const { table } = this;
    const principal = beta - alpha > 1;

    // 5. The transposition table.
    const bucket = table.bucketOf(frame);
    const record = table.recallScore(bucket, frame);
    const known = scoreIn(record, frame);
    const first = moveIn(record);
    if (!principal && this.settles(record, known, depth, beta)) return known;

    // 6. Guesses: whether the steps need no search, a shallower one, or a deeper one of the first.
    let lead = 0;
    let treatment = AS_USUAL;
    if (!end && !isDecided(alpha)) {
      lead = (principal ? this.estimate(frame) : this.appraise(frame, depth, beta)) - alpha - 1;
      const bound = principal ? OPEN : this.prune(frame, depth, beta, lead);
      if (this.stopped) return 0;
      if (bound !== OPEN) return bound;
      if (this.isSingular(frame, depth, record, lead + alpha + 1)) treatment = EXTENDED;
      if (this.stopped) return 0;
    }

    const best = this.searchMoves(frame, end, depth, alpha, beta, lead, first, treatment);
    if (this.stopped) return 0;
    const bounds = (best > alpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
    const bestIndex = best > alpha ? this.stack.bestIndices[frame] : first;
    table.remember(bucket, frame, depth, best, bounds, bestIndex);
    return best;
  }

  /** Whether a search of half the depth finds the record's step far better than any other. */
  private isSingular(frame: number, depth: number, record: number, evaluation: number): boolean {
    const margin = singularMargin(depth, depthIn(record));
    const score = scoreIn(record, frame);
    const first = moveIn(record);
    if (!margin || !(record & LOWER_BOUND) || first === NO_MOVE || isDecided(score)) return false;
    const beta = score - margin;
    const half = (depth - 1) >> 1;
    const lead = evaluation - beta;
    return this.searchMoves(frame, 0, half, beta - 1, beta, lead, first, LEFT_OUT) < beta;
  }

  /** Searches the first move with the full window, and the others only to show that they are worse. */
  private searchMoves(
    frame: number,
    end: number,
    depth: number,
    alpha: number,
    beta: number,
    lead: number,
    first: number,
    treatment: number,
  ): number {
    const { stack, ordering } = this;
    const { movers, others, kings, sides } = stack;
    const capturing = end !== 0;
    const principal = beta - alpha > 1;
    const selective = !capturing && depth !== EXHAUSTIVE;
    const hopeless = !principal && this.isHopeless(depth, lead) && !this.isThreatened(frame);
    const next = frame + 1;
    const nextDepth = depth > 0 && depth !== EXHAUSTIVE ? depth - 1 : depth;
    const list = (frame - ROOT) * LIST_WORDS;
    if (!capturing) {
      end = generateSteps(list, movers[frame], others[frame], kings[frame], sides[frame]);
    }
    const promoted = first === NO_MOVE ? -1 : first;
    if (promoted >= 0) promote(list, promoted);
    const unranked = promoted >= 0 ? list + MOVE_WORDS : list;

    let best = -WIN;
    let tried = treatment === LEFT_OUT ? 1 : 0;
    for (let at = list + tried * MOVE_WORDS; at < end; at += MOVE_WORDS, tried++) {
      if (selective && !principal && this.hasTriedEnough(depth, tried) && best >= -DECIDED) break;
      if (at === unranked) ordering.rank(frame, list, at, end, promoted);
      if (at >= unranked) pickBest(at, end);
      stack.play(frame, at);
      if (hopeless && !jumpers(movers[next], others[next], kings[next], sides[next])) {
        best = Math.max(best, beta + lead - (lead >> 3));
        continue;
      }

      let score: number;
      if (tried === 0) {
        const firstDepth = treatment === EXTENDED ? depth : nextDepth;
        score = 0 - this.search(next, firstDepth, 0 - beta, 0 - alpha);
      } else {
        const reduced = selective ? this.reduction(depth, tried, meritOf(at), lead, principal) : 0;
        score = 0 - this.search(next, nextDepth - reduced, -1 - alpha, 0 - alpha);
        if (score > alpha && reduced && !this.stopped) {
          score = 0 - this.search(next, nextDepth, -1 - alpha, 0 - alpha);
        }
        if (score > alpha && score < beta && !this.stopped) {
          score = 0 - this.search(next, nextDepth, 0 - beta, 0 - alpha);
        }
      }
      if (this.stopped) return 0;

      best = Math.max(best, score);
      if (score <= alpha) continue;
      stack.bestIndices[frame] = indexOf(at);
      if (principal) stack.extendLine(frame);
      if (score >= beta) {
        if (!capturing) ordering.learn(frame, list, at, depth);
        break;
      }
      alpha = score;
    }
    return best;
  }
}
