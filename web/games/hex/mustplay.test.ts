import { expect, it } from 'vitest';
import { playMoves } from '../../../src/game/game.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import { describeKnowledge, labelMustplay } from './mustplay.js';

const PLAYERS = { first: { name: 'Black' }, second: { name: 'White' } };

it.each([
  [true, [], null, 'No stone stops Black: the swap is the answer.', 'the swap is the answer'],
  [true, ['swap-pieces'], 'white', /the swap is the answer/, 'the swap is the answer'],
  [true, ['b3', 'swap-pieces'], null, /must swap, or play in one of 1 cell/, /other stone loses/],
  [false, [], null, 'No move stops Black from connecting.', 'every move loses'],
  [false, [], 'black', 'Black wins by connections alone.', 'every move loses'],
  [false, ['b3', 'b4'], null, /must play in one of 2 cells/, 'any other move loses'],
])('words a mustplay: pie rule %s, %j', (swap, mustplay, winner, summary, legend) => {
  const position = playMoves(hex, hex.start({ size: '5', swap }), 'c3');
  expect(describeKnowledge({ mustplay, winner }, position, PLAYERS)).toMatch(summary);
  expect(labelMustplay({ mustplay, winner }, position)).toMatch(legend);
});
