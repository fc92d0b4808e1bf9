import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../base/random.js';
import { testHost } from '../../../../testing/host.js';
import { checkers } from '../../rules/game.js';
import { isDecided } from '../scores.js';
import { fromFen, randomGame, testEngine } from '../testing/engines.js';
import { loadWeights } from '../weights.js';
import { record, trace } from './trace.js';

const weights = await loadWeights(testHost());
const positions = [1, 2].flatMap((seed) =>
  randomGame(seededRandom(seed)).filter((_, ply) => ply % 6 === 0),
);
const below = ({ children }) => children.flatMap((child) => [child, ...below(child)]);
const nodesOf = ({ iterations }) => iterations.flatMap(below);

describe('a traced search', () => {
  test('has the nodes, the move and the score of the core, and lists each node', async () => {
    const core = await testEngine('wasm');
    for (const position of positions) {
      const traced = await record(weights, { position, depth: 5 });
      const { nodes, bestMove, lines } = await core.analyse(position, { depth: 5 });
      expect(traced).toMatchObject({ nodes, bestMove, score: lines[0].score });
      expect(nodesOf(traced)).toHaveLength(nodes);
    }
  });

  test('finds the score of minimax in any order, once nothing is guessed', async () => {
    for (const [index, position] of positions.entries()) {
      const switches = { ordering: index % 2 === 0, table: false, pruning: false };
      const traced = await trace(weights, { position, depth: 3, ...switches });
      if (isDecided(traced.score)) continue;
      expect(traced.score).toBe(traced.minimax.score);
      expect(nodesOf(traced).filter(({ ending }) => /table|pruned/.test(ending))).toEqual([]);
    }
  });

  test('saves nodes by each of its devices', async () => {
    const request = { position: checkers.start(), depth: 5, pruning: false };
    const [whole, all, unordered, tableless] = await Promise.all(
      [{ pruning: true }, {}, { ordering: false }, { table: false }].map((switches) =>
        record(weights, { ...request, ...switches }),
      ),
    );
    expect(whole.nodes).toBeLessThan(all.nodes);
    expect(all.nodes).toBeLessThan(Math.min(unordered.nodes, tableless.nodes));
    expect(new Set(nodesOf(whole).map(({ ending }) => ending))).toEqual(
      new Set(['evaluation', 'table', 'pruned', 'cut-off', 'replies']),
    );
  });

  test("gives every score and window for the root's player", async () => {
    const { iterations, score } = await record(weights, { position: checkers.start(), depth: 3 });
    const isBest = ({ window: [alpha, beta], ...node }) =>
      node.score === score && alpha < score && score < beta;
    let [node, plies] = [iterations.at(-1), 0];
    for (; node.children.length > 0; plies++) node = node.children.findLast(isBest);
    expect(plies).toBeGreaterThanOrEqual(3);
    expect(node.ending).toBe('evaluation');
  });

  test('ends lines by the rules, and has nothing to show of a finished game', async () => {
    const won = await trace(weights, { position: fromFen('B:W14:B9'), depth: 3 });
    expect(won.iterations[0].children).toMatchObject([{ move: '9x18', ending: 'rules' }]);
    const over = await trace(weights, { position: fromFen('W:W29:B22,25'), depth: 3 });
    expect(over).toMatchObject({ bestMove: null, iterations: [], minimax: null });
  });

  test('says when it is too large', async () => {
    const position = fromFen('B:WK21,K23,K24,K29,K31,K32:BK1,K2,K4,K9,K10,K12');
    const switches = { ordering: false, table: false, pruning: false };
    const traced = await record(weights, { position, depth: 6, ...switches });
    expect(traced.complete).toBe(false);
    expect(nodesOf(traced).length).toBeLessThanOrEqual(traced.nodes);
  });
});
