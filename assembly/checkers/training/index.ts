// The module of tools/checkers/train.ts: the engine, with self-play and fitting.
export * from '../index';
export { BATCH, fit } from './fit';
export { PARAMETERS, PARAMETERS_SIZE, dequantise, quantise, randomise } from './parameters';
export { seedRandom } from './random';
export { MOST_SAMPLES_A_GAME, playGame } from './selfplay';
