import { seededRandom } from '../../../src/base/random.js';
import { layoutOf, type Shape } from '../../../src/games/hex/engine/wasm/weights.js';
import type { Parameters } from './parameters.js';

/** A network with every kind of layer, and so few of them that tests are quick. */
export function smallNetwork(): Parameters {
  const shape: Shape = { channels: 24, plan: 'nBb' };
  const random = seededRandom(1);
  const values = Float32Array.from({ length: layoutOf(shape).count }, () => 0.3 * (random() - 0.5));
  return { shape, values };
}
