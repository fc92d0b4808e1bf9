import type { Host } from '../game/engine.js';
import { createRingsEngine } from './engine.js';
import { plainFills } from './plain-fills.js';
import type { RingsEngine } from './tasks.js';
import { WasmFills } from './wasm-fills.js';

export { rings as game } from './game.js';

export const engines = {
  wasm: async (host: Host): Promise<RingsEngine> => createRingsEngine(await WasmFills.load(host)),
  ts: (): RingsEngine => createRingsEngine(plainFills),
};
