// What a file of weights computes, without the rounding of the engine or the trainer.
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../../../src/base/random.js';
import {
  FEATURES,
  layoutOf,
  parseWeights,
  WEIGHT_ONE,
} from '../../../../src/games/hex/engine/wasm/weights.js';

/** The board is a ring of so many cells, round which the taps reach this far. */
const CELLS = 19;
const TAPS = { n: [0, 1, 8, 7, 18, 11, 12], b: [0, 9, 15, 6, 10, 4, 13] };

const relu = (values) => values.map((value) => Math.max(value, 0));

function summaryOf(plane) {
  const channels = plane[0].map((_, channel) => plane.map((cell) => cell[channel]));
  const means = channels.map((values) => values.reduce((sum, value) => sum + value) / CELLS);
  return [1, 0.5, ...means, ...channels.map((values) => Math.max(...values))];
}

/** The log odds and every cell's heads, for seeded features. */
export function unroundedAnswers(path) {
  const { shape, weights } = parseWeights(readFileSync(path));
  const { convolutions, heads, hidden, value } = layoutOf(shape);
  const weigh = (inputs, { start, rows, columns }) =>
    Array.from({ length: columns }, (_, column) => {
      let sum = 0;
      for (let row = 0; row < rows; row++)
        sum += inputs[row] * weights[start + row * columns + column];
      return sum / WEIGHT_ONE;
    });
  const convolve = (plane, layer, taps) => {
    const biases = weigh(summaryOf(plane), layer.biases);
    return plane.map((_, cell) => {
      const inputs = taps.flatMap((tap) => plane[(cell + tap) % CELLS]);
      return weigh(inputs, layer.weights).map((sum, channel) => sum + biases[channel]);
    });
  };

  const random = seededRandom(1);
  let plane = Array.from({ length: CELLS }, () => Array.from({ length: FEATURES }, () => random()));
  convolutions.forEach((layer, at) => {
    plane = convolve(plane, layer, TAPS[shape.plan[at].toLowerCase()]).map(relu);
  });
  return [
    ...weigh(relu(weigh(summaryOf(plane), hidden)), value),
    ...convolve(plane, heads, [0]).flat(),
  ];
}
