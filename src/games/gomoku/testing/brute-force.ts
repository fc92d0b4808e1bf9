// The engine's oracle: minimax over every move, by the rules alone.
import { pickOne } from '../../../base/random.js';
import { compareValues, valueOfMove } from '../../../game/solved.js';
import { gomoku } from '../rules/game.js';
import { cellIndex, stoneOf } from '../rules/position.js';
import { DIRECTIONS, isWinningLength, rowThrough } from '../rules/rows.js';

function completes(position, cell) {
  const stone = stoneOf(position.toMove);
  const lengths = DIRECTIONS.map((way) => rowThrough(position, cell, way, stone).length);
  return lengths.some((length) => isWinningLength(position, length));
}

/** The exact value of each move, with the winner hurrying and the loser delaying. */
export function valuesOfMoves(start) {
  const moves = gomoku.legalMoves(start);
  const known = new Map();
  // The key has a digit in base 3 for each of the start's empty cells.
  function valuesAt(position, open, key) {
    return open.map((index) => {
      if (completes(position, cellIndex(start.size, moves[index])))
        return { result: 'win', plies: 1 };
      if (open.length === 1) return { result: 'draw', plies: null };
      const next = key + stoneOf(position.toMove) * 3 ** index;
      if (!known.has(next)) {
        const rest = open.filter((other) => other !== index);
        const [best] = valuesAt(gomoku.play(position, moves[index]), rest, next).sort(
          compareValues,
        );
        known.set(next, valueOfMove(best));
      }
      return known.get(next);
    });
  }
  return new Map(valuesAt(start, [...moves.keys()], 0).map((value, at) => [moves[at], value]));
}

/** Random moves that complete no row, until so many cells are left. It avoids leaving fours. */
export function crowdedPosition(setup, empty, random) {
  let position = gomoku.start(setup);
  for (let moves = gomoku.legalMoves(position); moves.length > empty;) {
    const wins = (side, move) =>
      completes({ ...position, toMove: side }, cellIndex(position.size, move));
    const quiet = moves.filter((move) => !wins(position.toMove, move));
    if (quiet.length === 0) return crowdedPosition(setup, empty, random);
    const blocks = quiet.filter((move) => wins('first', move) || wins('second', move));
    const move = pickOne(blocks.length > 0 ? blocks : quiet, random);
    position = gomoku.play(position, move);
    moves = moves.filter((other) => other !== move);
  }
  return position;
}
