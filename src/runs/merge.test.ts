import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Merger } from './merge.js';
import { checkResult } from './result-schema.js';

function linesOf(name) {
  const text = readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8');
  return text.trim().split('\n').map(JSON.parse);
}

function merge(lines) {
  const merger = new Merger();
  for (const line of lines) merger.add(checkResult(line));
  return merger.finish();
}

test.each([
  ['match-v1', { games: 2, wins: 2, a: { forfeits: 0 } }],
  ['review-v1', { games: 1, moves: 2, blunder: 1 }],
  ['solve-v1', { positions: 2, proven: 2 }],
  ['match-v2', { games: 2, replayed: 2 }],
  ['review-v2', { games: 1, moves: 2, blunder: 1 }],
  ['analyse-v2', { positions: 1, failed: 1 }],
  ['solve-v2', { positions: 2, proven: 2 }],
])('%s is read, and merges into itself', (name, figures) => {
  const lines = linesOf(name);
  const { totals, results } = merge(lines.toReversed());
  expect(totals.toJSON()).toMatchObject(figures);
  expect(JSON.stringify(results)).toBe(JSON.stringify(lines));
});

test.each([
  ['match-v1', { score: '1' }, 'score must be a number, not "1"'],
  ['match-v1', { score: 7 }, 'does not fit its winner'],
  ['match-v1', { b: undefined }, 'b is missing'],
  ['solve-v1', { nodes: null }, 'nodes must be a number, not null'],
])('%s with %j is refused', (name, damage, message) => {
  expect(() => merge([{ ...linesOf(name)[0], ...damage }])).toThrow(message);
});
