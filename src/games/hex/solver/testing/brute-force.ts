// A plain minimax with no knowledge of Hex but its rules, and random positions to try it on.
import { neighbours } from '../../rules/board.js';
import { BLACK, cellName, EMPTY, WHITE } from '../../rules/position.js';

/** Solves positions of one size, up to 25 cells, as two bit masks. */
export function bruteForce({ columns, rows }) {
  const count = columns * rows;
  const maskOf = (test) =>
    Array.from({ length: count }).reduce((mask, _, cell) => mask | (test(cell) << cell), 0);
  const around = Array.from({ length: count }, (_, cell) =>
    maskOf((other) => neighbours({ columns, rows }, cell).includes(other)),
  );
  const edges = [
    [maskOf((cell) => cell < columns), maskOf((cell) => cell >= count - columns)],
    [maskOf((cell) => cell % columns === 0), maskOf((cell) => cell % columns === columns - 1)],
  ];
  const board = maskOf(() => true);
  const known = new Map();

  function joins(stones, side) {
    let reached = 0;
    for (let fresh = stones & edges[side][0]; fresh;) {
      const cell = 31 - Math.clz32(fresh);
      reached |= 1 << cell;
      fresh = (fresh | (around[cell] & stones)) & ~reached;
    }
    return (reached & edges[side][1]) !== 0;
  }

  function wins(own, other, side) {
    if (joins(own, side)) return true;
    if (joins(other, 1 - side)) return false;
    const key = (own * 2 ** count + other) * 2 + side;
    if (!known.has(key)) {
      let won = false;
      for (let empty = board & ~own & ~other; empty && !won; empty &= empty - 1) {
        won = !wins(other, own | (empty & -empty), 1 - side);
      }
      known.set(key, won);
    }
    return known.get(key);
  }

  return ({ cells, toMove }) => {
    const [black, white] = [BLACK, WHITE].map((stone) => maskOf((cell) => cells[cell] === stone));
    const blackWins = toMove === 'first' ? wins(black, white, 0) : !wins(white, black, 1);
    return blackWins ? 'black' : 'white';
  };
}

/** Any size up to 5×5, any numbers of stones, either side to move; some games are over. */
export function randomPosition(random, maxEmpty) {
  const below = (limit) => Math.floor(random() * limit);
  const side = () => (random() < 0.7 ? 4 + below(2) : 1 + below(5));
  const [columns, rows] = [side(), side()];
  const cells = Array.from({ length: columns * rows }, () => (below(2) ? BLACK : WHITE));
  const emptyCount = Math.min(cells.length - below(2), maxEmpty - below(4));
  while (cells.filter((stone) => stone === EMPTY).length < emptyCount) {
    cells[below(cells.length)] = EMPTY;
  }
  return { columns, rows, cells, toMove: below(2) ? 'first' : 'second', swap: false };
}

export function show({ columns, rows, cells, toMove }) {
  const stones = (stone) =>
    cells.flatMap((each, cell) => (each === stone ? cellName(columns, cell) : []));
  return `${columns}×${rows}, black ${stones(BLACK)}, white ${stones(WHITE)}, ${toMove} to move`;
}
