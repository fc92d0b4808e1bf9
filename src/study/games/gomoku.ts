import { MAX_GOMOKU_SIZE } from '../../base/limits.js';
import { gomokuFormats } from '../../games/gomoku/records/formats.js';
import { gomoku } from '../../games/gomoku/rules/game.js';
import { EMPTY, stoneOf, type GomokuPosition } from '../../games/gomoku/rules/position.js';
import { imageOf, SYMMETRIES } from '../../games/gomoku/rules/symmetry.js';
import type { TasksOf } from '../../worker/registry.js';
import { joinKey, keyOfWords, scramble } from './key.js';
import type { StudiedGame } from './studied-game.js';

/** Two random words for each stone, the mover's or the other's, on each cell. */
const ZOBRIST = Int32Array.from({ length: 4 * MAX_GOMOKU_SIZE ** 2 }, (_, at) => scramble(at + 1));

/** The same for all eight turns and reflections, and whichever colour the mover has. */
function keyOf({ size, row, exact, cells, toMove }: GomokuPosition): number {
  const own = stoneOf(toMove);
  const images = Array.from({ length: SYMMETRIES }, () => [0, 0]);
  cells.forEach((stone, cell) => {
    if (stone === EMPTY) return;
    images.forEach((words, symmetry) => {
      const at = 4 * imageOf(size, cell, symmetry) + (stone === own ? 0 : 2);
      words[0] ^= ZOBRIST[at];
      words[1] ^= ZOBRIST[at + 1];
    });
  });
  const [least] = images.sort((a, b) => joinKey(a[0], a[1]) - joinKey(b[0], b[1]));
  return keyOfWords([size, row, Number(exact), ...least]);
}

export const studiedGomoku: StudiedGame<GomokuPosition, TasksOf<'gomoku'>> = {
  game: gomoku,
  formats: gomokuFormats,
  keyOf,
  isSetUp: ({ cells }) => cells.some((stone) => stone !== EMPTY),

  async soleWin(engine, position, { signal, timeMs, nodes }) {
    const request = { position, all: true, timeMs, nodes };
    const { winningMoves } = await engine.run('solve', request, { signal });
    return winningMoves?.length === 1 ? winningMoves[0] : null;
  },
};
