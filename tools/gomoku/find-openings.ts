// Prints src/games/gomoku/rules/balanced-openings.ts: random openings that the engine finds level.
import { seededRandom } from '../../src/base/random.js';
import { playMoves } from '../../src/game/game.js';
import { Searcher } from '../../src/games/gomoku/engine/wasm/searcher.js';
import { loadWeights } from '../../src/games/gomoku/engine/weights.js';
import { gomoku } from '../../src/games/gomoku/rules/game.js';
import { toolHost } from '../host.js';
import { randomOpening, search } from './self-play.js';

const SIZES = [15, 19];
const OPENINGS = 50;
/** Ever longer searches, and how far from even each may find an opening. */
const SIEVES = [
  { nodes: 1000, lead: 0.1 },
  { nodes: 5000, lead: 0.07 },
  { nodes: 40_000, lead: 0.07 },
];

const searcher = await Searcher.load(toolHost, await loadWeights(toolHost));
const random = seededRandom(1);

async function isLevel(size: number, moves: readonly string[]): Promise<boolean> {
  const position = playMoves(gomoku, gomoku.start({ size: String(size) }), moves);
  for (const { nodes, lead } of SIEVES) {
    const { lines } = await search(searcher, position, { nodes });
    if (Math.abs(lines[0].winRate - 0.5) > lead) return false;
  }
  return true;
}

const found: Record<number, string[]> = {};
for (const size of SIZES) {
  found[size] = [];
  while (found[size].length < OPENINGS) {
    const moves = randomOpening(size, random);
    if (await isLevel(size, moves)) found[size].push(moves.join(' '));
  }
}
console.log(`// From tools/gomoku/find-openings.ts, by the size of the board.
export const BALANCED_OPENINGS: Partial<Record<number, readonly string[]>> = ${JSON.stringify(found)};`);
