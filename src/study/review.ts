// Scores the moves of a game by how much of the expected result each one gave away.
import type { Game, Move, Side } from '../game/game.js';
import type { GameRecord, Judgement, MoveNode, Tag } from '../records/record.js';
import { mainLine, recordOf } from '../records/tree.js';
import { evaluator, forMover } from './evaluation.js';
import type { Analyse, Evaluation, MoveValue } from './evaluation.js';
import { LineValues } from './line-values.js';

export type { Analyse };

export type Verdict = 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss of expected result that earns each verdict, worst first. */
export const VERDICTS: readonly { verdict: Verdict; loss: number; judgement: Judgement }[] = [
  { verdict: 'blunder', loss: 0.2, judgement: '??' },
  { verdict: 'mistake', loss: 0.12, judgement: '?' },
  { verdict: 'inaccuracy', loss: 0.06, judgement: '?!' },
];

/** The end of a long line is a guess, and would clutter a record. */
const BETTER_LINE_PLIES = 8;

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
  /** The move was drawn by lot: it has a value, but no loss or verdict, and is its own `bestMove`. */
  readonly ballot?: true;
}

interface Choice {
  /** The node that the move is made in. */
  readonly from: number;
  readonly move: Move;
  readonly before: Evaluation;
  readonly after: Evaluation;
}

const NO_CHOICE: Evaluation = { winRate: 0.5, proven: null, pv: [] };

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function verdictOf(loss: number): Verdict | null {
  return VERDICTS.find((level) => loss >= level.loss)?.verdict ?? null;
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

/** Whether `reviews` reach the end of the main line. If not, `reviewMoves` can go on from them. */
export function isComplete<Position>(
  game: Game<Position>,
  root: MoveNode<Position>,
  reviews: readonly MoveReview[],
): boolean {
  return reviews.length >= countReviewed(game, root);
}

/** The moves of a line as far as its first set-up. */
export function openingMoves(nodes: readonly MoveNode<unknown>[]): Move[] {
  const moves = nodes.slice(1).map(({ move }) => move);
  const setup = moves.indexOf(null);
  return moves.slice(0, setup < 0 ? undefined : setup) as Move[];
}

/** What a move is worth, and what the engine's choice is, from the searches before and after it. */
async function compare<Position>(
  game: Game<Position>,
  values: LineValues<Position>,
  { from, move, before, after }: Choice,
): Promise<{ played: MoveValue; bestWinRate: number }> {
  const [bestMove] = before.pv;
  const isSwap = (one: Move): boolean => game.customs?.isSwap?.(one) ?? false;
  // A swap and the best stone are two sides of one number, so one search must judge them both.
  if (bestMove && isSwap(move)) {
    const { winRate, proven } = before;
    const best = { winRate, proven };
    return { played: isSwap(bestMove) ? best : forMover(best), bestWinRate: winRate };
  }
  const played = forMover(after);
  if (!bestMove || bestMove === move) return { played, bestWinRate: played.winRate };
  if (before.proven || isSwap(bestMove) || !verdictOf(before.winRate - played.winRate)) {
    return { played, bestWinRate: before.winRate };
  }
  // The search after the move sees a ply further. The engine's choice must bear the same look,
  // or a player would be blamed for trouble that was coming whatever they did.
  const rival = await values.ofMove(from, bestMove);
  return { played, bestWinRate: Math.min(before.winRate, rival.winRate) };
}

export interface ReviewOptions {
  /** The record's header, which may name the event's rules. */
  readonly tags?: readonly Tag[];
  /** A review of this line that was cut short: only the moves after it are given. */
  readonly earlier?: readonly MoveReview[];
}

/**
 * Reviews the main line, giving each move as soon as it is scored. It costs one search a move,
 * and one more for a move that looks bad. To stop, leave the loop, or let `analyse` throw.
 */
export async function* reviewMoves<Position>(
  game: Game<Position>,
  root: MoveNode<Position>,
  analyse: Analyse<Position>,
  { tags = [], earlier = [] }: ReviewOptions = {},
): AsyncGenerator<MoveReview> {
  const nodes = mainLine(root);
  const leastLoss = Math.min(...VERDICTS.map(({ loss }) => loss));
  const values = new LineValues(game, nodes, evaluator(game, nodes, analyse), leastLoss);
  const header = tags.flatMap(({ values }) => values).join('\n');
  const ballotPlies = game.customs?.ballotPlies?.(root.position, openingMoves(nodes), header) ?? 0;
  let ply = earlier.at(-1)?.ply ?? 0;
  for (let node = (earlier.at(-1)?.node ?? 0) + 1; node < nodes.length; node++) {
    const from = nodes[node - 1].position;
    const { move } = nodes[node];
    if (move === null || !isScored(game, from, nodes[node])) continue;
    const ballot = node <= ballotPlies;
    // Nobody chose a ballot's move, so no other is held against it.
    const before = ballot ? NO_CHOICE : await values.at(node - 1);
    const choice = { from: node - 1, move, before, after: await values.at(node) };
    const { played, bestWinRate } = await compare(game, values, choice);
    const loss = rounded(Math.max(0, bestWinRate - played.winRate));
    const verdict = verdictOf(loss);
    yield {
      ply: ++ply,
      node,
      side: game.toMove(from),
      move,
      ...played,
      winRate: rounded(played.winRate),
      bestMove: before.pv[0] ?? (ballot ? move : null),
      bestWinRate: rounded(Math.max(bestWinRate, played.winRate)),
      loss,
      verdict,
      betterLine: verdict ? before.pv.slice(0, BETTER_LINE_PLIES) : [],
      ...(ballot ? { ballot } : {}),
    };
  }
}

export interface ReviewTally extends Record<Verdict, number> {
  readonly moves: number;
  /** Over the moves that the player chose. */
  readonly meanLoss: number;
}

export function tallyReview(reviews: readonly MoveReview[], side: Side): ReviewTally {
  const own = reviews.filter((review) => review.side === side);
  const chosen = own.filter(({ ballot }) => !ballot);
  const count = (verdict: Verdict): number => own.filter((one) => one.verdict === verdict).length;
  const lost = chosen.reduce((sum, { loss }) => sum + loss, 0);
  return {
    moves: own.length,
    inaccuracy: count('inaccuracy'),
    mistake: count('mistake'),
    blunder: count('blunder'),
    meanLoss: rounded(lost / Math.max(1, chosen.length)),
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
