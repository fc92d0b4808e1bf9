import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkers } from '../../../src/games/checkers/rules/game.js';
import { studyOf } from './saved-work.js';

const work = JSON.parse(readFileSync(new URL('fixtures/saved-work-v1.json', import.meta.url)));

it('opens version 1', () => {
  const study = studyOf(checkers, work);
  expect(study.node).toMatchObject({ move: '22-18', comment: 'Single Corner' });
  expect(study.contest).toEqual({ parity: 0, level: 3 });
  study.back();
  expect(study.node.children.map(({ move }) => move)).toEqual(['22-18', '23-19']);
  expect(study.review.winRate).toBe(0.52);
});

it('refuses a later version by name', () => {
  expect(() => studyOf(checkers, { ...work, version: 2 })).toThrow(/format "2".*newer/);
});
