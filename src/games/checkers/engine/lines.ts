// From a root move to the line that a person sees.
import type { Line, Proof } from '../../../game/analysis.js';
import { certainChances } from '../../../game/chances.js';
import type { Move } from '../../../game/game.js';
import { sameBoard } from '../rules/board.js';
import { checkers } from '../rules/game.js';
import { QUIET_PLIES_TO_DRAW, type Board, type CheckersPosition } from '../rules/position.js';
import { count, toBitboards } from './bitboards.js';
import { estimateOf } from './chances.js';
import { WIN, isDecided, isFar, scoreOfMove } from './scores.js';
import type { Child, Searcher } from './searcher.js';

/** Forced captures are followed into the tables from up to this many pieces outside them. */
const CAPTURE_REACH = 3;

export type Tables = Pick<Searcher, 'tablePieces' | 'lookUp'>;

export interface RootMove {
  readonly move: Move;
  readonly after: CheckersPosition;
  readonly child: Child;
  readonly score: number;
  /** The occupied squares after each later move of the line. */
  readonly replies: readonly number[];
}

export function childOf(position: CheckersPosition): Child {
  return { ...toBitboards(position), quiet: position.history.length };
}

export function successorsOf(position: CheckersPosition): [Move, CheckersPosition][] {
  return checkers.legalMoves(position).map((move) => [move, checkers.play(position, move)]);
}

export function pieceCount({ black, white }: Board): number {
  return count(black | white);
}

/**
 * The score, if the game is over or the tables give it, now or after forced captures. A draw is
 * certain, but a draw rule may yet overturn the tables' win: see rulings.ts.
 */
export function knownScore(position: CheckersPosition, tables: Tables): number | null {
  const outcome = checkers.outcome(position);
  if (outcome) return outcome.winner ? -WIN : 0;
  const pieces = pieceCount(position);
  if (pieces > tables.tablePieces + CAPTURE_REACH) return null;
  const tabled = pieces <= tables.tablePieces ? tables.lookUp(childOf(position)) : null;
  if (tabled !== null && !isFar(tabled)) return tabled;
  const scores = [];
  for (const [, after] of successorsOf(position)) {
    const score = pieceCount(after) < pieces ? knownScore(after, tables) : null;
    if (score === null) return tabled;
    scores.push(scoreOfMove(score));
  }
  // A win without a distance may be the fastest, so then none is known.
  return scores.find((score) => score > 0 && isFar(score)) ?? Math.max(...scores);
}

/** The search's line in words, played on to the end where the tables take over. */
function playOut(rootMove: RootMove, tables: Tables): Move[] {
  const pv = [rootMove.move];
  let end = rootMove.after;
  for (;;) {
    const occupied = rootMove.replies.at(pv.length - 1);
    const isNear = isDecided(rootMove.score) && !isFar(rootMove.score);
    const score = occupied === undefined && isNear && knownScore(end, tables);
    if (occupied === undefined && !score) return pv;
    const step = successorsOf(end).find(([, after]) => {
      if (occupied === undefined) return scoreOfMove(knownScore(after, tables) ?? 0) === score;
      const { mover, other } = toBitboards(after);
      return (mover | other) === occupied;
    });
    if (!step) return pv;
    pv.push(step[0]);
    end = step[1];
  }
}

/** For each position of the history, whether a return to it would be its third occurrence. */
export function repeatedBoards(position: CheckersPosition): boolean[] {
  const boards = [...position.history, position];
  return position.history.map(
    (board) => boards.filter((each) => sameBoard(each, board)).length > 1,
  );
}

/** Whether a draw rule could end the game within `plies`, against the winner's will. */
export function drawRulesMatter(position: CheckersPosition, plies: number): boolean {
  const quiet = position.history.length;
  return quiet + plies > QUIET_PLIES_TO_DRAW || repeatedBoards(position).includes(true);
}

/** `pieces` are those of the root. */
export function lineOf(
  rootMove: RootMove,
  pieces: number,
  tables: Tables,
  proven: Proof | null,
): Line {
  const { move, score } = rootMove;
  const estimate = estimateOf(score, pieces);
  const chances = proven ? certainChances(proven.result) : estimate.chances;
  return { move, score, winRate: estimate.winRate, chances, pv: playOut(rootMove, tables), proven };
}
