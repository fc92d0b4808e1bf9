// The file of the evaluation and the policy.
// Its weights are in the order of assembly/gomoku/evaluation/layout.ts.
import type { Host } from '../../../game/engine.js';
import { weightsFile } from '../../../runtime/weights-file.js';

export const WEIGHTS = 68_097;

const VERSION = 1;

export const { parseWeights, formatWeights } = weightsFile('gomoku', 'PLYG', VERSION, WEIGHTS);

export async function loadWeights(host: Host): Promise<Int16Array> {
  return parseWeights(await host.loadAsset(new URL('./weights.bin', import.meta.url)));
}
