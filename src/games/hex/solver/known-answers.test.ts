// HEX_KNOWN=all adds the slow ones: every position with its full list, and the openings of 7×7.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verify } from '../certificate/verify.js';
import { distinctOpenings } from '../rules/opening-map.js';
import { positionAfter, testSolver } from './testing/solving.js';

const EVERYTHING = process.env.HEX_KNOWN === 'all';
const timeout = EVERYTHING ? 3_600_000 : undefined;
const read = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));
const { solve } = testSolver();

const openings = read('openings.json').openings.filter(({ size }) => size <= (EVERYTHING ? 7 : 6));
const positions = read('solved.json').positions.filter(
  ({ peerCpuMs }) => EVERYTHING || peerCpuMs < 100,
);

test.each(openings)('the winning first moves of size $size', { timeout }, async (known) => {
  const solution = await solve(positionAfter(known.size), { all: true });
  expect(solution).toMatchObject({ winner: 'black', winningMoves: known.winningMoves });
});

test('each solved position and opening has a certificate that holds', { timeout }, async () => {
  const { size, winningMoves } = openings.at(-1);
  const firstMoves = distinctOpenings({ columns: size, rows: size }).map((move) => ({
    size,
    moves: [move],
    winner: winningMoves.includes(move) ? 'black' : 'white',
  }));
  for (const { size, moves, winner } of EVERYTHING ? [...positions, ...firstMoves] : positions) {
    const { certificate } = await solve(positionAfter(size, moves.join(' ')), {
      certificate: true,
    });
    const { valid, statement } = verify(certificate);
    expect([valid, statement.board.winner], `${size}: ${moves}`).toEqual([true, winner]);
  }
});

test('solved positions from 5×5 to 11×11', { timeout }, async () => {
  expect(positions.length).toBeGreaterThan(40);
  for (const { size, moves, winner, winningMoves } of positions) {
    const label = `${size}: ${moves.join(' ')}`;
    const all = winningMoves !== undefined && (EVERYTHING || size <= 6);
    const solution = await solve(positionAfter(size, moves.join(' ')), { all });
    expect(solution.winner, label).toBe(winner);
    if (winningMoves?.length > 0) expect(winningMoves, label).toContain(solution.bestMove);
    if (all) expect(solution.winningMoves, label).toEqual(winningMoves);
  }
});
