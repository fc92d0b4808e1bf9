import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { serve } from '../serve.js';
import { fileCache } from './node-cache.js';
import { endpointOf, spawnWorker } from './node.js';

serve(
  endpointOf(parentPort!),
  { loadAsset: (url) => readFile(url), cache: fileCache() },
  spawnWorker,
);
