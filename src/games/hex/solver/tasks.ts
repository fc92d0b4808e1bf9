// The tasks that only the WASM engine has. They use a core of their own, and leave the player's
// tree as it is.
import type { Host } from '../../../game/engine.js';
import type { Size } from '../rules/board.js';
import type { HexSolverTasks } from '../tasks.js';
import { Solver } from './binding.js';
import { solve } from './solve.js';

export function createSolverTasks(host: Host): HexSolverTasks {
  let loaded: Solver | undefined;

  async function solverFor(size: Size): Promise<Solver> {
    if (!loaded?.suits(size)) loaded = await Solver.load(host, size);
    return loaded;
  }

  return {
    solve: async (request, control) => solve(await solverFor(request.position), request, control),

    async knowledge({ position }) {
      const solver = await solverFor(position);
      solver.reset(position);
      const knowledge = solver.describe(position);
      // Connections know nothing of a swap or a resignation.
      return position.swap || position.resigned ? { ...knowledge, winner: null } : knowledge;
    },
  };
}
