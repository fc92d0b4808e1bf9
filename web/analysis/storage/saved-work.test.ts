import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkersView as view } from '../../games/checkers/view.js';
import { Work } from '../state/work.js';
import { applyEdits } from '../view.js';
import { packWork, parseWork, unpackWork } from './saved-work.js';

const [first, second] = [1, 2].map((version) =>
  JSON.parse(readFileSync(new URL(`fixtures/saved-work-v${version}.json`, import.meta.url))),
);
const open = (stored) => new Work(view.game, unpackWork(view, parseWork(stored)));

it('opens version 1', () => {
  const work = open(first);
  expect(work.node).toMatchObject({ move: '22-18', comment: 'Single Corner' });
  expect(work.contents.tags).toEqual(first.record.tags);
  expect(work.contents.contest).toEqual({ parity: 0, level: 3, opening: [], resigned: false });
  work.back();
  expect(work.node.children.map(({ move }) => move)).toEqual(['22-18', '23-19']);
  expect(work.contents.scores.get(work.position)).toEqual(first.reviews[0]);
});

it('opens version 2, and saves it as it was', () => {
  const { contents, path, position } = open(second);
  expect(contents.scores.get(position)).toMatchObject({ move: '23-19', outdated: true });
  expect(view.game.formatPosition(applyEdits(view, contents.setUp))).toBe('B:W30:BK14');
  const { id, revision, author, savedAt } = second;
  expect({ ...packWork(view, contents, path), id, revision, author, savedAt }).toEqual(second);
});

it.each([
  [{ version: 3 }, /format "3".*newer/],
  [{ record: { ...first.record, moves: 7 } }, /record.moves is damaged/],
  [{ record: { ...first.record, moves: '11-18' } }, /move 1/],
  [{ reviews: [{ move: '11-15' }] }, /reviews.0.ply is damaged/],
  [{ contest: { parity: 0, level: 99 } }, /contest.level is damaged/],
  [{ game: 'hex' }, /a game of "hex"/],
])('refuses faulty work %#, and names the fault', (fault, message) => {
  expect(() => open({ ...first, ...fault })).toThrow(message);
});
