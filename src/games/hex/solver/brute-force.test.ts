// HEX_POSITIONS=2000 turns this quick sample into the full check; HEX_EMPTY=14 makes it deeper.
import { describe, expect, test } from 'vitest';
import { opponentOf } from '../../../game/game.js';
import { createControl } from '../../../runtime/task-control.js';
import { seededRandom } from '../../../base/random.js';
import { testHost } from '../../../testing/host.js';
import { engines } from '../engines.js';
import { cellsWith } from '../rules/board.js';
import { hex } from '../rules/game.js';
import { BLACK, cellIndex, EMPTY, WHITE } from '../rules/position.js';
import {
  bruteForce,
  deadCells,
  nearlyFullPosition,
  randomPosition,
  show,
} from './testing/brute-force.js';

const COUNT = Number(process.env.HEX_POSITIONS ?? 120);
const MAX_EMPTY = Number(process.env.HEX_EMPTY ?? 11);
const COLOURS = { first: 'black', second: 'white' };
const STONES = { black: BLACK, white: WHITE };

function* sample(seed) {
  const random = seededRandom(seed);
  for (let index = 0; index < COUNT; index++) {
    // Every sixth needs the core of two or three vectors.
    const position = (index % 6 ? randomPosition : nearlyFullPosition)(random, MAX_EMPTY);
    yield { position, winnerOf: bruteForce(position), label: show(position) };
  }
}

function withStones(position, moves, colour) {
  const cells = [...position.cells];
  for (const move of moves) cells[cellIndex(position.columns, move)] = STONES[colour];
  return { ...position, cells };
}

describe.each([
  { build: 'release', seed: 1 },
  { build: 'checked', seed: 2 },
])('against a brute force, the $build build', ({ build, seed }) => {
  const tasks = engines.wasm(testHost({ checked: build === 'checked' }));
  const timeout = COUNT * 600;

  test('finds the winner, a winning move and all of them', { timeout }, async () => {
    for (const { position, winnerOf, label } of sample(seed)) {
      const mover = COLOURS[position.toMove];
      const moves = hex.legalMoves(position);
      const winningMoves = moves.filter((move) => winnerOf(hex.play(position, move)) === mover);

      const solution = await tasks.solve({ position, all: true, memoryMb: 4 }, createControl());
      expect(solution, label).toMatchObject({ winner: winnerOf(position), winningMoves });
      const allowed = [winningMoves, moves, [null]].find((list) => list.length > 0);
      expect(allowed, label).toContain(solution.bestMove);
    }
  });

  test('makes only true claims about a position', { timeout }, async () => {
    for (const { position, winnerOf, label } of sample(seed + 10)) {
      const knowledge = await tasks.knowledge({ position }, createControl());
      const mover = COLOURS[position.toMove];
      const wins = (move) => winnerOf(hex.play(position, move)) === mover;
      const empty = cellsWith(position, EMPTY);

      expect([null, winnerOf(position)], label).toContain(knowledge.winner);
      const outside = empty.filter((move) => knowledge.mustplay?.includes(move) === false);
      expect(outside.filter(wins), label).toEqual([]);
      for (const { cell, by } of knowledge.dominated) {
        expect(wins(by) || !wins(cell), `${label}: ${cell} by ${by}`).toBe(true);
      }

      expect(deadCells(position), label).toEqual(expect.arrayContaining(knowledge.dead));
      for (const toMove of [position.toMove, opponentOf(position.toMove)]) {
        const before = { ...position, toMove };
        for (const colour of ['black', 'white']) {
          const filled = withStones(
            before,
            [...knowledge.dead, ...knowledge.deadOnceFilled, ...knowledge.captured[colour]],
            colour,
          );
          expect(winnerOf(filled), label).toBe(winnerOf(before));
        }
      }

      // A connection of the edges must win when the opponent has every cell outside its carrier.
      for (const { colour, from, to, carrier, key } of knowledge.connections) {
        if (!['north south', 'west east'].includes(`${from} ${to}`)) continue;
        const [opponent, toMove] = colour === 'black' ? ['white', 'second'] : ['black', 'first'];
        const rest = empty.filter((move) => !carrier.includes(move));
        const worst = withStones(withStones(position, rest, opponent), key ? [key] : [], colour);
        expect(winnerOf({ ...worst, toMove }), label).toBe(colour);
      }
    }
  });
});
