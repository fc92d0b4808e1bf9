// Plays out the engine's proved wins against every defence that a plain search offers.
import { pickOne, seededRandom } from '../../src/base/random.js';
import type { Searcher } from '../../src/games/gomoku/engine/wasm/searcher.js';
import { gomoku } from '../../src/games/gomoku/rules/game.js';
import { cellName, type GomokuPosition } from '../../src/games/gomoku/rules/position.js';
import { playMoves } from '../../src/game/game.js';
import { plainDefences } from './plain-search.js';
import { randomOpening, search } from './self-play.js';

export interface Trial {
  /** The first position of the game in which the engine claimed a win. */
  readonly claim: GomokuPosition;
  readonly defences: number;
  /** A position, after some defence, in which it has no win to show. */
  readonly failure: GomokuPosition | null;
}

const RULES = [
  { size: '15' },
  { size: '15', exact: true },
  { size: '19' },
  { size: '20', exact: true },
  { size: '9' },
  { size: '9', exact: true },
  { size: '8', row: 4, exact: true },
  { size: '15', row: 6 },
];
/** Weak play leaves loose threes and fours about, which a proof must reckon with. */
const LEVELS = [2, 3, 4, 5];
const CLAIM_NODES = 1000;
const PLAY_OUT = { nodes: 20_000_000, memoryMb: 4 };

async function playToClaim(searcher: Searcher, random: () => number): Promise<GomokuPosition> {
  for (;;) {
    const start = gomoku.start(pickOne(RULES, random));
    let position = playMoves(gomoku, start, randomOpening(start.size, random).slice(0, 4));
    while (!gomoku.outcome(position)) {
      const { proven } = await search(searcher, position, { nodes: CLAIM_NODES });
      if (proven?.result === 'win') return position;
      const weak = { level: pickOne(LEVELS, random), seed: Math.floor(random() * 2 ** 32) };
      position = gomoku.play(position, (await search(searcher, position, weak)).lines[0].move);
    }
  }
}

export async function tryProof(searcher: Searcher, seed: number): Promise<Trial> {
  const claim = await playToClaim(searcher, seededRandom(Math.imul(seed, 0x2c1b3c6d)));
  const seen = new Set<string>();
  const waiting = [claim];
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    const reuse = position !== claim;
    const { bestMove, proven } = await search(searcher, position, { ...PLAY_OUT, reuse });
    if (!bestMove || proven?.result !== 'win')
      return { claim, defences: seen.size, failure: position };
    const after = gomoku.play(position, bestMove);
    const outcome = gomoku.outcome(after);
    if (outcome?.winner === position.toMove) continue;
    if (outcome) return { claim, defences: seen.size, failure: after };
    for (const cell of plainDefences(after)) {
      const next = gomoku.play(after, cellName(after.size, cell));
      const key = next.cells.join('');
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
  return { claim, defences: seen.size, failure: null };
}
