// What the endgame tables say of the root's moves once the draw rules have had their say.
// assembly/checkers/search/rulings.ts does the work, and gives the reasons.
import type { Proof } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import type { Move } from '../../../game/game.js';
import { checkers } from '../rules/game.js';
import { QUIET_PLIES_TO_DRAW, type CheckersPosition } from '../rules/position.js';
import { childOf, knownScore, pieceCount, repeatedBoards, successorsOf } from './lines.js';
import type { RootMove, Tables } from './lines.js';
import { isDecided, isFar, pliesOf, scoreOfMove } from './scores.js';
import type { Searcher } from './searcher.js';

/** The line of a win without a distance shows so many plies. */
const FAR_LINE_PLIES = 40;

const isFarWin = (score: number | null): boolean => score !== null && score > 0 && isFar(score);

/** The moves to a decided position of the tables that a draw rule may yet draw, with their scores. */
export function movesInDoubt(position: CheckersPosition, tables: Tables): Map<Move, number> {
  const doubts = new Map<Move, number>();
  const hasRepeats = repeatedBoards(position).includes(true);
  for (const [move, after] of successorsOf(position)) {
    const score = pieceCount(after) <= tables.tablePieces && knownScore(after, tables);
    if (!score) continue;
    const quiet = after.history.length;
    const tooLong = quiet + pliesOf(score) > QUIET_PLIES_TO_DRAW;
    if (pliesOf(score) > 0 && (tooLong || (hasRepeats && quiet > 0))) {
      doubts.set(move, scoreOfMove(score));
    }
  }
  return doubts;
}

export class Rulings {
  private readonly doubts: Map<Move, number>;
  /** The scores of the doubtful moves that have been ruled on. */
  private readonly scores = new Map<Move, number>();

  constructor(
    position: CheckersPosition,
    private readonly searcher: Searcher,
    private readonly control: TaskControl,
  ) {
    this.doubts = movesInDoubt(position, searcher);
  }

  /**
   * The move's score, or a bound on it if it cannot beat `alpha`. NaN if the task was stopped, and
   * `null` for a move that is left to the search.
   */
  async scoreOf({ move, child }: RootMove, alpha: number): Promise<number | null> {
    const { doubts, scores } = this;
    const tabled = doubts.get(move);
    if (tabled === undefined || scores.has(move)) return scores.get(move) ?? null;
    // The rules can only delay a result or make it a draw.
    const ceiling = Math.max(tabled, 0);
    if (ceiling <= alpha) return ceiling;

    let ruling = this.searcher.rule(child, 1);
    while (Number.isNaN(ruling) || (ruling === null && (await this.searcher.fetchTables()))) {
      if (!(await this.control.resume())) return NaN;
      ruling = this.searcher.rule(child, 1);
    }
    if (ruling === null) doubts.delete(move);
    else scores.set(move, scoreOfMove(ruling));
    return scores.get(move) ?? null;
  }

  /** If `score` is the move's ruling, a line that keeps its result, in the form of a search's. */
  repliesTo({ move, after }: RootMove, score: number): number[] | null {
    if (score !== this.scores.get(move)) return null;
    const plies = isFar(score) ? FAR_LINE_PLIES : pliesOf(score);
    const replies = [];
    for (let position = after; replies.length + 1 < plies && isDecided(score);) {
      const next = this.bestAfter(position, replies.length + 2);
      if (!next) break;
      const { mover, other } = childOf(next);
      replies.push(mover | other);
      position = next;
    }
    return replies;
  }

  /** Whether the tables decide the move, and the rules draw it. */
  overturns({ move }: RootMove): boolean {
    return this.scores.get(move) === 0;
  }

  /** Whether the move's score needs no more search. */
  isFinal(move: RootMove): boolean {
    return move.score === this.finalScore(move) && !isFar(move.score);
  }

  /** Whether no search could find a move that is better than the first. */
  settle(moves: readonly RootMove[]): boolean {
    const [best] = moves;
    const scores = moves.map((move) => this.finalScore(move));
    return (
      this.isFinal(best) &&
      scores.every((score) => (score ?? NaN) <= best.score && !isFarWin(score))
    );
  }

  /** Given that they `settle` the moves, whether the first one's distance is the position's. */
  giveDistance(moves: readonly RootMove[]): boolean {
    const [best] = moves;
    const cannotChangeIt = (move: RootMove): boolean =>
      best.score > 0
        ? this.overturns(move) || (this.tableScore(move) ?? NaN) <= best.score
        : this.isAchieved(move);
    return this.hasExactDistance(best) && moves.every(cannotChangeIt);
  }

  /** What may be claimed for a move. A decided score is always a proof; a score of 0 is none. */
  proofOf(move: RootMove, distanceSettled: boolean): Proof | null {
    const { score } = move;
    if (!isDecided(score)) return this.isFinal(move) ? { result: 'draw', plies: null } : null;
    const exact = distanceSettled || this.hasExactDistance(move);
    return { result: score > 0 ? 'win' : 'loss', plies: exact ? pliesOf(score) : null };
  }

  private tableScore({ after }: RootMove): number | null {
    const known = knownScore(after, this.searcher);
    return known === null ? null : scoreOfMove(known);
  }

  private finalScore(move: RootMove): number | null {
    return this.scores.get(move.move) ?? this.tableScore(move);
  }

  /** The search takes a very long win on the tables' word, though the rules may delay it. */
  private isAchieved(move: RootMove): boolean {
    const score = this.tableScore(move) ?? 0;
    return !isFar(score) && (this.scores.has(move.move) || pliesOf(score) <= QUIET_PLIES_TO_DRAW);
  }

  private hasExactDistance(move: RootMove): boolean {
    return move.score === this.tableScore(move) && this.isAchieved(move);
  }

  /** The position, `ply` plies after the root, that best play in a decided one leads to. */
  private bestAfter(position: CheckersPosition, ply: number): CheckersPosition | undefined {
    const { searcher } = this;
    const isWinning = (knownScore(position, searcher) ?? 0) > 0;
    const options = successorsOf(position).flatMap(([, after]) => {
      const tabled = knownScore(after, searcher);
      if (!tabled || tabled > 0 === isWinning) return [];
      const ruling = checkers.outcome(after) ? tabled : searcher.rule(childOf(after), ply, true);
      return ruling ? [{ after, ruling }] : [];
    });
    return options.sort((one, another) => one.ruling - another.ruling)[0]?.after;
  }
}
