// The three searches at the root: the main one, by threats, and to the end of the game.
// Each returns false if it was stopped or ran out of nodes, and loses nothing that it had found.
import type { TaskControl } from '../../../game/engine.js';
import { compareMoves, resultOf, valueOf, worstCase, type RootMove } from './root-move.js';
import { DECIDED, isDecided, LIKELY } from './scores.js';
import type { Searcher } from './wasm/searcher.js';

/** From this depth on, a move's score is first looked for this near to its last one. */
const ASPIRATION = { depth: 4, window: 40 };

/** An allowance bounds the threats in a line: a four takes one of it, and a three two. */
const ALLOWANCES = { step: 2, most: 40 };

/** How many moves beyond the wanted lines get a look, besides those that lose. */
function breadthAt(depth: number): number {
  return 3 + 3 * depth;
}

/** By how many plies the look at the `rank`th of those is cut short at first. */
function reductionAt(depth: number, rank: number): number {
  return (Math.log2(rank + 1) * (depth + 6)) / 18;
}

export class Root {
  /** No search goes on once this thread has counted so many nodes. */
  nodeLimit = Infinity;

  /** `width` is the number of lines that are wanted. `moves` are kept best first. */
  constructor(
    readonly moves: RootMove[],
    private readonly width: number,
    private readonly searcher: Searcher,
    private readonly control: TaskControl,
    private readonly onChange: () => void,
  ) {}

  async iterate(depth: number): Promise<boolean> {
    const { width } = this;
    const values = this.moves
      .filter((move) => resultOf(move) && move.score > -DECIDED)
      .map(valueOf);
    let lateMoves = 0;
    for (const move of this.moves.filter((each) => !resultOf(each))) {
      const alpha = values.sort((a, b) => b - a)[width - 1] ?? -DECIDED;
      if (alpha > DECIDED || (alpha > -LIKELY && lateMoves >= breadthAt(depth))) break;
      const score =
        alpha === -DECIDED
          ? await this.scoreInFull(move, depth)
          : await this.scoreIfBetter(move, depth, alpha, lateMoves + 1);
      if (score === null) return false;
      if (alpha > -DECIDED && score > -DECIDED) lateMoves++;
      move.score = score;
      if (score > alpha) {
        move.depth = depth;
        values.push(valueOf(move));
      }
      if (move.depth > 0) this.rank();
    }
    this.rank();
    return true;
  }

  /** Goes round the threatening moves with an ever greater allowance. */
  async attackByThreats(): Promise<boolean> {
    const isOpen = (move: RootMove): boolean =>
      move.threatens && move.allowance <= ALLOWANCES.most && !resultOf(move);
    const queue = this.moves.filter(isOpen).sort((one, other) => one.allowance - other.allowance);
    for (const move of queue) {
      const score = await this.run(() => this.searcher.attackByThreats(move.cell, move.allowance));
      if (score === null) return false;
      move.allowance += ALLOWANCES.step;
      if (score) this.prove(move, score);
      if (score && this.has((each) => resultOf(each) === 'win')) break;
      if (isOpen(move)) queue.push(move);
    }
    return true;
  }

  /** Asks of each move whether it wins, and then, until enough hold, whether it loses. */
  async exhaust(mover: number): Promise<boolean> {
    const isOpen = (move: RootMove): boolean => !isDecided(move.score);
    for (const move of this.moves.filter((each) => isOpen(each) && !each.cannotWin)) {
      if (this.has((each) => resultOf(each) === 'win')) return true;
      const score = await this.run(() => this.searcher.exhaustMove(move.cell, mover));
      if (score === null) return false;
      if (score) this.prove(move, score);
      else move.cannotWin = true;
    }
    for (const move of this.moves.filter((each) => isOpen(each) && !each.cannotLose)) {
      if (this.has((each) => worstCase(each) !== 'loss')) break;
      const score = await this.run(() => this.searcher.exhaustMove(move.cell, mover ^ 1));
      if (score === null) return false;
      move.cannotLose = !score;
      this.prove(move, -score || move.score);
    }
    return true;
  }

  /** Whether there are such moves for all the wanted lines. */
  private has(isWanted: (move: RootMove) => boolean): boolean {
    return this.moves.filter(isWanted).length >= this.width;
  }

  private prove(move: RootMove, score: number): void {
    move.score = score;
    this.rank();
  }

  private rank(): void {
    this.moves.sort(compareMoves);
    this.onChange();
  }

  private async scoreInFull(move: RootMove, depth: number): Promise<number | null> {
    const isKnown = depth >= ASPIRATION.depth && move.depth > 0;
    let guess = move.score;
    let [below, above] = isKnown ? [ASPIRATION.window, ASPIRATION.window] : [Infinity, Infinity];
    for (;;) {
      const alpha = Math.max(guess - below, -DECIDED);
      const beta = Math.min(guess + above, DECIDED);
      const score = await this.search(move, depth - 1, alpha, beta);
      if (score === null || isDecided(score) || (score > alpha && score < beta)) return score;
      if (score <= alpha) below *= 3;
      else above *= 3;
      guess = score;
    }
  }

  private async scoreIfBetter(
    move: RootMove,
    depth: number,
    alpha: number,
    rank: number,
  ): Promise<number | null> {
    let score: number | null = null;
    for (const plies of [depth - 1 - reductionAt(depth, rank), depth - 1]) {
      score = await this.search(move, plies, alpha, alpha + 1);
      if (score === null || score <= alpha || isDecided(score)) return score;
    }
    // It is better: if time runs out now, it is the move to play.
    Object.assign(move, { score, depth });
    this.rank();
    return this.search(move, depth - 1, alpha, DECIDED);
  }

  private search(
    move: RootMove,
    plies: number,
    alpha: number,
    beta: number,
  ): Promise<number | null> {
    return this.run(() => this.searcher.searchMove(move.cell, plies, alpha, beta));
  }

  /** After a slice, a search finds its way back through the table. */
  private async run(search: () => number | null): Promise<number | null> {
    for (;;) {
      this.searcher.allow(this.nodeLimit);
      const score = search();
      if (score !== null) return score;
      if (this.searcher.nodes >= this.nodeLimit || !(await this.control.resume())) return null;
      this.onChange();
    }
  }
}
