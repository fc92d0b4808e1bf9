import { cellName, type HexPosition } from './position.js';

/** By stone: empty, Black, White. */
const SYMBOLS = ['.', 'X', 'O'];

/** The rhombus with its coordinates, and a line that says who joins what. */
export function draw({ columns, rows, cells }: HexPosition): string {
  const letters = Array.from({ length: columns }, (_, column) => cellName(columns, column)[0]);
  const lines = [`   ${letters.join(' ')}`];
  for (let row = 0; row < rows; row++) {
    const stones = cells.slice(row * columns, (row + 1) * columns).map((stone) => SYMBOLS[stone]);
    lines.push(`${String(row + 1).padStart(row + 2)}  ${stones.join(' ')}  ${row + 1}`);
  }
  lines.push(' '.repeat(rows + 4) + letters.join(' '));
  lines.push('Black (X) joins top and bottom, White (O) left and right');
  return lines.join('\n');
}
