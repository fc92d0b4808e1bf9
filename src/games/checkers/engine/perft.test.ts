import { describe, expect, test } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { seededRandom } from '../../../base/random.js';
import { checkers } from '../rules/game.js';
import known from './fixtures/perft.json';
import { fromFen, randomPosition, testEngine } from './testing/engines.js';

function countByRules(position, depth) {
  if (depth === 0) return 1;
  return checkers
    .legalMoves(position)
    .reduce((sum, move) => sum + countByRules(checkers.play(position, move), depth - 1), 0);
}

describe.each(['wasm', 'checked', 'ts'])('perft on the %s engine', async (kind) => {
  const engine = await testEngine(kind);

  test('gives the known counts', async () => {
    const start = { ...known.start, counts: known.start.counts.slice(0, 10) };
    for (const { fen, counts } of [start, ...known.positions]) {
      for (const [depth, nodes] of [1, ...counts].entries()) {
        expect(await engine.perft(fromFen(fen), depth), `${fen} to depth ${depth}`).toMatchObject({
          nodes,
          complete: true,
        });
      }
    }
  });

  test('agrees with the rules on boards full of kings and jumps', async () => {
    const random = seededRandom(7);
    for (let round = 0; round < 150; round++) {
      const position = randomPosition(4 + (round % 20), random);
      const { nodes } = await engine.perft(position, 3);
      expect(nodes, checkers.formatPosition(position)).toBe(countByRules(position, 3));
    }
  });

  test('says so when it is stopped', async () => {
    let polls = 0;
    const control = createControl({ isStopped: () => ++polls > 100 });
    const { nodes, complete } = await engine.perft(checkers.start(), 20, control);
    expect(complete).toBe(false);
    expect(nodes).toBeGreaterThan(0);
  });
});
