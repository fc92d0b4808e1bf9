// Real threads, on the bounds-checked cores. HEX_POSITIONS=2000 gives the solver its full check.
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../base/random.js';
import { createControl } from '../../runtime/task-control.js';
import { testHost } from '../../testing/host.js';
import { verify } from './certificate/verify.js';
import { after } from './engine/testing/engines.js';
import { coreLoader, NO_REPORTS } from './engine/wasm/cores.js';
import { engines } from './engines.js';
import { hex } from './rules/game.js';
import { cellName } from './rules/position.js';
import { Solver } from './solver/binding.js';
import {
  bruteForce,
  nearlyFullPosition,
  openPosition,
  show,
} from './solver/testing/brute-force.js';
import { testSolver } from './solver/testing/solving.js';
import { colourOf } from './tasks.js';

const COUNT = Number(process.env.HEX_POSITIONS ?? 40);
const host = testHost({ checked: true, threads: true });
const tasks = engines.wasm(host);
const analyse = (position, options) =>
  tasks.analyse({ position, threads: 3, ...options }, createControl());

test.each([
  [11, { nodes: 1500, knowledge: false }],
  // Long enough for rounds of several, in a table so small that their nodes are dropped under them.
  [7, { nodes: 20_001, knowledge: false }],
  [13, { nodes: 16 }],
  [19, { nodes: 600, knowledge: false }],
])('three threads share the simulations on size %i: %o', async (size, options) => {
  const { nodes, moves } = await analyse(after(size), { memoryMb: 1, ...options });
  expect(nodes).toBe(options.nodes);
  // Threads that find no root yet each spend a simulation on it, and its connections take one more.
  const onRoot = options.knowledge === false ? 3 : 4;
  const visits = moves.reduce((sum, move) => sum + move.visits, 0);
  expect(visits).toBeGreaterThanOrEqual(nodes - onRoot);
  expect(visits).toBeLessThan(nodes);
});

test('their proofs on large boards agree with brute force', async () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 8; trial++) {
    const position = nearlyFullPosition(random, 11);
    const winnerOf = bruteForce(position);
    const mover = position.toMove === 'first' ? 'black' : 'white';
    const resultOf = (at) => (winnerOf(at) === mover ? 'win' : 'loss');
    // With one megabyte there is no solver, so the proofs are the tree's own.
    const { proven, moves } = await analyse(position, { memoryMb: trial % 2 ? 1 : 8 });
    expect(proven.result, show(position)).toBe(resultOf(position));
    for (const { move, proven: result } of moves.filter((each) => each.proven)) {
      expect(result, show(position)).toBe(resultOf(hex.play(position, move)));
    }
  }
});

test('a team of solvers agrees with brute force', { timeout: COUNT * 600 }, async () => {
  const random = seededRandom(2);
  const coreFor = coreLoader(host, NO_REPORTS);
  const poll = createControl();
  for (let trial = 0; trial < COUNT; trial++) {
    const position = openPosition(random, 12);
    const core = await coreFor(position);
    // The task would settle so small a position on one thread.
    const solver = new Solver(core, position, {
      memoryMb: 1,
      helpers: await core.helpers.prepare(2),
    });
    await solver.searchInTeam(position, 1e6, poll);
    const [mover, winnerOf] = [colourOf(position.toMove), bruteForce(position)];
    const wins = winnerOf(position) === mover;
    expect(solver.search(position, 0, poll), show(position)).toBe(wins ? 'win' : 'loss');
    const move = cellName(position.columns, solver.bestCell());
    expect(winnerOf(hex.play(position, move)) === mover, show(position)).toBe(wins);
    solver.free();
  }
});

test(
  'a team finds what one solver finds, and its proof holds',
  { timeout: COUNT * 600 },
  async () => {
    const random = seededRandom(3);
    const alone = testSolver();
    for (let trial = 0; trial < COUNT / 20; trial++) {
      const position = after(
        6,
        shuffled(hex.legalMoves(after(6)), random)
          .slice(0, 2)
          .join(' '),
      );
      const request = { position, threads: 3, memoryMb: 1, certificate: true };
      const { winner, certificate } = await tasks.solve(request, createControl());
      expect(winner, show(position)).toBe((await alone.solve(position)).winner);
      expect(verify(certificate), show(position)).toMatchObject({ valid: true });
    }
  },
);

test('a team stops within a node a thread of its limit', async () => {
  const request = { position: after(9), threads: 3, nodes: 120, memoryMb: 4 };
  const { winner, nodes } = await tasks.solve(request, createControl());
  expect(winner).toBeNull();
  expect([120, 121, 122]).toContain(nodes);
});
