// A plain minimax with no knowledge of Hex but its rules, and random positions to try it on.
import { pickOne, shuffled } from '../../../../base/random.js';
import { neighbours } from '../../rules/board.js';
import { hex } from '../../rules/game.js';
import { BLACK, cellName, EMPTY, WHITE } from '../../rules/position.js';

/** A test of whether Black's stones join Black's edges, on boards of this size. */
function blackJoins(size) {
  const { columns, rows } = size;
  const around = Array.from({ length: columns * rows }, (_, cell) => neighbours(size, cell));
  return (cells) => {
    const reached = new Uint8Array(cells.length);
    const pending = [...Array(columns).keys()];
    while (pending.length > 0) {
      const cell = pending.pop();
      if (reached[cell] || cells[cell] !== BLACK) continue;
      if (cell >= cells.length - columns) return true;
      reached[cell] = 1;
      pending.push(...around[cell]);
    }
    return false;
  };
}

/** Who wins each way to fill the empty cells of `base`, given as a mask of Black's among them. */
function fillings(base) {
  const open = [...base.cells.keys()].filter((cell) => base.cells[cell] === EMPTY);
  const joins = blackJoins(base);
  const cells = [...base.cells];
  const known = [];
  function blackWins(mask) {
    if (known[mask] === undefined) {
      open.forEach((cell, bit) => (cells[cell] = (mask >> bit) & 1 ? BLACK : WHITE));
      known[mask] = joins(cells);
    }
    return known[mask];
  }
  return { open, all: 2 ** open.length - 1, blackWins };
}

/** Whether Black wins, given masks of each side's cells among `all`. */
function minimax(all, blackWins) {
  const known = new Map();
  return function isBlacks(black, white, blackToMove) {
    if (blackWins(black)) return true;
    if (!blackWins(all & ~white)) return false;
    const key = (black * (all + 1) + white) * 2 + blackToMove;
    if (!known.has(key)) {
      let won = false;
      for (let empty = all & ~black & ~white; empty && !won; empty &= empty - 1) {
        const move = empty & -empty;
        won = blackToMove
          ? isBlacks(black | move, white, false)
          : !isBlacks(black, white | move, true);
      }
      known.set(key, won === blackToMove);
    }
    return known.get(key);
  };
}

/** Solves `base`, of any size with up to 16 empty cells, and the positions with more stones. */
export function bruteForce(base) {
  const { open, all, blackWins } = fillings(base);
  const isBlacks = minimax(all, blackWins);
  return ({ cells, toMove }) => {
    const maskOf = (stone) =>
      open.reduce((mask, cell, bit) => mask | ((cells[cell] === stone) << bit), 0);
    return isBlacks(maskOf(BLACK), maskOf(WHITE), toMove === 'first') ? 'black' : 'white';
  };
}

/** The cells whose colour cannot change the winner, however the board is filled. */
export function deadCells(position) {
  const { open, all, blackWins } = fillings(position);
  const masks = [...Array(all + 1).keys()];
  return open
    .filter((_, bit) => masks.every((mask) => blackWins(mask) === blackWins(mask | (1 << bit))))
    .map((cell) => cellName(position.columns, cell));
}

/** The winning moves by all the rules, the swap among them. `winnerOf` solves the empty board. */
export function winningMovesUnderPieRule(position, winnerOf) {
  const mover = position.toMove === 'first' ? 'black' : 'white';
  return hex.legalMoves(position).filter((move) => {
    const next = hex.play(position, move);
    if (hex.outcome(next)) return true;
    if (next.swap) return winningMovesUnderPieRule(next, winnerOf).length === 0;
    return (winnerOf(next) === mover) !== (move === 'swap-sides');
  });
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

/** 4×4 or 4×5 with few stones, all on the rim, so that the solver has to search. */
export function openPosition(random, emptyCount) {
  const size = pickOne(
    [
      { columns: 4, rows: 4 },
      { columns: 4, rows: 5 },
      { columns: 5, rows: 4 },
    ],
    random,
  );
  const cells = new Array(size.columns * size.rows).fill(EMPTY);
  const rim = shuffled(
    [...cells.keys()].filter((cell) => neighbours(size, cell).length < 6),
    random,
  );
  for (const cell of rim.slice(0, cells.length - emptyCount))
    cells[cell] = pickOne([BLACK, WHITE], random);
  const position = { ...size, cells, toMove: pickOne(['first', 'second'], random), swap: false };
  return hex.outcome(position) ? openPosition(random, emptyCount) : position;
}

/**
 * A board of 12×12 to 19×19 that is full but for a patch. The patch lies round a cell that decides
 * the full board, so that the game is open.
 */
export function nearlyFullPosition(random, emptyCount) {
  const size = { columns: 12 + Math.floor(random() * 8), rows: 12 + Math.floor(random() * 8) };
  const joins = blackJoins(size);
  const cells = new Array(size.columns * size.rows).fill(WHITE);
  const order = shuffled([...cells.keys()], random);
  let pivot;
  while (!joins(cells)) cells[(pivot = order.pop())] = BLACK;
  const patch = new Set([pivot]);
  while (patch.size < emptyCount) {
    patch.add(pickOne(neighbours(size, pickOne([...patch], random)), random));
  }
  for (const cell of patch) cells[cell] = EMPTY;
  return { ...size, cells, toMove: pickOne(['first', 'second'], random), swap: false };
}

export function show({ columns, rows, cells, toMove }) {
  const stones = (stone) =>
    cells.flatMap((each, cell) => (each === stone ? cellName(columns, cell) : []));
  return `${columns}×${rows}, black ${stones(BLACK)}, white ${stones(WHITE)}, ${toMove} to move`;
}

/**
 * Whether a player who has the `stones` joins two points by the `open` cells, moving second unless
 * `movesFirst`. `around(point)` lists the points that touch one.
 */
export function joinsByForce({ from, to, stones, open, around }, movesFirst = false) {
  const joined = [];
  function joins(mask) {
    if (joined[mask] !== undefined) return joined[mask];
    const own = new Set([to, ...stones, ...open.filter((_, bit) => (mask >> bit) & 1)]);
    const chain = new Set([from]);
    for (const point of chain) for (const next of around(point)) if (own.has(next)) chain.add(next);
    return (joined[mask] = chain.has(to));
  }
  return minimax(2 ** open.length - 1, joins)(0, 0, movesFirst);
}
