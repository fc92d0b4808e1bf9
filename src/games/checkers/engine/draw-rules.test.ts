import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../base/random.js';
import { playMoves } from '../../../game/game.js';
import { openingNode } from '../../../records/draft.js';
import { readRecord } from '../../../records/reader.js';
import { createControl } from '../../../runtime/task-control.js';
import { checkersFormats } from '../records/formats.js';
import { checkers } from '../rules/game.js';
import { WIN, isDecided, pliesOf } from './scores.js';
import { fromFen, oftenPausing, tableScores, testEngine } from './testing/engines.js';
import { Phase } from './testing/exhaustive.js';

/** `PLYBENCH_SAMPLES=20` makes the property tests so many times larger. */
const SAMPLES = Number(process.env.PLYBENCH_SAMPLES ?? 1);

const [wasm, small, ts] = await Promise.all(['wasm', 'checked', 'ts'].map(testEngine));
const tableScore = await tableScores(4);

function endOf(name) {
  const text = readFileSync(new URL(`fixtures/${name}.pdn`, import.meta.url), 'utf8');
  return openingNode(readRecord(checkersFormats, text)).position;
}

const resultOf = (score) => ['loss', 'draw', 'win'][1 + Math.sign(score)];

/** Every claim of an analysis holds against `truth`, the true score of each move. */
function expectTrue(position, { proven, lines }, truth) {
  const where = `${checkers.formatPosition(position)} after ${position.history.length} plies`;
  const expectProof = (proof, score) => {
    const plies = score && proof.plies !== null ? pliesOf(score) : null;
    expect(proof, where).toEqual({ result: resultOf(score), plies });
  };
  if (proven) expectProof(proven, Math.max(...Object.values(truth)));
  for (const { move, score, winRate, proven, pv } of lines) {
    if (proven) expectProof(proven, truth[move]);
    const isClaim = !!proven && proven.result !== 'draw';
    expect([Math.abs(score) > 10_000, winRate % 1 === 0], where).toEqual([isClaim, isClaim]);
    if (isClaim) expect(checkers.outcome(playMoves(checkers, position, pv))?.winner).not.toBeNull();
  }
}

/** The analysis, once it and each of its progress reports have been found true. */
async function analyseTruly(engine, position, options, truth) {
  const report = (progress) => expectTrue(position, progress, truth);
  const control = { ...createControl(), reportDue: () => options.nodes === undefined, report };
  const analysis = await engine.analyse(position, options, control);
  expectTrue(position, analysis, truth);
  return analysis;
}

test.each(['false-win', 'false-loss', 'won-score'])('the 40-move rule draws %s', async (name) => {
  for (const control of [createControl(), oftenPausing()]) {
    expect(await wasm.analyse(endOf(`draw-rule-${name}`), { tables: 4 }, control)).toMatchObject({
      proven: { result: 'draw' },
      lines: [{ score: 0, winRate: 0.5, proven: { result: 'draw' } }],
      notes: [expect.stringContaining('40-move rule')],
    });
  }
});

test('a win from an earlier search is not reused when it has become too long', async () => {
  const position = endOf('draw-rule-won-score');
  for (const engine of [wasm, ts]) {
    const options = { nodes: 400_000, reuse: true };
    const early = await engine.analyse({ ...position, history: [] }, options);
    expect(early.proven.result).toBe('win');
    expect((await engine.analyse(position, { depth: 4, reuse: true })).proven).toBeNull();
  }
});

test('a large lead is no certainty', async () => {
  const { lines } = await wasm.analyse(fromFen('B:W29-32:B1-12'), { depth: 2 });
  expect(lines[0]).toMatchObject({ proven: null, winRate: 0.999 });
});

const ENDINGS = ['B:WK23:BK2,K5', 'B:WK7,29:BK16,K25', 'B:WK1,12:B3,K14'];
const MORE_ENDINGS = [
  'B:W21,K24:BK16,K26',
  'W:WK1,K30:B4,K28',
  'B:WK32:B5,K1,K3',
  'B:W13,K32:B20,K1',
];

describe.each(SAMPLES > 1 ? [...ENDINGS, ...MORE_ENDINGS] : ENDINGS)(
  'king moves from %s',
  (fen) => {
    const random = seededRandom(5);
    const phase = new Phase(fromFen(fen), tableScore);

    test(
      'lead to no false proof, and the tables prove all that is true',
      async () => {
        let overturned = 0;
        for (let round = 0; round < 4 * SAMPLES; round++) {
          const repeats = round % 4 === 3;
          for (const position of phase.wander(fromFen(fen), random, repeats)) {
            const lateness = position.history.length + pliesOf(tableScore(position) || WIN) - 80;
            if (random() > (repeats ? 0.04 : lateness > -3 ? 0.2 : 0.02)) continue;
            const truth = phase.scoresOfMoves(position);
            const best = Math.max(...Object.values(truth));
            if (tableScore(position) && !best) overturned++;

            const lines = random() < 0.5 ? 1 : 12;
            const full = await analyseTruly(
              wasm,
              position,
              { tables: 4, lines, reuse: true },
              truth,
            );
            expect(full.proven?.result).toBe(resultOf(best));
            expect(resultOf(truth[full.bestMove])).toBe(resultOf(best));
            expect(full.lines.filter(({ proven }) => !proven)).toEqual([]);
            await analyseTruly(ts, position, { nodes: 2000, lines, reuse: true }, truth);
            await analyseTruly(
              small,
              position,
              { nodes: 2000, tables: 3, lines, reuse: true },
              truth,
            );
          }
        }
        // The usual sample must reach the draw rules. The further endings seldom do.
        if (ENDINGS.includes(fen)) expect(overturned).toBeGreaterThan(0);
      },
      10_000 * SAMPLES,
    );
  },
);

test.each([
  ['draw-rule-false-win', 44],
  ['draw-rule-won-score', 44],
])('the engine wins %s from %i quiet plies against itself', async (name, quiet) => {
  const end = endOf(name);
  let position = { ...end, history: end.history.slice(-quiet) };
  expect(quiet + pliesOf(tableScore(position))).toBeGreaterThan(76);
  while (!checkers.outcome(position)) {
    const { bestMove, lines } = await wasm.analyse(position, { tables: 4, reuse: true });
    expect(isDecided(lines[0].score)).toBe(true);
    position = checkers.play(position, bestMove);
  }
  expect(checkers.outcome(position).winner).toBe('first');
});
