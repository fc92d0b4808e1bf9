import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseRules } from '../../../src/games/rings/rules/rules.js';
import { linkTo, parseRoute } from '../../shell/route.js';
import { changed, gamePosition, queryOf, readView } from './view.js';

const read = (query) => readView(new URLSearchParams(query));

it.each([
  ['link-v1.txt', { at: [7n, 8n, 9n], rules: { misere: true }, moves: ['11', '32'] }],
  ['link-v1-filter.txt', { toMove: 'second', only: 'WL', opener: 'second' }],
])('opens %s, whole', (file, fields) => {
  const link = readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8').trim();
  const { view, problems } = readView(parseRoute(link).query);
  expect(problems).toEqual([]);
  expect(view).toMatchObject(fields);
  expect(linkTo('rings', queryOf(view))).toBe(link);
});

it('says so when a link is of a later version', () => {
  expect(read('v=2').problems).toEqual([expect.stringMatching(/newer/)]);
});

it.each([
  ['zoom=0', 'a zoom and a centre'],
  ['turn=gollum', 'bilbo or frodo'],
  ['colour=difference', 'needs “versus”'],
  ['only=34', 'no cell shows "34"'],
  ['moves=11,99', 'move 2'],
])('names a damaged field, and keeps the others: %s', (field, cause) => {
  const { view, problems } = read(`at=1,2,3&${field}&panel=play`);
  expect(problems).toEqual([expect.stringMatching(`“${field.split('=')[0]}”.*${cause}`)]);
  expect(linkTo('rings', queryOf(view))).toBe('#/rings?at=1,2,3&panel=play');
});

it('drops what belonged to the old piles, colours or rules', () => {
  const { view } = read('turn=frodo&only=l&opener=frodo&moves=11');
  expect(gamePosition(view).toMove).toBe('first');
  expect(changed(view, { colour: 'move', rules: parseRules('') })).toEqual(view);
  expect(changed(view, { at: [1n, 1n, 1n] })).toMatchObject({ toMove: 'first', only: 'L' });
  expect(changed(view, { colour: 'grundy' })).toMatchObject({ only: '', moves: ['11'] });
  expect(changed(view, { rules: parseRules('misere') })).toMatchObject({ only: '', moves: [] });
});
