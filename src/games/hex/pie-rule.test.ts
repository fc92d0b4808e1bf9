// Every claim of the engine while a swap is open, against a brute force that plays the swap.
import { expect, test } from 'vitest';
import { createControl } from '../../runtime/task-control.js';
import { testHost } from '../../testing/host.js';
import { engines } from './engines.js';
import { hex } from './rules/game.js';
import { bruteForce, show, winningMovesUnderPieRule } from './solver/testing/brute-force.js';

const tasks = engines.wasm(testHost({ checked: true }));
const run = (task, request) => tasks[task]({ memoryMb: 4, ...request }, createControl());

test.each(['1', '1x3', '3x1', '2', '2x3', '4x2', '3', '3x4'])('on %s', async (size) => {
  const empty = hex.start({ size, swap: true });
  const winnerOf = bruteForce(empty);
  const starts = [empty, { ...empty, toMove: 'second' }];
  const openings = starts.flatMap((at) => hex.legalMoves(at).map((move) => hex.play(at, move)));

  for (const position of [...starts, ...openings].filter((at) => !hex.outcome(at))) {
    const label = show(position);
    const winningMoves = winningMovesUnderPieRule(position, winnerOf);
    const wins = (move) => winningMoves.includes(move);
    const won = winningMoves.length > 0;
    const winner = won === (position.toMove === 'first') ? 'black' : 'white';

    const solution = await run('solve', { position, all: true });
    expect(solution, label).toMatchObject({ winner, winningMoves });
    expect(wins(solution.bestMove), label).toBe(won);

    const { mustplay, dominated, ...knowledge } = await run('knowledge', { position });
    expect([null, winner], label).toContain(knowledge.winner);
    expect(mustplay ?? winningMoves, label).toEqual(expect.arrayContaining(winningMoves));
    expect(
      dominated.filter(({ cell, by }) => wins(cell) && !wins(by)),
      label,
    ).toEqual([]);

    const { proven, bestMove, moves } = await run('analyse', { position, nodes: 100 });
    if (proven) expect([proven.result === 'win', wins(bestMove)], label).toEqual([won, won]);
    for (const { move, proven: result } of moves.filter((each) => each.proven)) {
      expect(result, `${label}: ${move}`).toBe(wins(move) ? 'win' : 'loss');
    }
  }
});
