import { playMoves } from '../../../game/game.js';
import { createJob } from '../../../game/job.js';
import { testHost } from '../../../testing/host.js';
import { hex } from '../../game.js';
import { createSolverTasks } from '../tasks.js';

export function positionAfter(size, moves = '', swap = false) {
  return playMoves(hex, hex.start({ size: String(size), swap }), moves);
}

/** The solver's tasks in the test's own thread, each with a plain job unless one is given. */
export function testSolver(options) {
  const tasks = createSolverTasks(testHost(options));
  return {
    solve: (position, request = {}, job = createJob()) =>
      tasks.solve({ position, ...request }, job),
    knowledge: (position) => tasks.knowledge({ position }, createJob()),
  };
}
