import { expect, test } from 'vitest';
import { positionAfter, testSolver } from './testing/solving.js';

const { knowledge } = testSolver({ checked: true });

test('an empty board has nothing to show', async () => {
  expect(await knowledge(positionAfter(11))).toMatchObject({
    connections: [],
    mustplay: null,
    dead: [],
    captured: { black: [], white: [] },
    winner: null,
  });
});

test.each([11, 13, 19])('a bridge and a third-row template on size %i', async (size) => {
  const { connections } = await knowledge(positionAfter(size, 'f3 pass g4'));
  const between = (from, to) => connections.find((each) => each.from === from && each.to === to);
  expect(between('f3', 'g4')).toMatchObject({ colour: 'black', carrier: ['g3', 'f4'], key: null });
  expect(between('north', 'f3').key).toBeNull();
  expect(between('north', 'f3').carrier).toHaveLength(8);
});

test('a stone on the second row captures the two cells below it', async () => {
  const { captured } = await knowledge(positionAfter(9, 'e2 b5'));
  expect(captured.black.toSorted()).toEqual(['e1', 'f1']);
  expect(captured.white.toSorted()).toEqual(['a5', 'a6']);
});

test('a cell behind a wall is dead', async () => {
  const { dead } = await knowledge(positionAfter(9, 'e4 pass f4 pass f5 pass e6'));
  expect(dead).toEqual(['e5']);
});

test('a cell that is dead only beside captured ones is listed apart', async () => {
  const { dead, deadOnceFilled } = await knowledge(positionAfter(3, 'c2 a2'));
  expect({ dead, deadOnceFilled }).toEqual({ dead: ['a1'], deadOnceFilled: ['a3'] });
});

test('a first-row move is dominated by the one that captures it', async () => {
  const { dominated } = await knowledge(positionAfter(9));
  expect(dominated).toContainEqual({ cell: 'e1', by: expect.stringMatching(/^[de]2$/) });
});

test('a threat leaves a mustplay region that holds the winning replies', async () => {
  const { mustplay, connections, winner } = await knowledge(positionAfter(6, 'd1 b4 c3'));
  const threat = connections.find(({ from, to }) => from === 'north' && to === 'south');
  const { winningMoves } = await testSolver().solve(positionAfter(6, 'd1 b4 c3'), { all: true });
  expect(threat.carrier).toContain(threat.key);
  expect(mustplay).toEqual(expect.arrayContaining(winningMoves));
  expect(mustplay.length).toBeLessThan(20);
  expect(winner).not.toBe('black');
});

test('connections decide the centre of 5×5, but not while it can be swapped', async () => {
  expect(await knowledge(positionAfter(5, 'c3'))).toMatchObject({ winner: 'black', mustplay: [] });
  expect(await knowledge(positionAfter(5, 'c3', true))).toMatchObject({
    winner: null,
    mustplay: ['swap-pieces'],
  });
});

test('no first stone is called as good as another while it can be swapped', async () => {
  expect(await knowledge(positionAfter(9, '', true))).toMatchObject({ dominated: [] });
});
