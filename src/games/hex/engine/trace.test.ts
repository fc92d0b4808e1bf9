import { expect, test } from 'vitest';
import { seededRandom } from '../../../base/random.js';
import { hex } from '../rules/game.js';
import { bruteForce, openPosition } from '../solver/testing/brute-force.js';
import { colourOf } from '../tasks.js';
import { after, testEngine } from './testing/engines.js';

const engine = testEngine('wasm');

/** Each traced move with the position that it is made in. */
const walk = (position, moves) =>
  moves.flatMap((each) => [
    [position, each],
    ...walk(hex.play(position, each.move), each.children),
  ]);

test('a traced search has the simulations, visits and win rates of an analysis', async () => {
  const position = after(9, 'a2 e5');
  const { moves, nodes, complete } = await engine.trace(position, 200);
  const analysis = await engine.analyse(position, { nodes: 200 });
  expect([nodes, complete]).toEqual([analysis.nodes, true]);
  const byMove = (list) =>
    Object.fromEntries(list.map(({ move, visits, winRate }) => [move, { visits, winRate }]));
  expect(byMove(analysis.moves)).toMatchObject(byMove(moves));
  expect(moves[0].children[0].children.length).toBeGreaterThan(0);
  for (const [, { prior, winRate }] of walk(position, moves)) {
    for (const share of [prior, winRate]) expect(Math.abs(share - 0.5)).toBeLessThanOrEqual(0.5);
  }
});

test('what it calls proven is so, and a finished game has no tree', async () => {
  const random = seededRandom(1);
  let proofs = 0;
  for (let round = 0; round < 20; round++) {
    const root = openPosition(random, 12);
    const winnerOf = bruteForce(root);
    for (const [position, { move, proven }] of walk(root, (await engine.trace(root, 50)).moves)) {
      if (!proven) continue;
      proofs++;
      expect(proven === 'win').toBe(
        winnerOf(hex.play(position, move)) === colourOf(position.toMove),
      );
    }
  }
  expect(proofs).toBeGreaterThan(5);
  expect(await engine.trace(after(1, 'a1'), 50)).toEqual({ moves: [], nodes: 0, complete: true });
});
