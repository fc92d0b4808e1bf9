import { fileURLToPath } from 'node:url';
import { describe, expect } from 'vitest';
import { NETWORK } from '../../../src/games/hex/engine/wasm/weights.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import { cellIndex } from '../../../src/games/hex/rules/position.js';
import {
  compileStrictly,
  engineLook,
  scratchFolder,
  smallNetwork,
  test,
} from './testing/scratch.js';

const folder = scratchFolder();
const probe = await compileStrictly('native/probes', folder, '-O1 -march=native');
/** A processor with AVX-512 can run the kernels for AVX2 too. */
const narrowProbe =
  process.arch === 'x64'
    ? await compileStrictly('native/probes', scratchFolder(), '-O1 -march=native -mno-avx512f')
    : probe;

/** A position for the engine, and in the words of a probe. */
function setUp(size, text) {
  const moves = text.split(' ');
  const position = moves.reduce((each, move) => hex.play(each, move), hex.start({ size }));
  const { columns, rows } = position;
  return [position, [columns, rows, ...moves.map((move) => cellIndex(columns, move))]];
}

const POSITIONS = [
  ['7', 'a4 d4 c5 e2'],
  ['9x8', 'b2 e5 c6 d4 g3'],
];

const distance = (priors, others) =>
  priors.reduce((sum, prior, cell) => sum + Math.abs(prior - others[cell]), 0);

async function expectSameLook(path, size, moves) {
  const [position, words] = setUp(size, moves);
  const [winRate, ...priors] = await probe('look', 'chance', path, 1000, ...words);
  const engine = await engineLook(path, position, 1000);
  expect(Math.abs(winRate - engine.winRate)).toBeLessThan(0.02);
  expect(distance(priors, engine.priors)).toBeLessThan(0.06);
}

test.each(POSITIONS)('the trainer and the engine see %s after %s alike', (size, moves) =>
  expectSameLook(fileURLToPath(NETWORK), size, moves),
);

test('they also do with 96 channels', () =>
  expectSameLook(smallNetwork(folder, 96), ...POSITIONS[0]));

describe.each([
  ["this processor's kernel", probe],
  ['the kernel without AVX-512', narrowProbe],
])('in %s', (_, rough) => {
  async function expectLittleChange(path, size, moves) {
    const words = ['chance', path, 50, ...setUp(size, moves)[1]];
    const [winRate, ...priors] = await probe('look', ...words);
    const [roughRate, ...roughPriors] = await rough('look-roughly', ...words);
    expect(Math.abs(winRate - roughRate)).toBeLessThan(0.02);
    expect(distance(priors, roughPriors)).toBeLessThan(0.06);
  }

  test.each(POSITIONS)('bytes change little on %s after %s', (size, moves) =>
    expectLittleChange(fileURLToPath(NETWORK), size, moves),
  );

  test.each([32, 128])('bytes change little with %i channels', (channels) =>
    expectLittleChange(smallNetwork(folder, channels), ...POSITIONS[1]),
  );
});

// A step must be long enough to outweigh the rounding of bfloat16, and too short to pass many ReLUs.
test.each([
  [32, 0.1],
  [64, 0.3],
])('the gradient is the slope, in every part of %i channels', async (channels, step) => {
  const [, words] = setUp('6x5', 'b2 d3 c4');
  const ratios = await probe('slopes', 'chance', smallNetwork(folder, channels), step, ...words);
  expect(ratios).toHaveLength(10);
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.2);
});

test('the learner keeps to weights that their file can hold', async () => {
  const [largest] = await probe('strain', 'chance', smallNetwork(folder), 50);
  expect(largest * 2048).toBeCloseTo(32767, 0);
});

test('what the learner is taught, the engine then knows', async () => {
  const [position, words] = setUp('5', 'b2 d3 c4');
  const path = smallNetwork(folder);
  await probe('teach', 'chance', path, 9, ...words);
  const { winRate, priors } = await engineLook(path, position, 8);
  expect(Math.abs(winRate - 0.9)).toBeLessThan(0.1);
  expect(priors[9]).toBeGreaterThan(0.7);
});

describe('a fair start', () => {
  test('has several stones, and none that makes the game lopsided', async () => {
    const cells = await probe('fair-starts', 'chance', 22, 50);
    expect(cells.length).toBeGreaterThan(2 * 50);
    expect(Math.min(...cells)).toBe(22);
  });

  test('is given up on a board that has none', async () => {
    expect(await probe('fair-starts', 'chance', 121, 5)).toEqual([]);
  });
});

describe('the values that a game teaches', () => {
  const near = (...values) => values.map((value) => expect.closeTo(value, 3));

  const even = (turns) => Array(2 * turns).fill(0.5);

  test('share in a result the more, the nearer it is', async () => {
    expect(await probe('targets', 'chance', ...even(3), 0)).toEqual(near(0.907, 0.065, 0.966));
    expect(await probe('targets', 'chance', ...even(3), 1)).toEqual(near(0.093, 0.935, 0.034));
  });

  test.each([
    [100, 0.375],
    [101, 0.625],
  ])('keep a quarter of a result that comes %i plies later', async (turns, value) => {
    const [first] = await probe('targets', 'chance', ...even(turns), 0);
    expect(first).toBeCloseTo(value, 3);
  });

  test('are surer than a search that the game bears out', async () => {
    const values = await probe('targets', 'chance', 0.75, 0.75, 0.25, 0.25, 0.75);
    expect(values).toEqual(near(0.801, 0.199));
  });

  test('do not hold a move that was played to explore against its position', async () => {
    expect(await probe('targets', 'chance', 0.5, 0.5, 0.5, 0.1, 0.9)).toEqual(near(0.5, 0.5));
  });
});
