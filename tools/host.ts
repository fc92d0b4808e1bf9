import { readFile } from 'node:fs/promises';
import type { Host } from '../src/game/engine.js';
import { fileCache } from '../src/worker/platform/node-cache.js';

/** Runs an engine in the tool's own thread, with the user's endgame tables. */
export const toolHost: Host = { loadAsset: (url) => readFile(url), cache: fileCache() };
