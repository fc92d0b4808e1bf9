import type { Host } from '../../game/engine.js';
import { Core } from '../../runtime/core.js';
import { Analyser } from './engine/analyser.js';
import { runPerft, type Counter } from './engine/perft.js';
import { perft } from './engine/plain/perft.js';
import { PlainSearcher } from './engine/plain/search.js';
import type { Searcher } from './engine/searcher.js';
import type { Exports } from './engine/wasm/core.generated.js';
import { WasmSearcher } from './engine/wasm/wasm-searcher.js';
import { TRACE_REQUESTS, type TraceTasks } from './engine/trace/tasks.js';
import { loadWeights } from './engine/weights.js';
import { Graph } from './solver/graph.js';
import { solve } from './solver/solver.js';
import { SOLVER_REQUESTS, type SolverTasks } from './solver/tasks.js';
import { Tables } from './tables/tables.js';
import { TABLE_REQUESTS, tableTasks, type TableTasks } from './tables/tasks.js';
import { PLAIN_REQUESTS, WASM_REQUESTS, type CheckersTasks } from './tasks.js';

export { checkers as game } from './rules/game.js';

const CORE = new URL('./engine/wasm/core.wasm', import.meta.url);
const SCALAR_CORE = new URL('./engine/wasm/core.scalar.wasm', import.meta.url);

export const requests = {
  wasm: { ...WASM_REQUESTS, ...TABLE_REQUESTS, ...SOLVER_REQUESTS, ...TRACE_REQUESTS },
  ts: PLAIN_REQUESTS,
};

function tasksOf(searcher: Searcher, counter: Counter): Omit<CheckersTasks, 'probeTrial'> {
  const analyser = new Analyser(searcher);
  return {
    analyse: (request, control) => analyser.analyse(request, control),
    perft: (request, control) => runPerft(counter, request, control),
  };
}

const loadTrial = (): Promise<typeof import('./tables/trial/trial.js')> =>
  import('./tables/trial/trial.js');

export const engines = {
  async wasm(host: Host): Promise<CheckersTasks & TableTasks & TraceTasks & SolverTasks> {
    const [core, weights] = await Promise.all([
      Core.load<Exports>(host, host.simd === false ? SCALAR_CORE : CORE),
      loadWeights(host),
    ]);
    const tables = new Tables(core, host.cache);
    const searcher = new WasmSearcher(core, weights, tables);
    const graph = new Graph(core, searcher.weights, tables);
    return {
      ...tasksOf(searcher, core.exports.perft),
      ...tableTasks(tables),
      probeTrial: async (request, control) =>
        (await loadTrial()).runProbeTrial('wasm', tables, request, control),
      trace: async (request) => (await import('./engine/trace/trace.js')).trace(weights, request),
      solve: (request, control) => solve(graph, tables, request, control),
    };
  },

  async ts(host: Host): Promise<CheckersTasks> {
    let tables: Tables | undefined;
    return {
      ...tasksOf(new PlainSearcher(await loadWeights(host)), perft),
      async probeTrial(request, control) {
        tables ??= new Tables(await Core.load<Exports>(host, CORE), host.cache);
        return (await loadTrial()).runProbeTrial('ts', tables, request, control);
      },
    };
  },
};
