import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/base/random.js';
import { Searcher } from '../../src/games/gomoku/engine/wasm/searcher.js';
import { loadWeights, parseWeights } from '../../src/games/gomoku/engine/weights.js';
import { gomoku } from '../../src/games/gomoku/rules/game.js';
import { cellName } from '../../src/games/gomoku/rules/position.js';
import { scratchFolder } from '../../src/testing/cli.js';
import { testHost } from '../../src/testing/host.js';
import { Fitter, targetsOf } from './fitter.js';
import { train } from './generations.js';
import { plainDefences } from './plain-search.js';
import { tryProof } from './proofs.js';

it('offers the blocks of an open three and the counter-fours, and nothing else', () => {
  const position = gomoku.parsePosition('black=g8,h8,i8,a1 white=b1,c1,d1 move=white');
  const defences = plainDefences(position).map((cell) => cellName(15, cell));
  expect(defences).toEqual(['e1', 'f1', 'f8', 'j8']);
});

it('wins its proved wins against every defence', async () => {
  const searcher = await Searcher.load(testHost(), await loadWeights(testHost()));
  let played = 0;
  for (let seed = 1; seed <= 16; seed++) {
    const { defences, failure } = await tryProof(searcher, seed);
    expect(failure).toBeNull();
    played += defences;
  }
  expect(played).toBeGreaterThan(50);
});

it('carries a result back through the best moves, but not through a whim', () => {
  const ply = (winRate, played = 0) => ({ played, best: 0, winRate });
  const targets = targetsOf({ plies: [ply(0.5, 1), ply(0.5), ply(1)] });
  expect(targets).toEqual([0.5, expect.closeTo(0.15), 1]);
});

it('learns, goes on from its folder, and gives the core what it has learnt', async () => {
  const folder = scratchFolder();
  const schedule = {
    generations: 1,
    games: 6,
    nodes: 100,
    draws: 5000,
    window: 1,
    rate: 0.01,
    seed: 1,
  };
  const run = async () => (await train(testHost(), folder, schedule).next()).value;
  const first = await run();
  expect(first.fitted.value).toBeLessThan(first.unseen.value);
  expect(first.fitted.policy).toBeLessThan(first.unseen.policy);
  expect((await run()).games).toBe(12);

  const fitter = await Fitter.load(testHost(), seededRandom(1));
  fitter.parameters.set(readFileSync(join(folder, 'parameters-v1')));
  expect(fitter.weights()).toEqual(parseWeights(readFileSync(join(folder, 'weights.bin'))));
  const { exports } = fitter.core;
  const board = fitter.boardOf(15);
  for (const cell of [112, 113, 128, 96, 126, 98, 142]) {
    exports.play(board, cell);
    expect(exports.scoreOf(board) / 256).toBeCloseTo(exports.valueOf(fitter.trainer, board), 0.5);
  }
});
