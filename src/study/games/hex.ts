import { MAX_HEX_SIZE } from '../../base/limits.js';
import { hexFormats } from '../../games/hex/records/formats.js';
import { stoneOf } from '../../games/hex/rules/board.js';
import { hex } from '../../games/hex/rules/game.js';
import { EMPTY, type HexPosition } from '../../games/hex/rules/position.js';
import { isConcession } from '../../games/hex/rules/rules.js';
import type { TasksOf } from '../../worker/registry.js';
import { joinKey, keyOfWords, scramble } from './key.js';
import type { StudiedGame } from './studied-game.js';

/** Two random words for each stone, the mover's or the other's, on each cell. */
const ZOBRIST = Int32Array.from({ length: 4 * MAX_HEX_SIZE ** 2 }, (_, at) => scramble(at + 1));

/**
 * The board is taken as the side to move sees it, with its own edges at the top and the foot. So
 * a position and the one that a swap makes of it have one key, and so has its half turn.
 */
function keyOf({ columns, rows, cells, toMove }: HexPosition): number {
  const own = stoneOf(toMove);
  const mirrored = toMove === 'second';
  const last = cells.length - 1;
  let [high, low, turnedHigh, turnedLow] = [0, 0, 0, 0];
  for (let cell = 0; cell <= last; cell++) {
    if (cells[cell] === EMPTY) continue;
    const seen = mirrored ? (cell % columns) * rows + Math.floor(cell / columns) : cell;
    const stone = cells[cell] === own ? 0 : 2;
    high ^= ZOBRIST[4 * seen + stone];
    low ^= ZOBRIST[4 * seen + stone + 1];
    turnedHigh ^= ZOBRIST[4 * (last - seen) + stone];
    turnedLow ^= ZOBRIST[4 * (last - seen) + stone + 1];
  }
  const turned = joinKey(turnedHigh, turnedLow) < joinKey(high, low);
  const shape = cells.length * MAX_HEX_SIZE + (mirrored ? rows : columns);
  return keyOfWords(turned ? [shape, turnedHigh, turnedLow] : [shape, high, low]);
}

export const studiedHex: StudiedGame<HexPosition, TasksOf<'hex'>> = {
  game: hex,
  formats: hexFormats,
  keyOf,
  isSetUp: ({ cells }) => cells.some((stone) => stone !== EMPTY),
  drawless: true,
  concedes: isConcession,

  async soleWin(engine, position, { signal, timeMs, nodes }) {
    const request = { position, all: true, timeMs, nodes };
    const { winningMoves } = await engine.run('solve', request, { signal });
    return winningMoves?.length === 1 ? winningMoves[0] : null;
  },
};
