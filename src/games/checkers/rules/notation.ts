// Moves as people write them.
import { InputError, quote } from '../../../base/errors.js';
import type { Move } from '../../../game/game.js';
import { listOr, plainSigns } from '../../../base/text.js';
import { bitOf, COLOURS, pieceAt, SQUARE_COUNT } from './board.js';
import type { Board } from './position.js';
import { formatRoute, isJump, legalRoutes, type Route } from './rules.js';

/** Whether `route` has the ends of `squares`, and passes through the others in their order. */
function passesThrough(route: Route, squares: readonly number[]): boolean {
  if (route[0] !== squares[0] || route.at(-1) !== squares.at(-1)) return false;
  let next = 1;
  for (let hop = 1; hop < route.length - 1 && next < squares.length - 1; hop++) {
    if (route[hop] === squares[next]) next++;
  }
  return next === squares.length - 1;
}

/** The legal moves that `squares` may stand for: several, if it is an ambiguous short capture. */
export function matchRoutes(board: Board, squares: readonly number[]): Route[] {
  const routes = legalRoutes(board, bitOf(squares[0])).filter((route) =>
    passesThrough(route, squares),
  );
  const inFull = routes.find((route) => route.length === squares.length);
  return inFull ? [inFull] : routes;
}

/** Why no legal move matches `squares`. */
export function whyIllegal(board: Board, squares: readonly number[]): string {
  const outside = squares.find((square) => square < 1 || square > SQUARE_COUNT);
  if (outside !== undefined) return `there is no square ${outside}`;
  const [from] = squares;
  const mover = COLOURS[board.toMove];
  const routes = legalRoutes(board);
  if (routes.length === 0) return `${mover} has no move left`;
  if (pieceAt(board, from)?.side !== board.toMove) return `${mover} has no piece on ${from}`;
  if (isJump(routes[0])) return `${mover} must capture, by ${listOr(routes.map(formatRoute))}`;
  const steps = routes.filter((route) => route[0] === from).map((route) => String(route[1]));
  return `the piece on ${from} ${steps.length > 0 ? `can go only to ${listOr(steps)}` : 'cannot move'}`;
}

export function describeAmbiguity(routes: readonly Route[]): string {
  return `is ambiguous: it may be ${listOr(routes.map(formatRoute))}`;
}

/** Takes `9-13`, `9 13`, `2x9x18`, and the short `2x18` where only one path fits it. */
export function parseMove(board: Board, text: string): Move {
  const words = plainSigns(text)
    .trim()
    .split(/[-x:\s]+/i);
  if (words.length < 2 || !words.every((word) => /^\d{1,3}$/.test(word))) {
    throw new InputError(`${quote(text)} is no move: write it as 11-15, or a capture as 15x22`);
  }
  const squares = words.map(Number);
  const routes = matchRoutes(board, squares);
  if (routes.length === 1) return formatRoute(routes[0]);
  const fault = routes[0] ? describeAmbiguity(routes) : `is illegal: ${whyIllegal(board, squares)}`;
  throw new InputError(`${quote(text)} ${fault}`);
}
