import type { Host } from '../../game/engine.js';
import { createRingsEngine } from './engine/engine.js';
import { plainFills } from './engine/plain/plain-fills.js';
import { REQUESTS, type RingsEngine } from './tasks.js';
import { WasmFills } from './engine/wasm/wasm-fills.js';

export { rings as game } from './rules/game.js';

export const engines = {
  wasm: async (host: Host): Promise<RingsEngine> => createRingsEngine(await WasmFills.load(host)),
  ts: (): RingsEngine => createRingsEngine(plainFills),
};
export const requests = { wasm: REQUESTS, ts: REQUESTS };
