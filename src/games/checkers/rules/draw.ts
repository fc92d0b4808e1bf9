import { pieceAt, squareAt } from './board.js';
import type { Board } from './position.js';

const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

function symbolAt(board: Board, square: number): string {
  const piece = pieceAt(board, square);
  if (!piece) return '.';
  const letter = piece.side === 'first' ? 'b' : 'w';
  return piece.king ? letter.toUpperCase() : letter;
}

/** The pieces, and beside them the numbers of the squares. */
export function draw(board: Board): string {
  const lines = LINES.map((row) => {
    const squares = LINES.map((column) => squareAt(row, column));
    const pieces = squares.map((square) => (square ? symbolAt(board, square) : ' '));
    const numbers = squares.map((square) => String(square || '').padStart(2));
    return `  ${pieces.join(' ')}      ${numbers.join('')}`.trimEnd();
  });
  return [...lines, 'Black (b) moves down, White (w) up; kings are capitals'].join('\n');
}
