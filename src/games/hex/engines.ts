// The two Hex engines.
import type { Host } from '../../game/engine.js';
import { coreLoader } from './engine/wasm/cores.js';
import { PlainNetwork } from './engine/plain/network.js';
import { PlainTree } from './engine/plain/plain-tree.js';
import { analyse } from './engine/analyse.js';
import { runNetworkTrial } from './engine/network-trial.js';
import { runPlayouts } from './engine/playouts.js';
import { loadBook } from './engine/swap-map.js';
import { trace } from './engine/trace.js';
import { WasmTree } from './engine/wasm/wasm-tree.js';
import { NETWORK } from './engine/wasm/weights.js';
import type { HexPosition } from './rules/position.js';
import { connect } from './solver/connect.js';
import { KnowledgeReader, underRules } from './solver/knowledge.js';
import { solve } from './solver/solve.js';
import { REQUESTS, SOLVER_REQUESTS, TRIAL_REQUESTS } from './tasks.js';
import type { HexSolverTasks, HexTasks, HexTrialTasks } from './tasks.js';

export { hex as game } from './rules/game.js';

function createWasmEngine(host: Host): HexTasks & HexSolverTasks & HexTrialTasks {
  const reader = new KnowledgeReader();
  const coreFor = coreLoader(host, reader.reports);
  let loaded: WasmTree | undefined;

  async function treeFor(position: HexPosition): Promise<WasmTree> {
    const core = await coreFor(position);
    if (!loaded) {
      const weights = await host.loadAsset(NETWORK);
      const tree = new WasmTree(core);
      tree.setWeights(weights);
      loaded = tree;
    }
    return loaded;
  }

  return {
    async analyse(request, control) {
      const tree = await treeFor(request.position);
      await tree.prepareThreads(request.threads ?? 1);
      const book = await loadBook(host, request.position);
      return analyse(tree, request, control, book).finally(() => tree.spare());
    },
    playouts: async (request, control) =>
      runPlayouts(await treeFor(request.position), request, control),
    glance: async ({ position }) => (await treeFor(position)).glance(position),
    async trace(request, control) {
      const tree = await treeFor(request.position);
      return trace(tree, request, control).finally(() => tree.spare());
    },
    solve: async (request, control) =>
      solve(await coreFor(request.position), host.cache, request, control),
    connect: (request, control) => connect(coreFor, request, control),
    knowledge: async ({ position }) =>
      underRules(reader.read(await coreFor(position), position), position),
    network: async (request, control) =>
      (await treeFor(request.position)).withNetwork(request.position, (network) =>
        runNetworkTrial(network, request, control),
      ),
  };
}

function createPlainEngine(host: Host): HexTasks & HexTrialTasks {
  const tree = new PlainTree();
  return {
    analyse: (request, control) =>
      analyse(tree, { ...request, knowledge: false, threads: 1 }, control),
    playouts: (request, control) => runPlayouts(tree, request, control),
    async network(request, control) {
      const network = new PlainNetwork(await host.loadAsset(NETWORK), request.position);
      return runNetworkTrial(network, request, control);
    },
  };
}

export const engines = { wasm: createWasmEngine, ts: createPlainEngine };
export const requests = {
  wasm: { ...REQUESTS, ...SOLVER_REQUESTS, ...TRIAL_REQUESTS },
  ts: { ...REQUESTS, ...TRIAL_REQUESTS },
};
