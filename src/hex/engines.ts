// The two Hex engines.
import type { Host } from '../game/engine.js';
import { vectorsFor } from './cores.js';
import { PlainTree } from './plain/plain-tree.js';
import { analyse } from './player/analyse.js';
import { runPlayouts } from './player/playouts.js';
import { WasmTree } from './player/wasm-tree.js';
import type { HexPosition } from './position.js';
import { createSolverTasks } from './solver/tasks.js';
import type { HexSolverTasks, HexTasks } from './tasks.js';

export { hex as game } from './game.js';

const NETWORK = new URL('./network.bin', import.meta.url);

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
    async analyse(request, job) {
      const tree = await treeFor(request.position);
      await tree.prepareThreads(request.threads ?? 1);
      return analyse(tree, request, job);
    },
    playouts: async (request, job) => runPlayouts(await treeFor(request.position), request, job),
  };
}

function createPlainEngine(): HexTasks {
  const tree = new PlainTree();
  return {
    analyse: (request, job) => analyse(tree, { ...request, knowledge: false, threads: 1 }, job),
    playouts: (request, job) => runPlayouts(tree, request, job),
  };
}

export const engines = { wasm: createWasmEngine, ts: createPlainEngine };
