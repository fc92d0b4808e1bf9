import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parsePreferences } from './preferences.js';

const CHOICES = { layout: ['diamond', 'flat'], rotation: [0, 90], stars: [true, false] };

it('reads version 1, with defaults for what is missing or no longer a choice', () => {
  const text = readFileSync(new URL('fixtures/preferences-v1.json', import.meta.url), 'utf8');
  expect(parsePreferences(text, CHOICES)).toEqual({ layout: 'flat', rotation: 0, stars: true });
});

it.each([null, '{', 'null', '{"version":2,"values":{"layout":"flat"}}'])('ignores %s', (text) => {
  expect(parsePreferences(text, CHOICES).layout).toBe('diamond');
});
