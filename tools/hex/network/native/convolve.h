// A convolution of a plane, forwards or on the way back.
#pragma once
#include "parameters.h"
#include "products.h"

/** A layer's weights: [output block][input pair][tap][half]. */
struct Kernel {
  int inputs, outputs, taps;
  std::vector<Pairs> weights;
  /** What their 1 is worth. */
  float unit;

  /** `reversed` is for the way back: inputs and outputs are exchanged, and taps opposite. */
  void pack(const Parameters& parameters, const Layer& layer, bool reversed) {
    inputs = reversed ? layer.outputs : layer.inputs;
    outputs = reversed ? layer.inputs : layer.outputs;
    taps = layer.taps;
    weights.resize(outputs * taps * inputs * BLOCK);
    const auto packHalf = [&](int output, int tap, int input, int half, Pairs* to) {
      Pairs square[WIDTH];
      for (int row = 0; row < WIDTH; row++) {
        if (reversed) {
          const int opposite = tap ? (tap + 2) % 6 + 1 : 0;
          const int first = (opposite * outputs + output) * BLOCK + half * WIDTH;
          const Floats* from = parameters.rowOf(layer.weights, first + row) + 2 * input;
          square[row] = pairUp(from[0], from[1]);
        } else {
          const int first = (tap * inputs + input) * BLOCK;
          const Floats* from = parameters.rowOf(layer.weights, first + row) + 2 * output + half;
          square[row] = pairUp(from[0], from[WIDTH * layer.weights.pitch]);
        }
      }
      if (reversed) transpose(square);
      for (int row = 0; row < WIDTH; row++) to[2 * taps * row + half] = square[row];
    };
    for (int at = 0; at < outputs * taps * inputs; at++) {
      const int tap = at % taps;
      for (const int half : {0, 1}) {
        packHalf(at / taps / inputs, tap, at / taps % inputs, half,
                 &weights[(at - tap) * BLOCK + 2 * tap]);
      }
    }
    unit = toIntegers(weights, weights.data());
  }
};

/** Adds each point's products to the sums of the points that read it. */
template <int TAP_COUNT>
void scatter(const Grid& grid, const Factors& factors, int blocks, const Pairs* weights, float unit,
             const Taps taps, Floats* sums) {
  for (int point = grid.first - grid.stride, last = grid.last + grid.stride; point <= last;
       point++) {
    if (factors.areZero(point * blocks, blocks)) continue;
    factors.addProducts<TAP_COUNT>(
        point * blocks, blocks,
        [&](int tap, size_t pair) { return weights + 2 * TAP_COUNT * pair + 2 * tap; }, unit,
        [&](int tap) { return sums + 2 * (point - taps[tap]); });
  }
}

/** For each block of outputs, calls `finisherOf(block)(point, lows, highs)` with every cell's sums.
 */
inline void convolve(const Grid& grid, const Plane& input, const Kernel& kernel, const Taps& taps,
                     const Floats* biases, auto finisherOf) {
  static Factors factors;
  static Floats sums[2 * MAX_POINTS];
  factors.take(input.values);
  for (int block = 0; block < kernel.outputs; block++) {
    const Floats lows = biases[2 * block], highs = biases[2 * block + 1];
    for (const int point : grid.points) sums[2 * point] = lows, sums[2 * point + 1] = highs;
    const Pairs* weights = &kernel.weights[block * kernel.taps * kernel.inputs * BLOCK];
    (kernel.taps == 1 ? scatter<1> : scatter<TAPS>)(grid, factors, kernel.inputs, weights,
                                                    kernel.unit, taps, sums);
    const auto finish = finisherOf(block);
    for (const int point : grid.points) finish(point, sums[2 * point], sums[2 * point + 1]);
  }
}
