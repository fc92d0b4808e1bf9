import { beforeAll, describe, expect, it } from 'vitest';
import { pickOne, seededRandom } from '../../../base/random.js';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { fromFen, oftenPausing, randomPosition, tableScores } from '../engine/testing/engines.js';
import { Phase } from '../engine/testing/exhaustive.js';
import { engines } from '../engines.js';
import { checkers } from '../rules/game.js';

const SAMPLES = Number(process.env.PLYBENCH_SAMPLES ?? 1);
const ORDER = ['loss', 'draw', 'win'];
/** First Position: White wins, in far more plies than a search sees. */
const FIRST_POSITION = 'W:WK27,K23:BK28,12';

const resultOf = (score) => ORDER[1 + Math.sign(score)];

let engine;
let scoreOf;
const solve = (position, options, control = createControl()) =>
  engine.solve({ position, tables: 0, memoryMb: 32, ...options }, control);

beforeAll(async () => {
  engine = await engines.wasm(testHost({ checked: true }));
  const tables = await tableScores(4);
  scoreOf = (position) => (position.black && position.white ? tables(position) : -1);
});

/** The bounds hold the truth, and the move gets what is promised. */
function expectSound(position, { atLeast, atMost, bestMove }) {
  const about = checkers.formatPosition(position);
  const truth = ORDER.indexOf(resultOf(scoreOf(position)));
  expect(ORDER.indexOf(atLeast), about).toBeLessThanOrEqual(truth);
  expect(ORDER.indexOf(atMost), about).toBeGreaterThanOrEqual(truth);
  if (atLeast === 'loss') return;
  const after = resultOf(-scoreOf(checkers.play(position, bestMove)));
  expect(ORDER.indexOf(after), about).toBeGreaterThanOrEqual(ORDER.indexOf(atLeast));
}

describe('against the exact tables', () => {
  it.each([
    { pieces: 2, tables: 0, count: 40, nodes: 1e6, share: 1 },
    { pieces: 3, tables: 0, count: 30, nodes: 1e5, share: 0.8 },
    { pieces: 4, tables: 3, count: 20, nodes: 4e5, share: 0.2 },
  ])('$pieces pieces with tables of $tables', async ({ pieces, tables, count, nodes, share }) => {
    const random = seededRandom(pieces);
    const results = [];
    for (let sample = 0; sample < count * SAMPLES; sample++) {
      const position = randomPosition(pieces, random);
      const solution = await solve(position, { tables, nodes });
      expectSound(position, solution);
      if (solution.result) results.push(solution.result);
    }
    expect(results.length).toBeGreaterThanOrEqual(share * count * SAMPLES);
    expect(results).toEqual(expect.arrayContaining(['win', 'draw']));
  });

  it('stays sound when it builds on other searches, pauses, and fills its memory', async () => {
    const random = seededRandom(7);
    for (let sample = 0; sample < 12 * SAMPLES; sample++) {
      const position = randomPosition(4, random);
      const options = { tables: 2, nodes: 3e5, memoryMb: 2, reuse: sample > 0 };
      expectSound(position, await solve(position, options, oftenPausing()));
    }
  });
});

describe('playing a proof out', () => {
  /** The solver has the side to move, and the other side moves by `reply`. */
  async function playOut(start, options, plies, reply) {
    let position = start;
    for (let ply = 0; ply < plies && !checkers.outcome(position)?.winner; ply++) {
      const solution = ply % 2 ? null : await solve(position, { ...options, reuse: ply > 0 });
      if (solution) expectSound(position, solution);
      position = { ...checkers.play(position, solution?.bestMove ?? reply(position)), history: [] };
    }
    return position;
  }

  it('wins First Position against the longest defence', async () => {
    const stubborn = (position) => {
      const value = (move) => scoreOf(checkers.play(position, move));
      return checkers.legalMoves(position).toSorted((a, b) => value(a) - value(b))[0];
    };
    const end = await playOut(fromFen(FIRST_POSITION), { tables: 3 }, 400, stubborn);
    expect(checkers.outcome(end)?.winner).toBe('second');
  });

  it('holds a draw from the proof alone', async () => {
    const random = seededRandom(1);
    const start = fromFen('B:WK18:BK1');
    expect(await solve(start)).toMatchObject({ result: 'draw' });
    const wander = (position) => pickOne(checkers.legalMoves(position), random);
    const end = await playOut(start, { drawSuffices: true }, 100, wander);
    expect(checkers.outcome(end)?.winner).not.toBe('second');
  });
});

describe('repetition', () => {
  it.each([0, 3])('agrees with an exhaustive search, with tables of %i', async (tables) => {
    const random = seededRandom(3);
    let overturned = 0;
    for (let sample = 0; sample < 12 * SAMPLES; sample++) {
      const start = fromFen(
        pickOne(['B:WK2:BK5', 'W:WK2:BK1', 'B:WK32:BK19,21', 'B:WK29:BK23'], random),
      );
      const phase = new Phase(start, scoreOf);
      // Some positions of the near future count as having occurred twice.
      const [, ...ahead] = phase.wander(start, random, false).slice(0, 4);
      const position = { ...start, history: [...ahead, ...ahead] };
      const scores = phase.scoresOfMoves(position);
      const truth = resultOf(Math.max(...Object.values(scores)));
      const { result, bestMove } = await solve(position, { tables });
      expect(result).toBe(truth);
      expect(resultOf(scores[bestMove])).toBe(truth);
      if (truth !== resultOf(scoreOf(start))) overturned++;
    }
    expect(overturned).toBeGreaterThan(0);
  });

  it('answers a finished game without a move', async () => {
    const moves = ['1-5', '32-28', '5-1', '28-32'];
    const drawn = [...moves, ...moves].reduce(checkers.play, fromFen('B:WK32:BK1,K2'));
    expect(await solve(drawn)).toMatchObject({ result: 'draw', bestMove: null, nodes: 0 });
    expect(await solve(fromFen('B:WK32,27,23:B28'))).toMatchObject({
      result: 'loss',
      bestMove: null,
    });
  });
});

describe('limits', () => {
  it('gives half a proof when that is all there is', async () => {
    const solution = await solve(fromFen(FIRST_POSITION), { tables: 3, drawSuffices: true });
    expect(solution).toMatchObject({ result: null, atLeast: 'draw', atMost: 'win' });
    expectSound(fromFen(FIRST_POSITION), solution);
  });

  it('keeps to a count of nodes and to a depth, with the same answer each time', async () => {
    const unknown = { result: null, atLeast: 'loss', atMost: 'win', bestMove: null };
    expect(await solve(checkers.start(), { nodes: 5000 })).toMatchObject({
      ...unknown,
      nodes: 5000,
    });
    const { nodes } = await solve(checkers.start(), { depth: 6 });
    expect(await solve(checkers.start(), { depth: 6 })).toMatchObject({ ...unknown, nodes });
  });

  it('ends with a note when its memory is too small', async () => {
    const { result, notes } = await solve(checkers.start(), { memoryMb: 1 });
    expect(result).toBeNull();
    expect(notes.join()).toMatch(/out of memory/);
  });
});
