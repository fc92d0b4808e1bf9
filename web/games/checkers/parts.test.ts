import { expect, it } from 'vitest';
import { newProfile, settle } from '../../testing/tabs.js';
import { CheckersParts } from './parts.js';
import { tableSession } from './tables/session.js';
import { checkersView } from './view.js';

it('analyses anew, in a worker that finds them, once more tables are built', async () => {
  const { open, engine } = newProfile(checkersView, (bench) => new CheckersParts(bench));
  const { bench } = await open('fen=B:WK29,K30:BK1,K2,K3');
  const before = bench.analysis.current;
  tableSession.dispatchEvent(new Event('built'));
  await settle();
  expect(bench.analysis.current).toEqual(before);
  expect(bench.analysis.current).not.toBe(before);
  expect(engine.clients.size).toBe(2);
});
