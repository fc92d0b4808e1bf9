// The positions of one line of a game, and those a move off it, each searched once.
import { ofThousandths } from '../game/chances.js';
import type { Game, Move } from '../game/game.js';
import type { MoveNode } from '../records/record.js';
import { forMover, type Evaluate, type Evaluation, type MoveValue } from './evaluation.js';

function meanOf(one: Evaluation, other: MoveValue): Evaluation {
  if (!one.chances || !other.chances || other.proven) return one;
  const sums = [one.chances.win + other.chances.win, one.chances.loss + other.chances.loss];
  const [win, loss] = sums.map((sum) => Math.round(1000 * sum) >> 1);
  const score = Math.trunc(((one.score ?? 0) + (other.score ?? 0)) / 2);
  return { ...one, ...ofThousandths(win, loss), score };
}

export class LineValues<Position> {
  private readonly known = new Map<string, Evaluation>();

  /** A move that seems to give away `doubtfulLoss` earns the engine's choice a search of its own. */
  constructor(
    private readonly game: Game<Position>,
    private readonly nodes: readonly MoveNode<Position>[],
    private readonly evaluate: Evaluate<Position>,
    private readonly doubtfulLoss: number,
  ) {}

  /**
   * Two alpha-beta searches of one line, a ply apart, each err by some points, and their mean by
   * less. So a position's search is joined with the next one of the best line, where the review
   * makes that anyway. A proof, and a tree search's rate, which is a mean already, stand alone.
   */
  async at(node: number): Promise<Evaluation> {
    const own = await this.searched(node);
    const [bestMove] = own.pv;
    const move = this.nodes.at(node + 1)?.move;
    if (!own.chances || own.proven || !move) return own;
    const played = forMover(await this.searched(node + 1));
    const loss = own.winRate - played.winRate;
    if (move === bestMove || loss <= 0) return meanOf(own, played);
    if (loss < this.doubtfulLoss) return own;
    const rival = await this.ofMove(node, bestMove);
    return meanOf(own, rival.winRate > played.winRate ? rival : played);
  }

  /** To its maker, of a move that the line does not play. */
  async ofMove(node: number, move: Move): Promise<MoveValue> {
    return forMover(await this.searched(node, move));
  }

  private async searched(node: number, move?: Move): Promise<Evaluation> {
    const { position } = this.nodes[node];
    const key = [node, move].join();
    const value =
      this.known.get(key) ??
      (await this.evaluate(move ? this.game.play(position, move) : position));
    this.known.set(key, value);
    return value;
  }
}
