// The search at the root: one iteration at a time, with aspiration windows and several lines.
import type { TaskControl } from '../../../game/engine.js';
import type { RootMove } from './lines.js';
import type { Rulings } from './rulings.js';
import { DECIDED, EXHAUSTIVE, NEAR, WIN, isDecided, isFar } from './scores.js';
import type { Searcher } from './searcher.js';

const ASPIRATION_MARGIN = 5;
const ASPIRATION_GROWTH = 3;
/** Shallower scores swing too much to aim a window by. */
const FIRST_ASPIRING_DEPTH = 4;

export class Root {
  /** The search stops when this thread has counted so many nodes. */
  nodeLimit = Infinity;

  /** `moves` stays sorted, best first, and is replaced whenever more is known for certain. */
  constructor(
    public moves: readonly RootMove[],
    private readonly searcher: Searcher,
    private readonly rulings: Rulings,
    private readonly control: TaskControl,
    private readonly onMoveSearched: () => void,
  ) {}

  /** Finds the best `lines` moves at `depth`. Returns false if it was cut off. */
  async iterate(depth: number, lines: number): Promise<boolean> {
    const moves = [...this.moves];
    // Lines of two depths cannot be compared, so only a single line is shown unfinished.
    const onImproved = (): void => void (lines === 1 && (this.moves = [...moves]));
    for (let line = 0; line < lines; line++) {
      if (!(await this.aspire(moves, line, depth, onImproved))) return false;
    }
    const best = moves.slice(0, lines).sort((one, another) => another.score - one.score);
    this.moves = [...best, ...moves.slice(lines)];
    return true;
  }

  /**
   * Given a decided best score, finds the fastest win or the slowest loss by a search without
   * pruning. Returns false if it was cut off.
   */
  async settleDistance(): Promise<boolean> {
    const moves = [...this.moves];
    const { score } = moves[0];
    const [alpha, beta] = score > 0 ? [score, WIN] : [-WIN, score + 1];
    if (Number.isNaN(await this.pass(moves, 0, EXHAUSTIVE, alpha, beta))) return false;
    this.moves = moves;
    return true;
  }

  /** Brings the best of the moves from `first` on to `first`, widening the window as needed. */
  private async aspire(
    moves: RootMove[],
    first: number,
    depth: number,
    onImproved: () => void,
  ): Promise<boolean> {
    let { score } = moves[first];
    let margin = depth < FIRST_ASPIRING_DEPTH ? Infinity : ASPIRATION_MARGIN;
    let [alpha, beta] = [score - margin, score + margin];
    for (;;) {
      if (isDecided(score) || isDecided(alpha) || isDecided(beta)) [alpha, beta] = [-WIN, WIN];
      score = await this.pass(moves, first, depth - 1, alpha, beta, onImproved);
      if (Number.isNaN(score)) return false;
      if (score > alpha && score < beta) return true;
      margin *= ASPIRATION_GROWTH;
      if (score <= alpha) alpha = score - margin;
      else beta = score + margin;
    }
  }

  /** Searches the moves from `first` on. Returns the best score, or NaN if it was cut off. */
  private async pass(
    moves: RootMove[],
    first: number,
    depth: number,
    alpha: number,
    beta: number,
    onImproved?: () => void,
  ): Promise<number> {
    let best = -WIN;
    for (let index = first; index < moves.length && alpha < beta; index++) {
      const move = moves[index];
      let score = index === first ? WIN : await this.search(move, depth, alpha, alpha + 1);
      if (score > alpha) score = await this.search(move, depth, alpha, beta);
      if (Number.isNaN(score)) return NaN;
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        const replies = this.rulings.repliesTo(move, score) ?? this.searcher.replies();
        moves.splice(index, 1);
        moves.splice(first, 0, { ...move, score, replies });
        // A loss is shown only once every move has been tried.
        if (score > -DECIDED) onImproved?.();
      }
      this.onMoveSearched();
    }
    return best;
  }

  /** A ruling without a distance stands, unless the search finds a near end. */
  private async search(
    move: RootMove,
    depth: number,
    alpha: number,
    beta: number,
  ): Promise<number> {
    const ruled = await this.rulings.scoreOf(move, alpha);
    if (ruled === null) return this.searchBelow(move, depth, alpha, beta);
    const [low, high] = ruled > 0 ? [Math.max(alpha, NEAR), beta] : [alpha, Math.min(beta, -NEAR)];
    if (!isFar(ruled) || low >= high) return ruled;
    const score = await this.searchBelow(move, depth, low, high);
    return (ruled > 0 ? score <= low : score >= high) ? ruled : score;
  }

  /** After a pause the search starts again, and finds its way back through the table. */
  private async searchBelow(
    move: RootMove,
    depth: number,
    alpha: number,
    beta: number,
  ): Promise<number> {
    const { searcher, control } = this;
    const nodeLimit = Math.min(this.nodeLimit, Number.MAX_SAFE_INTEGER);
    for (;;) {
      const score = searcher.searchMove(move.child, depth, alpha, beta, nodeLimit);
      await searcher.fetchTables();
      if (!Number.isNaN(score) || searcher.nodes >= nodeLimit) return score;
      if (!(await control.resume())) return NaN;
    }
  }
}
