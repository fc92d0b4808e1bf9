import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as library from './index.js';
import { TEST_CACHE } from './testing/cli.js';

it('exports just what is promised', () => {
  expect(Object.keys(library).sort()).toEqual([
    'InputError',
    'ReplacedError',
    'ResourceError',
    'checkers',
    'checkersFormats',
    'createEngine',
    'decodeText',
    'gomoku',
    'gomokuFormats',
    'hex',
    'hexFormats',
    'mainLine',
    'playMoves',
    'readRecords',
    'rings',
    'tictactoe',
  ]);
});

const examples = ['README.md', 'docs/library.md'].flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => ({
    page,
    number: index + 1,
    code,
  })),
);

it.each(examples)('prints what example $number of $page says', ({ code }) => {
  const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    encoding: 'utf8',
    env: { ...process.env, PLYBENCH_CACHE: TEST_CACHE, FORCE_COLOR: '0' },
  });
  expect(promised).not.toEqual([]);
  expect(printed).toBe(promised.join(''));
});
