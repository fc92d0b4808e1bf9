import { describe, expect, it } from 'vitest';
import { playMoves } from '../../game/game.js';
import { createControl } from '../../runtime/task-control.js';
import { pickOne, seededRandom } from '../../base/random.js';
import { compareValues, valueOfMove } from '../../game/solved.js';
import { BOARDS } from './rules/board.js';
import { engines } from './engines.js';
import { tictactoe as game } from './rules/game.js';

const analyse = (position, control = createControl()) =>
  engines.ts().analyse({ position, lines: 27 }, control);

/** Plain minimax on the rules alone. It records every position, and the games through it. */
function explore(position, known = new Map()) {
  const key = `${position.x} ${position.o}`;
  if (known.has(key)) return known.get(key);
  const below = game.legalMoves(position).map((move) => explore(game.play(position, move), known));
  const ending = game.outcome(position)?.winner ? ['loss', 0] : ['draw', null];
  const values = below.map(({ value }) => valueOfMove(value)).sort(compareValues);
  const value = values[0] ?? { result: ending[0], plies: ending[1] };
  const games = below.reduce((sum, next) => sum + next.games, 0) || 1;
  known.set(key, { position, value, games });
  return known.get(key);
}

function expectLinesToHold(position, { lines }) {
  for (const { pv, proven } of lines) {
    const { winner } = game.outcome(playMoves(game, position, pv));
    const result = winner === null ? 'draw' : winner === game.toMove(position) ? 'win' : 'loss';
    expect(proven).toEqual({ result, plies: winner && pv.length });
  }
}

describe('3×3', () => {
  const known = new Map();
  const { value, games } = explore(game.start(), known);

  it('is a draw, with 5,478 positions and 255,168 games', () => {
    expect([value.result, known.size, games]).toEqual(['draw', 5478, 255_168]);
  });

  it('is solved exactly in every position', async () => {
    for (const [index, { position, value }] of [...known.values()].entries()) {
      const analysis = await analyse(position);
      expect(analysis.proven).toEqual(value);
      if (index % 10 === 0) expectLinesToHold(position, analysis);
    }
  });
});

it('prefers, among equal moves, the centre to a corner and a corner to a side', async () => {
  const { lines } = await analyse(game.start());
  expect(lines.map(({ move }) => move).join(' ')).toBe('b2 a1 c1 a3 c3 b1 a2 c2 b3');
});

describe('3×3×3', () => {
  const start = game.start({ size: '3x3x3' });

  it('has 49 lines, and X wins by taking the centre', async () => {
    expect(new Set(BOARDS['3x3x3'].lines).size).toBe(49);
    const analysis = await analyse(start);
    expect(analysis).toMatchObject({ bestMove: '2b2', proven: { result: 'win', plies: 7 } });
    expectLinesToHold(start, analysis);
  });

  it('agrees with plain minimax late in random games', async () => {
    const random = seededRandom(1);
    for (let found = 0; found < 10;) {
      let position = start;
      for (let ply = 0; ply < 17 && !game.outcome(position); ply++) {
        position = game.play(position, pickOne(game.legalMoves(position), random));
      }
      if (game.outcome(position)) continue;
      found++;
      for (const { move, proven } of (await analyse(position)).lines) {
        expect(proven).toEqual(valueOfMove(explore(game.play(position, move)).value));
      }
    }
  });

  it('names a move when it is stopped at once', async () => {
    const { bestMove, proven } = await analyse(start, createControl({ isStopped: () => true }));
    expect([bestMove, proven]).toEqual(['2b2', null]);
  });
});

it.each([
  ['xx./.../...', 'X moves first'],
  ['xxx/oo./o..', 'after three in a row'],
  ['x./...', '9 or 27'],
])('refuses the position %s', (text, cause) => {
  expect(() => game.parsePosition(text)).toThrow(cause);
});

it.each([
  ['b2 B2', 'b2 is taken'],
  ['d1', 'they run from a1 to c3'],
  ['a1 a2 b1 b2 c1 c2', 'the game is over'],
])('refuses the moves %s', (moves, cause) => {
  expect(() => playMoves(game, game.start(), moves)).toThrow(cause);
});
