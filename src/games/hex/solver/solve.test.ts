import { describe, expect, test } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { hex } from '../rules/game.js';
import { positionAfter, testSolver } from './testing/solving.js';

const { solve } = testSolver();
const checked = testSolver({ checked: true });
const withoutTime = (solution) => ({ ...solution, ms: 0 });

describe('rectangles', () => {
  // Whoever has the shorter way wins, even moving second.
  test.each([
    ['6x5', 'pass', 'black'],
    ['5x6', '', 'white'],
    ['19x2', 'pass', 'black'],
    ['2x19', '', 'white'],
    ['19x1', 'pass', 'black'],
    ['1x19', '', 'white'],
  ])('%s after "%s" is won by %s', async (size, moves, winner) => {
    expect(await checked.solve(positionAfter(size, moves))).toMatchObject({ winner });
  });
});

describe('the pie rule', () => {
  test('a winning first stone is swapped', async () => {
    expect(await solve(positionAfter(4, 'c2', true), { all: true })).toMatchObject({
      winner: 'white',
      bestMove: 'swap-pieces',
      winningMoves: ['swap-pieces'],
    });
  });

  test('a losing first stone is answered, and not swapped', async () => {
    const plain = await solve(positionAfter(4, 'a1'), { all: true });
    const pie = await solve(positionAfter(4, 'a1', true), { all: true });
    expect(pie).toMatchObject({ winner: 'white', winningMoves: plain.winningMoves });
    expect(pie.decided['swap-pieces']).toBe('loss');
  });

  test('on a rectangle the swap is of sides', async () => {
    const solution = await solve(positionAfter('4x3', 'a1', true));
    expect(solution).toMatchObject({ winner: 'white', bestMove: 'swap-sides' });
  });

  test('the second player wins the empty board, unless one stone ends the game', async () => {
    const large = await solve(positionAfter(19, '', true), { all: true });
    expect(large).toMatchObject({ winner: 'white', winningMoves: [] });
    const flat = await solve(positionAfter('2x1', '', true), { all: true });
    expect(flat).toMatchObject({ winner: 'black', winningMoves: ['a1', 'b1'] });
  });
});

test('a finished game has a winner and no move', async () => {
  for (const [moves, winner] of [
    ['a1 b1 a2', 'black'],
    ['resign', 'white'],
  ]) {
    const solution = await solve(positionAfter(2, moves), { all: true });
    expect(solution).toMatchObject({ winner, bestMove: null, winningMoves: [], nodes: 0 });
  }
});

test('a lost position offers a move that leaves few winning replies', async () => {
  const position = positionAfter(5, 'b2');
  const { winner, bestMove } = await solve(position);
  const replies = {};
  for (const move of hex.legalMoves(position)) {
    replies[move] = (await solve(hex.play(position, move), { all: true })).winningMoves.length;
  }
  const sorted = Object.values(replies).sort((a, b) => a - b);
  expect(winner).toBe('black');
  expect(replies[bestMove]).toBeLessThan(sorted[sorted.length / 2]);
});

describe('limits', () => {
  test.each([{ nodes: 7 }, { timeMs: 0 }, { depth: 2 }])('%o leaves it unknown', async (limit) => {
    const solution = await solve(positionAfter(9), { ...limit, all: true });
    expect(solution).toMatchObject({ winner: null, bestMove: null, winningMoves: null });
    expect(solution.nodes).toBeLessThanOrEqual(limit.nodes ?? 100);
  });

  test('a list that is cut short is null, and what is decided is right', async () => {
    const complete = await solve(positionAfter(6, 'd1 b4'), { all: true });
    const nodes = Math.floor(complete.nodes * 0.8);
    const partial = await solve(positionAfter(6, 'd1 b4'), { all: true, nodes });
    expect(partial).toMatchObject({ winner: 'black', winningMoves: null, nodes });
    expect(Object.keys(partial.decided).length).toBeGreaterThan(2);
    expect(complete.decided).toMatchObject(partial.decided);
  });

  test('progress is reported, and a stop ends the search', async () => {
    const reports = [];
    const control = createControl({
      onProgress: (progress) => reports.push(progress),
      isStopped: () => reports.length >= 2,
    });
    expect(await solve(positionAfter(11), {}, control)).toMatchObject({ winner: null });
    expect(reports[1].nodes).toBeGreaterThan(reports[0].nodes);
  });

  test.each([13, 19])('size %i stays in bounds in the least memory', async (size) => {
    const solution = await checked.solve(positionAfter(size, 'c3 j10'), { nodes: 25, memoryMb: 1 });
    expect(solution).toMatchObject({ winner: null, nodes: 25 });
  });
});

test('it gets there when it is interrupted after every node', async () => {
  const control = { ...createControl(), interrupted: () => true };
  expect(await solve(positionAfter(6, 'a2'), {}, control)).toMatchObject({ winner: 'white' });
});

test('it goes on when its table is full', async () => {
  const solution = await solve(positionAfter(7, 'b2'), { memoryMb: 1 });
  expect(solution.winner).toBe('white');
  expect(solution.nodes).toBeGreaterThan(4500); // The least table has room for fewer.
});

test('an answer does not depend on what was solved before', async () => {
  const position = positionAfter(6, 'f1');
  const fresh = await testSolver().solve(position);
  const used = testSolver();
  for (const other of [positionAfter('9x4'), positionAfter(6, 'f1 c4'), position]) {
    await used.solve(other, { nodes: 200 });
  }
  expect(withoutTime(await used.solve(position))).toEqual(withoutTime(fresh));
});
