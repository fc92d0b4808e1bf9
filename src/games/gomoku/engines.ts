import type { Host } from '../../game/engine.js';
import { analyse, solve } from './engine/analyse.js';
import { Searcher } from './engine/wasm/searcher.js';
import { loadWeights } from './engine/weights.js';
import { REQUESTS, type GomokuTasks } from './tasks.js';

export { gomoku as game } from './rules/game.js';

export const requests = { wasm: REQUESTS };

export const engines = {
  async wasm(host: Host): Promise<GomokuTasks> {
    const searcher = await Searcher.load(host, await loadWeights(host));
    return {
      analyse: (request, control) => analyse(searcher, request, control),
      solve: (request, control) => solve(searcher, request, control),
    };
  },
};
