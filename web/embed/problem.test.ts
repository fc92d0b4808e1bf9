import { describe, expect, it, vi } from 'vitest';
import { engines } from '../../src/games/tictactoe/engines.js';
import { createControl } from '../../src/runtime/task-control.js';
import { readContent } from './content.js';
import { Referee, taskOf } from './problem.js';

vi.stubGlobal('matchMedia', () => ({ matches: false }));

const noEngine = () => expect.unreachable('the engine was asked');
const perfect = (position) =>
  engines.ts().analyse({ position }, createControl({ sliced: false, isStopped: () => false }));

async function pose(attributes, text) {
  const content = await readContent(attributes, { text, warning: null });
  return taskOf(content, (await content.loadGame()).embedded, attributes);
}

/** What the referee says to each move in turn. */
async function attempt(task, moves, analyse = noEngine) {
  const referee = new Referee(task, analyse);
  const said = [];
  let line = task.start;
  for (const move of moves.split(' ')) {
    const { node, reply, progress, reason } = await referee.rule(line, move);
    if (progress === 'going') line = [...line, node, reply];
    said.push(reason ? `${progress}: ${reason}` : progress);
  }
  return said;
}

describe('a problem with a solution', () => {
  const SGF = '(;GM[11]SZ[5]AB[c3]PL[B](;B[d1];W[c2];B[d2];W[resign])(;B[b4]TE[1])(;B[a1]))';

  it('takes the main line and good variations, and no resignation is asked for', async () => {
    const task = await pose({ game: 'hex' }, SGF);
    expect(await attempt(task, 'a1 e5 d1 d2')).toEqual([
      'wrong: a1 is not the solution.',
      'wrong: e5 is not the solution.',
      'going',
      'solved',
    ]);
    expect(await attempt(task, 'b4')).toEqual(['solved']);
  });

  it('takes any move that wins at once', async () => {
    const task = await pose({ game: 'tictactoe', solution: 'c1' }, 'xx./xoo/.o.');
    expect(await attempt(task, 'a3')).toEqual(['solved']);
  });

  it('gives the solver the side that the record says wins', async () => {
    const task = await pose({ game: 'checkers' }, '[FEN "B:W22:B9"] 9-14 22-18 0-1');
    expect(task).toMatchObject({ solver: 'second', stated: 'win', usesEngine: false });
    expect(task.start.at(-1).move).toBe('9-14');
  });

  it('does not take a played game’s result for the task', async () => {
    const task = await pose({ game: 'checkers', ply: 2 }, '11-15 23-19 8-11 22-17 0-1');
    expect(task).toMatchObject({ solver: 'first', stated: null });
  });

  it('refuses a finished game and an illegal solution', async () => {
    await expect(pose({ game: 'hex' }, '#1,a1')).rejects.toThrow('the game is over here');
    await expect(pose({ game: 'hex', solution: 'b2 a1' }, '#3,a1')).rejects.toThrow(
      'in the solution, move 2',
    );
  });
});

describe('a problem that the engine judges', () => {
  it('is played out to the win', async () => {
    const task = await pose({ game: 'tictactoe', moves: 'b2 b1' }, '');
    expect(await attempt(task, 'b3 a1', perfect)).toEqual(['wrong: b3 only draws.', 'going']);
    const fork = await pose({ game: 'tictactoe' }, 'xo./.x./..o');
    const referee = new Referee(fork, perfect);
    const { node, reply } = await referee.rule(fork.start, 'a3');
    const last = await referee.rule([...fork.start, node, reply], await referee.hint(reply));
    expect(last.progress).toBe('solved');
  });

  it('is solved by a draw where no more can be had', async () => {
    const task = await pose({ game: 'tictactoe' }, 'xox/xo./ox.');
    expect(await attempt(task, 'c2', perfect)).toEqual(['solved']);
    const threat = await pose({ game: 'tictactoe' }, 'xx./.o./...');
    expect(await attempt(threat, 'a3 c1', perfect)).toEqual(['wrong: a3 loses.', 'going']);
  });

  it('takes another win than the solution’s, only if asked to', async () => {
    const problem = { game: 'tictactoe', moves: 'b2 b1', solution: 'a1' };
    expect(await attempt(await pose(problem, ''), 'c1')).toEqual([
      'wrong: c1 is not the solution.',
    ]);
    const judged = await pose({ ...problem, engine: true }, '');
    expect(await attempt(judged, 'c1', perfect)).toEqual(['going']);
  });

  it('says so if every move loses', async () => {
    const task = await pose({ game: 'tictactoe' }, 'xo./.x./x.o');
    expect(await attempt(task, 'c1', perfect)).toEqual([
      'failed: Every move loses: the problem has no solution.',
    ]);
  });
});
