// Scores the moves of a game by how much of the expected result each one gave away.
import type { Analysis, Proof } from '../game/analysis.js';
import type { Game, Move, Side } from '../game/game.js';
import type { GameRecord, Judgement, MoveNode } from '../records/record.js';
import { mainLine, recordOf } from '../records/tree.js';

export type Verdict = 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss of expected result that earns each verdict, worst first. */
export const VERDICTS: readonly { verdict: Verdict; loss: number; judgement: Judgement }[] = [
  { verdict: 'blunder', loss: 0.2, judgement: '??' },
  { verdict: 'mistake', loss: 0.12, judgement: '?' },
  { verdict: 'inaccuracy', loss: 0.06, judgement: '?!' },
];

/** The end of a long line is a guess, and would clutter a record. */
const BETTER_LINE_PLIES = 8;

/** What a move is worth to the player who makes it. */
export interface MoveValue {
  /** The expected result, from 0 to 1. */
  readonly winRate: number;
  /** Checkers: a man is 100. */
  readonly score?: number;
  readonly proven: Proof['result'] | null;
}

export interface MoveReview extends MoveValue {
  /** Counts the moves from 1. */
  readonly ply: number;
  /** The move's place in `mainLine(root)`: more than `ply` after a set-up within the game. */
  readonly node: number;
  readonly side: Side;
  readonly move: Move;
  /** The engine's choice; `null` where a record goes on after the game is won. */
  readonly bestMove: Move | null;
  readonly bestWinRate: number;
  /** The expected result that the move gave away, from 0 to 1. */
  readonly loss: number;
  readonly verdict: Verdict | null;
  /** With a verdict, the line that begins with `bestMove`; otherwise empty. */
  readonly betterLine: readonly Move[];
}

export type Analyse<Position> = (position: Position) => Promise<Analysis>;

/** A position's worth to the side to move, and the line that shows it. */
interface Evaluation extends MoveValue {
  readonly pv: readonly Move[];
}

const WIN_RATES = { win: 1, draw: 0.5, loss: 0 };
const OPPOSITES = { win: 'loss', draw: 'draw', loss: 'win' } as const;

function certain(result: Proof['result']): Evaluation {
  return { winRate: WIN_RATES[result], proven: result, pv: [] };
}

