// The cells and lines of tic-tac-toe. A set of cells is a word, with a bit for each:
//
//      layer 1      layer 2      layer 3      The flat board is layer 1 alone.
//      a  b  c      a  b  c      a  b  c
//   1  0  1  2      9 10 11     18 19 20
//   2  3  4  5     12 13 14     21 22 23
//   3  6  7  8     15 16 17     24 25 26

export type Size = '3x3' | '3x3x3';

export interface Board {
  /** Each cell's move: `b2` on the flat board, and with its layer in front, `2b2`, in the cube. */
  readonly names: readonly string[];
  readonly lines: readonly number[];
  readonly allCells: number;
}

function createBoard(layers: number): Board {
  const places = Array.from({ length: 9 * layers }, (_, cell) => [
    cell % 3,
    Math.floor(cell / 3) % 3,
    Math.floor(cell / 9),
  ]);
  // Two cells are the ends of a line when they agree or are two apart in every coordinate.
  const lines = places.flatMap((from, first) =>
    places.flatMap((to, last) => {
      const areEnds = first < last && from.every((value, axis) => (value - to[axis]) % 2 === 0);
      return areEnds ? (1 << first) | (1 << ((first + last) / 2)) | (1 << last) : [];
    }),
  );
  const names = places.map(
    ([column, row, layer]) => `${layers > 1 ? layer + 1 : ''}${'abc'[column]}${row + 1}`,
  );
  return { names, lines, allCells: 2 ** places.length - 1 };
}

export const BOARDS: Readonly<Record<Size, Board>> = {
  '3x3': createBoard(1),
  '3x3x3': createBoard(3),
};

export function cellsIn(set: number): number[] {
  const cells = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) cells.push(31 - Math.clz32(rest & -rest));
  return cells;
}

export function linesThrough({ lines }: Board, cell: number): number {
  return lines.filter((line) => (line >> cell) & 1).length;
}

/** The cells of a set, those on the most winning lines first. */
export function richestFirst(board: Board, set: number): number[] {
  return cellsIn(set).sort((one, other) => linesThrough(board, other) - linesThrough(board, one));
}

/** The cells of the lines that `marks` completes: 0 if there is none. */
export function completedLines({ lines }: Board, marks: number): number {
  return lines.reduce((cells, line) => ((marks & line) === line ? cells | line : cells), 0);
}
