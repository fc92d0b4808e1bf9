// The dialogue of the IOCCC entry `robison` (2000). The person plays Black and the engine Red.
import { coordinatesOf, pieceAt, squareAt } from '../../../games/checkers/rules/board.js';
import type { Board, CheckersPosition } from '../../../games/checkers/rules/position.js';
import {
  isJump,
  legalRoutes,
  moveDetails,
  outcome,
  playRoute,
  type Route,
} from '../../../games/checkers/rules/rules.js';
import type { Move } from '../../../game/game.js';
import { print } from '../../output.js';
import type { Ask } from '../../play/prompt.js';

const NAMES = { first: 'Black', second: 'Red' } as const;
const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

/** From a classic number to the standard one, and back. */
function mirror(square: number): number {
  return ((square - 1) ^ 3) + 1;
}

/** 0 up-right, 1 up-left, 2 down-right, 3 down-left. The screen has Black at the bottom. */
function directionOf(from: number, to: number): number {
  const [start, end] = [from, to].map(coordinatesOf);
  return (end.row > start.row ? 0 : 2) + (end.column > start.column ? 0 : 1);
}

function drawClassic(board: Board): string {
  const symbolAt = (square: number) => {
    const piece = pieceAt(board, square);
    const letter = piece ? { first: 'x', second: 'o' }[piece.side] : '.';
    return piece?.king ? letter.toUpperCase() : letter;
  };
  const drawRow = (row: number) => {
    const squares = LINES.map((column) => squareAt(row, column));
    const symbols = squares.map((square) => (square ? symbolAt(square) : ' '));
    return `${symbols.join('')} ${String(4 * row + 1).padStart(2)}`;
  };
  return LINES.toReversed().map(drawRow).join('\n');
}

function promptFor(position: Board, route: Route, hop: number): string {
  const direction = isJump(route) ? 'jump direction' : 'direction';
  return `${NAMES[position.toMove]} ${hop === 1 ? 'position and ' : ''}${direction}: `;
}

/** What is typed for the hop that ends on `route[hop]`. */
function answerFor(route: Route, hop: number): string {
  const direction = directionOf(route[hop - 1], route[hop]);
  return hop === 1 ? `${mirror(route[0])} ${direction}` : String(direction);
}

function showHop(position: CheckersPosition, route: Route, hop: number): void {
  print(drawClassic(playRoute(position, route.slice(0, hop + 1))));
}

/** `null` at the end of input. */
async function personsMove(position: CheckersPosition, ask: Ask): Promise<Route | null> {
  let routes = legalRoutes(position);
  for (let hop = 1; hop < routes[0].length;) {
    const line = await ask(promptFor(position, routes[0], hop));
    if (line === null) return null;
    const answer = line.replace(/\s+/g, ' ').replace(/\b0+(?=\d)/g, '');
    const matching = routes.filter((route) => answerFor(route, hop) === answer);
    if (matching.length === 0) print('illegal');
    else {
      routes = matching;
      showHop(position, routes[0], hop++);
    }
  }
  return routes[0];
}

function showEnginesMove(position: CheckersPosition, move: Move): Route {
  const { path } = moveDetails(move);
  for (let hop = 1; hop < path.length; hop++) {
    print(promptFor(position, path, hop) + answerFor(path, hop));
    showHop(position, path, hop);
  }
  return path;
}

export async function playClassic(
  start: CheckersPosition,
  ask: Ask,
  think: (position: CheckersPosition) => Promise<Move>,
): Promise<void> {
  let position = start;
  print(drawClassic(position));
  while (!outcome(position)) {
    const route =
      position.toMove === 'first'
        ? await personsMove(position, ask)
        : showEnginesMove(position, await think(position));
    if (!route) return;
    position = playRoute(position, route);
  }
  print(outcome(position)?.winner ? `${NAMES[position.toMove]} loses!` : 'Draw!');
}
