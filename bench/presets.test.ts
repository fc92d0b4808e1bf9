import { expect, it } from 'vitest';
import { playMoves } from '../src/game/game.js';
import { checkers } from '../src/games/checkers/rules/game.js';
import { workloadsOn } from './own-position.js';
import { presetPosition, PRESETS } from './presets.js';

it.each(PRESETS)('has workloads of its game on $name', ({ name, position }) => {
  const workloads = workloadsOn(name);
  expect(workloads.length).toBeGreaterThan(1);
  for (const workload of workloads) {
    expect(workload.name.split('-')[0]).toBe(name.split('-')[0]);
    expect(workload.describe()).toContain(`from ${position}`);
  }
});

it('has the Old Fourteenth right', () => {
  const played = playMoves(checkers, checkers.start(), '11-15 23-19 8-11 22-17 4-8');
  expect(checkers.parsePosition(presetPosition('checkers-opening'))).toEqual(played);
});
