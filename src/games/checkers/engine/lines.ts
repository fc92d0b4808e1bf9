// From a root move to the line that a person sees, and what may be claimed for it.
import type { Line, Proof } from '../../../game/analysis.js';
import type { Move } from '../../../game/game.js';
import { sameBoard } from '../rules/board.js';
import { checkers } from '../rules/game.js';
import { QUIET_PLIES_TO_DRAW, type Board, type CheckersPosition } from '../rules/position.js';
import { count, toBitboards } from './bitboards.js';
import type { RootMove } from './root.js';
import { WIN, isDecided, pliesOf, scoreOfMove, winRateOf } from './scores.js';
import type { Searcher } from './searcher.js';

/** Forced captures are followed into the tables from up to this many pieces outside them. */
const CAPTURE_REACH = 3;

export type Tables = Pick<Searcher, 'tablePieces' | 'lookUp'>;

export function successorsOf(position: CheckersPosition): [Move, CheckersPosition][] {
  return checkers.legalMoves(position).map((move) => [move, checkers.play(position, move)]);
}

function pieceCount({ black, white }: Board): number {
  return count(black | white);
}

/** The exact score, if the game is over or the tables give it, now or after forced captures. */
export function knownScore(position: CheckersPosition, tables: Tables): number | null {
  const outcome = checkers.outcome(position);
  if (outcome) return outcome.winner ? -WIN : 0;
  const pieces = pieceCount(position);
  if (pieces <= tables.tablePieces) return tables.lookUp(toBitboards(position));
  if (pieces > tables.tablePieces + CAPTURE_REACH) return null;
  let best = -WIN;
  for (const [, after] of successorsOf(position)) {
    const score = pieceCount(after) < pieces ? knownScore(after, tables) : null;
    if (score === null) return null;
    best = Math.max(best, scoreOfMove(score));
  }
  return best;
}

/** Whether the move's score is the one that needs no search. */
export function isKnown({ after, score }: RootMove, tables: Tables): boolean {
  const known = knownScore(after, tables);
  return known !== null && scoreOfMove(known) === score;
}

/** The search's line in words, played on to the end where the tables take over. */
function playOut(rootMove: RootMove, tables: Tables): { pv: Move[]; end: CheckersPosition } {
  const pv = [rootMove.move];
  let end = rootMove.after;
  for (;;) {
    const occupied = rootMove.replies.at(pv.length - 1);
    const score = occupied === undefined ? knownScore(end, tables) : null;
    if (occupied === undefined && !score) return { pv, end };
    const step = successorsOf(end).find(([, after]) => {
      if (occupied === undefined) return scoreOfMove(knownScore(after, tables) ?? 0) === score;
      const { mover, other } = toBitboards(after);
      return (mover | other) === occupied;
    });
    if (!step) return { pv, end };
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

/** Whether the way that the endgame tables would win may lead over a third repetition. */
function mayRepeat(
  position: CheckersPosition,
  { after, score }: RootMove,
  tables: Tables,
): boolean {
  if (pieceCount(position) > tables.tablePieces) return false;
  if (score > 0 && after.history.length === 0) return false;
  const repeated = repeatedBoards(position);
  return position.history.some((board, at) => {
    const known = repeated[at] && tables.lookUp(toBitboards(board));
    return known && pliesOf(known) < pliesOf(score) - 1;
  });
}

/**
 * A decided score is a proof, but the endgame tables know positions and not their past. So no win
 * is claimed that may have to repeat a position, or whose best line the 40-move rule cuts short.
 */
export function lineOf(
  position: CheckersPosition,
  rootMove: RootMove,
  tables: Tables,
  distanceSettled: boolean,
): Line {
  const { move, score } = rootMove;
  const { pv, end } = playOut(rootMove, tables);
  const known = isKnown(rootMove, tables);
  let proven: Proof | null = known ? { result: 'draw', plies: null } : null;
  if (isDecided(score)) {
    const plies = pliesOf(score);
    const inDoubt = position.history.length > 0 && drawRulesMatter(position, plies);
    proven = { result: score > 0 ? 'win' : 'loss', plies: known || distanceSettled ? plies : null };
    const cutShort = inDoubt && !checkers.outcome(end)?.winner;
    if (cutShort || mayRepeat(position, rootMove, tables)) proven = null;
  }
  return { move, score, winRate: winRateOf(score), pv, proven };
}