/** Every move hands the turn to the other player, even a swap of sides, which keeps the colour. */
function forMover({ winRate, score, proven }: MoveValue): MoveValue {
  return {
    winRate: 1 - winRate,
    score: score === undefined ? undefined : 0 - score,
    proven: proven && OPPOSITES[proven],
  };
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function verdictOf(loss: number): Verdict | null {
  return VERDICTS.find((level) => loss >= level.loss)?.verdict ?? null;
}

async function evaluate<Position>(
  game: Game<Position>,
  analyse: Analyse<Position>,
  position: Position,
  playGoesOn: boolean,
): Promise<Evaluation> {
  const outcome = game.outcome(position);
  if (outcome?.winner) return certain(outcome.winner === game.toMove(position) ? 'win' : 'loss');
  if (outcome && !playGoesOn) return certain('draw');
  // Real games go on past the draw rules, and a position's text leaves out the past that they read.
  const { lines } = await analyse(
    outcome ? game.parsePosition(game.formatPosition(position)) : position,
  );
  if (lines.length === 0) return certain('draw');
  const [{ winRate, score, proven, pv }] = lines;
  return proven ? { ...certain(proven.result), score, pv } : { winRate, score, proven, pv };
}

/** Resigning is written as a move, but there is nothing in it to score. */
function isScored<Position>(game: Game<Position>, from: Position, to: MoveNode<Position>): boolean {
  if (to.move === null) return false;
  const endsGame = game.outcome(to.position) !== null && game.outcome(from) === null;
  return !endsGame || game.legalMoves(from).includes(to.move);
}

/** How many moves `reviewMoves` will give. */
export function countReviewed<Position>(game: Game<Position>, root: MoveNode<Position>): number {
  const nodes = mainLine(root);
  return nodes.slice(1).filter((node, index) => isScored(game, nodes[index].position, node)).length;
}

/**
 * Reviews the main line, giving each move as soon as it is scored. It costs one search a move,
 * and one more for a move that looks bad. To stop, leave the loop, or let `analyse` throw.
 */
export async function* reviewMoves<Position>(
  game: Game<Position>,
  root: MoveNode<Position>,
  analyse: Analyse<Position>,
): AsyncGenerator<MoveReview> {
  const nodes = mainLine(root);
  let known: Evaluation | null = null;
  let ply = 0;
  for (let node = 1; node < nodes.length; node++) {
    const from = nodes[node - 1].position;
    const { move, position, children } = nodes[node];
    if (move === null || !isScored(game, from, nodes[node])) {
      known = null;
      continue;
    }
    const before: Evaluation = known ?? (await evaluate(game, analyse, from, true));
    known = await evaluate(game, analyse, position, children.length > 0);
    const played = forMover(known);
    const bestMove = before.pv[0] ?? null;

    let bestWinRate = bestMove === move || bestMove === null ? played.winRate : before.winRate;
    if (bestMove !== null && !before.proven && verdictOf(bestWinRate - played.winRate)) {
      // The search after the move sees a ply further. The engine's choice must bear the same look,
      // or a player would be blamed for trouble that was coming whatever they did.
      const rival = await evaluate(game, analyse, game.play(from, bestMove), false);
      bestWinRate = Math.min(bestWinRate, forMover(rival).winRate);
    }
    const loss = rounded(Math.max(0, bestWinRate - played.winRate));
    const verdict = verdictOf(loss);
    yield {
      ply: ++ply,
      node,
      side: game.toMove(from),
      move,
      ...played,
      winRate: rounded(played.winRate),
      bestMove,
      bestWinRate: rounded(Math.max(bestWinRate, played.winRate)),
      loss,
      verdict,
      betterLine: verdict ? before.pv.slice(0, BETTER_LINE_PLIES) : [],
    };
  }
}

export interface ReviewTally extends Record<Verdict, number> {
  readonly moves: number;
  readonly meanLoss: number;
}

export function tallyReview(reviews: readonly MoveReview[], side: Side): ReviewTally {
  const own = reviews.filter((review) => review.side === side);
  const count = (verdict: Verdict): number => own.filter((one) => one.verdict === verdict).length;
  const lost = own.reduce((sum, { loss }) => sum + loss, 0);
  return {
    moves: own.length,
    inaccuracy: count('inaccuracy'),
    mistake: count('mistake'),
    blunder: count('blunder'),
    meanLoss: rounded(lost / Math.max(1, own.length)),
  };
}

function percent(winRate: number): string {
  return `${Math.round(winRate * 100)}%`;
}

/** `Blunder: 12%, where c4 keeps 61%.` or, for a sound move, `Expected result: 58%.` */
export function describeReview(
  review: Pick<MoveReview, 'verdict' | 'winRate' | 'bestMove' | 'bestWinRate'>,
): string {
  const { verdict, winRate, bestMove, bestWinRate } = review;
  if (!verdict) return `Expected result: ${percent(winRate)}.`;
  const title = verdict[0].toUpperCase() + verdict.slice(1);
  return `${title}: ${percent(winRate)}, where ${bestMove} keeps ${percent(bestWinRate)}.`;
}

/** Matches what `describeReview` wrote, so that a second review replaces the first. */
const EARLIER_REVIEW =
  /\s?(?:Expected result: \d+%|(Inaccuracy|Mistake|Blunder): \d+%, where \S+ keeps \d+%)\./;

function judgementOf(verdict: string | null | undefined): Judgement | undefined {
  return VERDICTS.find((level) => level.verdict === verdict?.toLowerCase())?.judgement;
}

function annotateNode<Position>(
  { comment = '', judgement: marked, ...node }: MoveNode<Position>,
  review: MoveReview,
): MoveNode<Position> {
  const isOurMark = marked === judgementOf(EARLIER_REVIEW.exec(comment)?.[1]);
  const judgement = (isOurMark ? undefined : marked) ?? judgementOf(review.verdict);
  const text = `${comment.replace(EARLIER_REVIEW, '')} ${describeReview(review)}`.trim();
  return judgement ? { ...node, comment: text, judgement } : { ...node, comment: text };
}

/**
 * The record with a comment on every reviewed move, and a mark and the better line on each bad one.
 * The record's own comments, marks and variations stay.
 */
export function annotate<Position>(
  game: Game<Position>,
  record: GameRecord<Position>,
  reviews: readonly MoveReview[],
): GameRecord<Position> {
  const nodes = mainLine(record.root);
  const byNode = new Map(reviews.map((review) => [review.node, review]));
  let root = nodes[nodes.length - 1];
  for (let node = nodes.length - 1; node > 0; node--) {
    const parent = nodes[node - 1];
    const review = byNode.get(node);
    const children = parent.children.with(0, review ? annotateNode(root, review) : root);
    if (review?.verdict && !children.some(({ move }) => move === review.bestMove)) {
      children.push(...recordOf(game, parent.position, review.betterLine).root.children);
    }
    root = { ...parent, children };
  }
  return { ...record, root };
}
