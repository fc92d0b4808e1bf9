import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { linkTo, parseRoute } from '../../shell/route.js';
import { queryOf, readView } from './view.js';

it('opens a link of format version 1, whole', () => {
  const link = readFileSync(new URL('fixtures/link-v1.txt', import.meta.url), 'utf8').trim();
  const { view, problems } = readView(parseRoute(link).query);
  expect(problems).toEqual([]);
  expect(view).toMatchObject({ at: [7n, 8n, 9n], rules: { misere: true }, moves: ['11', '32'] });
  expect(linkTo('rings', queryOf(view))).toBe(link);
});

it('says so when a link is of a later version', () => {
  expect(readView(new URLSearchParams('v=2')).problems).toEqual([expect.stringMatching(/newer/)]);
});
