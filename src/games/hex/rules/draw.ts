import type { Size } from './board.js';
import { cellName, type HexPosition } from './position.js';

/** By stone: empty, Black, White. */
export const SYMBOLS = ['.', 'X', 'O'];

/** The rhombus with its coordinates, for one character a cell. */
export function drawGrid({ columns, rows }: Size, symbols: readonly string[]): string {
  const letters = Array.from({ length: columns }, (_, column) => cellName(columns, column)[0]);
  const lines = [`   ${letters.join(' ')}`];
  for (let row = 0; row < rows; row++) {
    const cells = symbols.slice(row * columns, (row + 1) * columns);
    lines.push(`${String(row + 1).padStart(row + 2)}  ${cells.join(' ')}  ${row + 1}`);
  }
  return [...lines, ' '.repeat(rows + 4) + letters.join(' ')].join('\n');
}

export function draw(position: HexPosition): string {
  const symbols = position.cells.map((stone) => SYMBOLS[stone]);
  return `${drawGrid(position, symbols)}\nBlack (X) joins top and bottom, White (O) left and right`;
}
