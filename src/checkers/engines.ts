import type { Host } from '../game/engine.js';
import { Core } from '../wasm/core.js';
import { Analyser } from './engine/analyser.js';
import { runPerft, type Counter } from './engine/perft.js';
import { perft } from './engine/plain/perft.js';
import { PlainSearcher } from './engine/plain/search.js';
import type { Searcher } from './engine/searcher.js';
import { WasmSearcher, type CoreExports } from './engine/wasm-searcher.js';
import { loadWeights } from './engine/weights.js';
import { Tables } from './tables/tables.js';
import { tableTasks, type TableTasks } from './tables/tasks.js';
import type { CheckersTasks } from './tasks.js';

export { checkers as game } from './game.js';

function tasksOf(searcher: Searcher, counter: Counter): CheckersTasks {
  const analyser = new Analyser(searcher);
  return {
    analyse: (request, job) => analyser.analyse(request, job),
    perft: (request, job) => runPerft(counter, request, job),
  };
}

export const engines = {
  async wasm(host: Host): Promise<CheckersTasks & TableTasks> {
    const [core, weights] = await Promise.all([
      Core.load<CoreExports>(host, new URL('./core.wasm', import.meta.url)),
      loadWeights(host),
    ]);
    const tables = new Tables(core, host.cache);
    const searcher = new WasmSearcher(core, weights, tables);
    return { ...tasksOf(searcher, core.exports.perft), ...tableTasks(tables) };
  },

  async ts(host: Host): Promise<CheckersTasks> {
    return tasksOf(new PlainSearcher(await loadWeights(host)), perft);
  },
};
