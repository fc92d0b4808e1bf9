import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { MAX_RINGS_DIGITS } from '../../../base/limits.js';
import { runContest } from './contest.js';
import { engines } from '../engines.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const engine = engines.ts();
const standardTable = await engine.moveTable({}, createControl());

async function contest(pieces) {
  const result = { output: '', error: null, fills: 0 };
  const fill = async (box) =>
    result.fills++ === 0 ? standardTable : engine.moveTable({ box }, createControl());
  try {
    for await (const chunk of runContest(pieces, fill)) result.output += Buffer.from(chunk);
  } catch (error) {
    result.error = error.message;
  }
  return result;
}

describe('the contest protocol', () => {
  const sample = fixture('sample.in');
  const answered = { output: fixture('sample.out'), error: null, fills: 1 };

  it.each([1, 2, 3, 7, 1000])('answers the sample in pieces of %i characters', async (size) => {
    expect(await contest(sample.match(new RegExp(`[^]{1,${size}}`, 'g')))).toEqual(answered);
  });

  it.each([
    ['CRLF', sample.replaceAll('\n', '\r\n')],
    ['tabs and a byte-order mark', `\uFEFF${sample.replaceAll(' ', '\t')}`],
    ['no-break spaces and a minus sign', sample.replaceAll(' ', '\u00A0').replaceAll('-', '−')],
    ['a number a line', sample.replaceAll(' ', '\n\n')],
    ['signs and leading zeros', sample.replace(/(?<![-\d])\d+/g, '+0000000000000000$&')],
  ])('takes %s', async (_, text) => {
    expect(await contest([text])).toEqual(answered);
  });

  it('ends with the input, with or without a last line end', async () => {
    expect(await contest(['1 0 0'])).toMatchObject({ output: '1 0 0 Bilbo wins\n', error: null });
    expect(await contest([])).toMatchObject({ output: '', error: null });
  });

  it('reads nothing after 0 0 0', async () => {
    function* input() {
      yield '0 -0 0 stray\n';
      throw new Error('read too far');
    }
    expect(await contest(input())).toMatchObject({ output: '', error: null });
  });

  it('answers as the input arrives', async () => {
    let read = 0;
    function* endless() {
      for (; ; read++) yield '1 1 1\n';
    }
    const { value } = await runContest(endless(), async () => standardTable).next();
    expect([String(Buffer.from(value)), read]).toEqual(['1 1 1 Bilbo wins\n', 0]);
  });

  it('answers for piles of any length up to the limit', async () => {
    const a = 10n ** BigInt(MAX_RINGS_DIGITS - 1);
    const lines = [`${a} ${2n * a + 4n} 1`, `${a} ${2n * a - 4n} 1`, '101 0 2', '1 0 1000000002'];
    const { output } = await contest(lines.join('\n').match(/[^]{1,60000}/g));
    const winners = ['Frodo', 'Bilbo', 'Frodo', 'Frodo'];
    expect(output === lines.map((line, at) => `${line} ${winners[at]} wins\n`).join('')).toBe(true);
  });

  it('prints a table past 100 rings in debug mode', async () => {
    const { output, fills } = await contest(['-1 0 0 0 0 104']);
    expect(output).toMatch(/M\[0,0,103\] = 33\nM\[0,0,104\] = L\nFrodo wins\n$/);
    expect(fills).toBe(2);
  });

  it.each([
    ['1 0 0\r\n\r\n2 two 2\r\n', 'line 3: "two" is not an integer'],
    ['1 0 0\r1.5 2 2', 'line 2: "1.5" is not an integer'],
    ['1 0 0\n- 1 1', 'line 2: "-" is not an integer'],
    ['1 0 0\n2\n2\n\n', 'line 2: the last triple is incomplete: it has two numbers'],
    [`1 0 0\n${'9'.repeat(MAX_RINGS_DIGITS + 1)} 1 1`, 'line 2: a pile may have at most 100,000'],
  ])('keeps the answers before fault %#, and names its line', async (text, cause) => {
    const { output, error } = await contest(text.match(/[^]{1,6}/g));
    expect(output).toBe('1 0 0 Bilbo wins\n');
    expect(error).toContain(cause);
  });

  it('refuses an endless word', async () => {
    function* endless() {
      for (;;) yield '7'.repeat(50_000);
    }
    expect((await contest(endless())).error).toContain('at most 100,000 digits');
  });

  it.each(['500 500 500', `1 1 ${'9'.repeat(400)}`])('refuses debug table %#', async (triple) => {
    const { output, error } = await contest([`-1 0 0\n${triple}\n`]);
    expect(output).toBe('Toggling debug mode\n');
    expect(error).toMatch(/^line 2: debug mode prints a table, but a table /);
  });
});
