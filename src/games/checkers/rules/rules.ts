// The rules in their plainest form: the referee of records, matches and both engines.
import { InputError } from '../../../base/errors.js';
import { opponentOf, type Move, type Outcome } from '../../../game/game.js';
import {
  bitOf,
  checkBoard,
  coordinatesOf,
  CROWNING_ROW,
  lowestSquare,
  piecesOf,
  sameBoard,
  squareAt,
  SQUARES,
  squaresOf,
} from './board.js';
import { QUIET_PLIES_TO_DRAW, type Board, type CheckersPosition } from './position.js';

/** The squares that a piece stands on during a move, from first to last. */
export type Route = readonly number[];

const ALL_SQUARES = ~0;

export const START: CheckersPosition = {
  black: 0x00000fff,
  white: 0xfff00000,
  kings: 0,
  toMove: 'first',
  history: [],
};

/** The next square along a diagonal, and the one beyond it (0 off the board). */
interface Diagonal {
  readonly near: number;
  readonly far: number;
}

function diagonalsBySquare(rowSteps: readonly number[]): Diagonal[][] {
  const from = (square: number) => {
    const { row, column } = coordinatesOf(square);
    return rowSteps.flatMap((down) =>
      [-1, 1].map((right) => ({
        near: squareAt(row + down, column + right),
        far: squareAt(row + 2 * down, column + 2 * right),
      })),
    );
  };
  return [[], ...SQUARES.map((square) => from(square).filter(({ near }) => near))];
}

const DIAGONALS = {
  first: diagonalsBySquare([1]),
  second: diagonalsBySquare([-1]),
  king: diagonalsBySquare([-1, 1]),
};

/** The square between the ends of one hop, or 0 if the hop is a plain step. */
function jumpedSquare(from: number, to: number): number {
  for (const { near, far } of DIAGONALS.king[from]) if (far === to) return near;
  return 0;
}

/** A man keeps its own diagonals to the end of the move, so being crowned ends a jump. */
function addJumps(
  jumps: Route[],
  route: Route,
  diagonals: Diagonal[][],
  prey: number,
  empty: number,
): void {
  let goesOn = false;
  for (const { near, far } of diagonals[route[route.length - 1]]) {
    if (!far || !(prey & bitOf(near)) || !(empty & bitOf(far))) continue;
    goesOn = true;
    addJumps(jumps, [...route, far], diagonals, prey & ~bitOf(near), empty);
  }
  if (!goesOn && route.length > 1) jumps.push(route);
}

function diagonalsOf(board: Board, square: number): Diagonal[][] {
  return board.kings & bitOf(square) ? DIAGONALS.king : DIAGONALS[board.toMove];
}

function mustCapture(board: Board, prey: number, empty: number): boolean {
  for (let rest = piecesOf(board, board.toMove); rest; rest &= rest - 1) {
    const from = lowestSquare(rest);
    const diagonals = diagonalsOf(board, from)[from];
    for (let index = 0; index < diagonals.length; index++) {
      const { near, far } = diagonals[index];
      if (far && prey & bitOf(near) && empty & bitOf(far)) return true;
    }
  }
  return false;
}

/** The legal moves of the pieces in `movers`. Two paths between the same squares are two moves. */
export function legalRoutes(board: Board, movers = ALL_SQUARES): Route[] {
  const empty = ~(board.black | board.white);
  const prey = piecesOf(board, opponentOf(board.toMove));
  const capturing = mustCapture(board, prey, empty);
  const routes: Route[] = [];
  for (const from of squaresOf(piecesOf(board, board.toMove) & movers)) {
    const diagonals = diagonalsOf(board, from);
    if (capturing) addJumps(routes, [from], diagonals, prey, empty | bitOf(from));
    else for (const { near } of diagonals[from]) if (empty & bitOf(near)) routes.push([from, near]);
  }
  return routes;
}

export function isJump(route: Route): boolean {
  return jumpedSquare(route[0], route[1]) !== 0;
}

export function capturesOf(route: Route): number[] {
  return isJump(route) ? route.slice(1).map((to, hop) => jumpedSquare(route[hop], to)) : [];
}

export function formatRoute(route: Route): Move {
  return isJump(route) ? route.join('x') : `${route[0]}-${route[1]}`;
}

/** The squares that a canonical move visits, and those of the pieces that it captures, in order. */
export function moveDetails(move: Move): { path: number[]; captured: number[] } {
  const path = move.split(/[-x]/).map(Number);
  return { path, captured: capturesOf(path) };
}

export function playRoute(position: CheckersPosition, route: Route): CheckersPosition {
  const { black, white, kings, toMove, history } = position;
  const from = bitOf(route[0]);
  const to = bitOf(route[route.length - 1]);
  const captured = capturesOf(route).reduce((set, square) => set | bitOf(square), 0);
  const moved = (set: number, arrives: boolean) =>
    ((set & ~from & ~captured) | (arrives ? to : 0)) >>> 0;
  const wasKing = (kings & from) !== 0;
  return {
    black: moved(black, toMove === 'first'),
    white: moved(white, toMove === 'second'),
    kings: moved(kings, wasKing || (CROWNING_ROW[toMove] & to) !== 0),
    toMove: opponentOf(toMove),
    history:
      wasKing && !captured
        ? [...history.slice(1 - QUIET_PLIES_TO_DRAW), { black, white, kings, toMove }]
        : START.history,
  };
}

export function outcome(position: CheckersPosition): Outcome | null {
  const { history, toMove } = position;
  if (legalRoutes(position).length === 0) return { winner: opponentOf(toMove), reason: 'no move' };
  if (history.filter((board) => sameBoard(board, position)).length >= 2) {
    return { winner: null, reason: 'repetition' };
  }
  return history.length >= QUIET_PLIES_TO_DRAW ? { winner: null, reason: '40-move rule' } : null;
}

export function checkPosition(position: CheckersPosition): void {
  if (!Array.isArray(position?.history)) throw new InputError('that is no checkers position');
  if (position.history.length > QUIET_PLIES_TO_DRAW) {
    throw new InputError(`history may hold at most ${QUIET_PLIES_TO_DRAW} boards`);
  }
  for (const board of [position, ...position.history]) checkBoard(board);
}
