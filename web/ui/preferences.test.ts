import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { notify } from './notices.js';
import { parsePreferences, Preferences } from './preferences.js';

vi.mock('./notices.js', () => ({ notify: vi.fn() }));

const CHOICES = { layout: ['diamond', 'flat'], rotation: [0, 90], stars: [true, false] };

it('reads version 1, with defaults for what is missing or no longer a choice', () => {
  const text = readFileSync(new URL('fixtures/preferences-v1.json', import.meta.url), 'utf8');
  expect(parsePreferences(text, CHOICES)).toEqual({ layout: 'flat', rotation: 0, stars: true });
});

/** Storage that holds `text` as the settings "look". */
function storing(text) {
  const items = new Map([['plybench.look', text]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  });
  notify.mockClear();
  return () => JSON.parse(items.get('plybench.look'));
}

it.each([
  ['{', 'were damaged', 'diamond'],
  ['null', 'were damaged', 'diamond'],
  ['{"version":1,"values":{"layout":"flat","stars":null}}', 'default is used for stars', 'flat'],
])('names the damage in %s once, and keeps the rest', (text, cause, layout) => {
  storing(text);
  for (let visit = 0; visit < 2; visit++) {
    expect(new Preferences('look', CHOICES).values).toMatchObject({ layout, stars: true });
  }
  expect(notify.mock.calls).toEqual([[expect.stringContaining(cause)]]);
});

it('leaves the settings of a later version as they are', () => {
  const stored = storing('{"version":2,"values":{"layout":"flat"}}');
  const look = new Preferences('look', CHOICES);
  look.set({ stars: false });
  expect(look.values).toEqual({ layout: 'diamond', rotation: 0, stars: false });
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('need a newer plybench'));
  expect(stored()).toEqual({ version: 2, values: { layout: 'flat' } });
});

it("keeps another tab's change, and a value that is no choice here", () => {
  const stored = storing('{"version":1,"values":{"rotation":45}}');
  const [one, other] = [1, 2].map(() => new Preferences('look', CHOICES));
  one.set({ layout: 'flat' });
  other.set({ stars: false });
  expect(stored().values).toEqual({ rotation: 45, layout: 'flat', stars: false });
  expect(notify).not.toHaveBeenCalled();
});
