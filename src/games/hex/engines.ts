// The two Hex engines.
import type { Host } from '../../game/engine.js';
import { vectorsFor } from './engine/wasm/cores.js';
import { PlainTree } from './engine/plain/plain-tree.js';
import { analyse } from './engine/analyse.js';
import { runPlayouts } from './engine/playouts.js';
import { WasmTree } from './engine/wasm/wasm-tree.js';
import type { HexPosition } from './rules/position.js';
import { createSolverTasks } from './solver/tasks.js';
import { REQUESTS, SOLVER_REQUESTS, type HexSolverTasks, type HexTasks } from './tasks.js';

export { hex as game } from './rules/game.js';

const NETWORK = new URL('./engine/wasm/network.bin', import.meta.url);

function createWasmEngine(host: Host): HexTasks & HexSolverTasks {
  /** One core at a time, so that the memory of the others is let go. */
  let loaded: { vectors: number; tree: WasmTree } | undefined;

  async function treeFor(position: HexPosition): Promise<WasmTree> {
    const vectors = vectorsFor(position);
    if (loaded?.vectors !== vectors) {
      const [tree, weights] = await Promise.all([
        WasmTree.load(host, vectors),
        host.loadAsset(NETWORK),
      ]);
      tree.setWeights(weights);
      loaded?.tree.close();
      loaded = { vectors, tree };
    }
    return loaded.tree;
  }

  return {
    ...createSolverTasks(host),
    async analyse(request, control) {
      const tree = await treeFor(request.position);
      await tree.prepareThreads(request.threads ?? 1);
      return analyse(tree, request, control);
    },
    playouts: async (request, control) =>
      runPlayouts(await treeFor(request.position), request, control),
  };
}

function createPlainEngine(): HexTasks {
  const tree = new PlainTree();
  return {
    analyse: (request, control) =>
      analyse(tree, { ...request, knowledge: false, threads: 1 }, control),
    playouts: (request, control) => runPlayouts(tree, request, control),
  };
}

export const engines = { wasm: createWasmEngine, ts: createPlainEngine };
export const requests = { wasm: { ...REQUESTS, ...SOLVER_REQUESTS }, ts: REQUESTS };
