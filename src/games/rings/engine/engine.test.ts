import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { parse } from '../../../base/schema.js';
import { REQUESTS } from '../tasks.js';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { engines } from '../engines.js';
import { rings } from '../rules/game.js';
import { STANDARD_RULES } from '../rules/rules.js';
import { countCodes } from '../tables/statistics.js';
import { codeNames, indexOf, isWon, movesInMask } from '../tables/table.js';
import { anyCell, anyRules, cellsOf, referenceSolver } from '../testing/reference.js';

// A fill may count on nothing that it has not written.
vi.spyOn(Buffer, 'allocUnsafeSlow').mockImplementation((bytes) => Buffer.alloc(bytes, 0xa5));

const plain = engines.ts();
const ENGINES = {
  ts: plain,
  wasm: await engines.wasm(testHost()),
  'bounds-checked wasm': await engines.wasm(testHost({ checked: true })),
};

const stopped = () => createControl({ isStopped: () => true });
const sameBytes = (one, other) => Buffer.from(one.buffer).equals(Buffer.from(other.buffer));

describe.each(Object.entries(ENGINES))('the %s engine', (_, engine) => {
  const analyse = (text, options = {}, control = createControl()) =>
    engine.analyse({ position: rings.parsePosition(text), ...options }, control);

  it('has the known counts of move codes up to 100 rings a pile', async () => {
    const table = await engine.moveTable({}, createControl());
    expect(countCodes(table)).toEqual([257809, 255258, 195534, 63825, 213725, 20474, 21724, 1952]);
  });

  it('fills every table as direct recursion does, under any rules', async () => {
    const anyOrStandard = fc.oneof(anyRules, anyRules, fc.constant(STANDARD_RULES));
    const property = fc.asyncProperty(anyOrStandard, anyCell(13), async (rules, box) => {
      const table = await engine.table({ rules, box }, createControl());
      const { codes } = await engine.moveTable({ rules, box }, createControl());
      expect(sameBytes(codes, table.codes)).toBe(true);
      const solve = referenceSolver(rules);
      const names = codeNames(rules);
      for (const cell of cellsOf(box)) {
        const index = indexOf(box, cell);
        const { won, winningMoves, remoteness, grundy } = solve(cell);
        const wanted = [won, winningMoves[0] ?? 'L', winningMoves, remoteness, grundy];
        const found = [
          isWon(table, index),
          names[codes[index]],
          movesInMask(rules, table.winningMoves[index]),
          table.remoteness[index],
          table.grundy[index],
        ];
        if (String(found) !== String(wanted)) expect([cell, found]).toEqual([cell, wanted]);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('analyses as direct recursion does, with lines that end the game on time', async () => {
    const property = fc.asyncProperty(anyRules, anyCell(12), async (rules, cell) => {
      const position = { piles: cell.map(BigInt), toMove: 'first', rules };
      const analysis = await engine.analyse({ position, lines: 31 }, createControl());
      const { won, ...values } = referenceSolver(rules)(cell);
      expect(analysis).toMatchObject({ ...values, outcome: won ? 'win' : 'loss' });
      expect(analysis.lines[0]?.pv.length ?? 0).toBe(values.remoteness);
      for (const { pv, proven } of analysis.lines) {
        expect(pv.length).toBe(proven.plies);
        const { winner } = rings.outcome(playMoves(rings, position, pv));
        expect(winner).toBe(proven.result === 'win' ? 'first' : 'second');
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 25 });
  });

  it('knows the remoteness of 59 59 59', async () => {
    expect(await analyse('59 59 59')).toMatchObject({ outcome: 'win', remoteness: 175 });
  });

  it('answers past the table limit under the standard rules alone', async () => {
    const huge = `1${'0'.repeat(500)}`;
    expect(await analyse(`${huge} 0 1`)).toMatchObject({
      outcome: 'win',
      winningMoves: ['31'],
      bestMove: '31',
      grundy: null,
      remoteness: null,
    });
    await expect(analyse(`${huge} 0 1 misere`)).rejects.toThrow('only the standard rules');
  });

  it('gives what it has when it is stopped', async () => {
    expect(await engine.table({}, stopped())).toBeNull();
    const standard = await analyse('100 100 100', {}, stopped());
    expect(standard).toMatchObject({ outcome: 'loss', remoteness: null, bestMove: '11' });
    const misere = await analyse('100 100 100 misere', {}, stopped());
    expect(misere).toMatchObject({ outcome: null, winningMoves: null, bestMove: '11' });
  });

  it('errs now and then below full strength', async () => {
    const moves = async (level) => {
      const found = new Set();
      for (let seed = 0; seed < 30; seed++) {
        found.add((await analyse('2 3 4', { level, seed })).bestMove);
      }
      return found.size;
    };
    expect(await moves(10)).toBe(1);
    expect(await moves(1)).toBeGreaterThan(3);
  });

  it('gives one checksum by every method', async () => {
    for (const method of ['bit-parallel', 'plain']) {
      const { checksum } = await engine.fill({ size: 100, method, repeats: 2 }, createControl());
      expect(checksum).toBe(182448828);
    }
  });

  it.each([
    [{ box: [400, 400, 400] }, 'needs 492 MB, and the limit is 256 MB'],
    [{ box: [10000, 0, 0] }, 'at most 9999 rings'],
    [{ box: [1, -1, 1] }, 'three whole numbers'],
    [{ box: [1, 1.5, 1] }, 'three whole numbers'],
    [{ rules: { ...STANDARD_RULES, takes: [[0], [], []] } }, 'a take of pile 1'],
    [{ rules: { ...STANDARD_RULES, takes: [[], [2, 1], []] } }, 'must ascend'],
    [{ rules: {} }, 'three lists of takes'],
  ])('refuses the table %j', (request, cause) => {
    expect(() => parse('request', REQUESTS.table, request)).toThrow(cause);
  });
});

describe.each(['wasm', 'bounds-checked wasm'])('%s against TypeScript', (kind) => {
  const engine = ENGINES[kind];

  // Pile a ends before, on and after the edges of lanes and bands; b passes the line b = 2a.
  const edges = [0, 1, 62, 63, 64, 65, 127, 128, 129, 191, 192, 256, 300];
  const boxes = edges.flatMap((a) => [0, 1, 2, 2 * a + 9].map((b) => [a, b, (a + b) % 11]));

  it('has the same move codes in boxes of every shape', async () => {
    for (const box of [...boxes, [1, 900, 900]]) {
      const found = await engine.moveTable({ box }, createControl());
      const wanted = await plain.moveTable({ box }, createControl());
      expect(sameBytes(found.codes, wanted.codes), `box ${box}`).toBe(true);
    }
  });

  it('has the same larger tables under any rules', async () => {
    const ten = [1, 2, 3, 4, 5, 6, 7, 8, 9, 99];
    const examples = [[{ takes: [ten, ten, ten], allPiles: true, misere: false }]];
    const property = fc.asyncProperty(anyRules, async (rules) => {
      const request = { rules, box: [11, 101, 103] };
      const found = await engine.table(request, createControl());
      const wanted = await plain.table(request, createControl());
      for (const layer of ['codes', 'winningMoves', 'remoteness', 'grundy']) {
        expect(sameBytes(found[layer], wanted[layer]), layer).toBe(true);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 6, examples });
  });
});
