// The file of the evaluation network.
// Its weights are in the order of assembly/checkers/evaluation/layout.ts.
import type { Host } from '../../../game/engine.js';
import { weightsFile } from '../../../runtime/weights-file.js';

export const SUMS = 256;
export const HIDDEN = 32;
export const FIRST_HEAD = 130 * SUMS;
export const CONTEXT_OFFSET = SUMS * HIDDEN;
export const OUTPUT_OFFSET = CONTEXT_OFFSET + 32 * HIDDEN;
export const HEAD_WEIGHTS = OUTPUT_OFFSET + HIDDEN;
export const WEIGHTS = FIRST_HEAD + 8 * HEAD_WEIGHTS;

const VERSION = 2;

export const { parseWeights, formatWeights } = weightsFile('checkers', 'PLYN', VERSION, WEIGHTS);

export async function loadWeights(host: Host): Promise<Int16Array> {
  return parseWeights(await host.loadAsset(new URL('./weights.bin', import.meta.url)));
}
