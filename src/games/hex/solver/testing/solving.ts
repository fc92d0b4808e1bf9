import { playMoves } from '../../../../game/game.js';
import { createControl } from '../../../../runtime/task-control.js';
import { testHost } from '../../../../testing/host.js';
import { engines } from '../../engines.js';
import { hex } from '../../rules/game.js';

export function positionAfter(size, moves = '', swap = false) {
  return playMoves(hex, hex.start({ size: String(size), swap }), moves);
}

/** The solver's tasks in the test's own thread, each with a plain task unless one is given. */
export function testSolver(options) {
  const tasks = engines.wasm(testHost(options));
  return {
    solve: (position, request = {}, control = createControl()) =>
      tasks.solve({ position, ...request }, control),
    connect: (position, request) =>
      tasks.connect({ position, memoryMb: 4, ...request }, createControl()),
    knowledge: (position) => tasks.knowledge({ position }, createControl()),
  };
}
