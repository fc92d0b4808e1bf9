// A convolution of a plane, forwards or on the way back.
#pragma once
#include "parameters.h"
#include "tiles.h"

/** A layer's weights as right tiles: [output block][tap][input block][half]. */
struct Kernel {
  int inputs, outputs, taps;
  std::vector<Pairs> tiles;

  /** `reversed` is for the way back: inputs and outputs are exchanged, and taps opposite. */
  void pack(const Parameters& parameters, const Layer& layer, bool reversed) {
    inputs = reversed ? layer.outputs : layer.inputs;
    outputs = reversed ? layer.inputs : layer.outputs;
    taps = layer.taps;
    tiles.resize(outputs * taps * inputs * BLOCK);
    Pairs* tile = tiles.data();
    for (int output = 0; output < outputs; output++) {
      for (int tap = 0; tap < taps; tap++) {
        const int opposite = tap ? (tap + 2) % 6 + 1 : 0;
        for (int half = 0; half < 2 * inputs; half++, tile += WIDTH) {
          const int input = half / 2;
          for (int row = 0; row < WIDTH; row++) {
            if (reversed) {
              const int first = (opposite * outputs + output) * BLOCK + half % 2 * WIDTH;
              const Floats* from = parameters.rowOf(layer.weights, first + row) + 2 * input;
              tile[row] = pairUp(from[0], from[1]);
            } else {
              const int first = (tap * inputs + input) * BLOCK;
              const Floats* from =
                  parameters.rowOf(layer.weights, first + row) + 2 * output + half % 2;
              tile[row] = pairUp(from[0], from[WIDTH * layer.weights.pitch]);
            }
          }
          if (reversed) transpose(tile);
        }
      }
    }
  }
};

/**
 * For each block of outputs, calls `finisherOf(block)(point, lows, highs)` with the sums of every
 * point from `grid.first` to `grid.end`. Points are finished while the next are multiplied.
 */
inline void convolve(const Grid& grid, const Plane& input, const Kernel& kernel, const Taps& taps,
                     const Floats* biases, auto finisherOf) {
  const int steps = kernel.taps * kernel.inputs, perStep = (BLOCK + steps - 1) / steps;
  const int end = grid.end;
  const Pairs* sources[TAPS * MAX_BLOCKS];
  for (int step = 0; step < steps; step++) {
    sources[step] = input[step % kernel.inputs] + taps[step / kernel.inputs];
  }
  Floats results[2 * BLOCK];
  for (int block = 0; block < kernel.outputs; block++) {
    const auto finish = finisherOf(block);
    const Pairs* weights = &kernel.tiles[block * steps * BLOCK];
    int finished = grid.first;
    const Floats* result = results;
    const auto finishUpTo = [&](int point) {
      for (; finished < point; finished++, result += 2) finish(finished, result[0], result[1]);
    };
    const auto multiply = [&](auto sums, int point) {
      sums.load(biases + 2 * block, 0);
      for (int step = 0; step < steps; step++) {
        sums.add(sources[step] + point, weights + step * BLOCK, weights + step * BLOCK + WIDTH);
        finishUpTo(std::min(point, finished + perStep));
      }
      sums.store(results, 2);
      result = results;
    };
    for (int point = grid.first; point < end; point += BLOCK) {
      if (point + WIDTH < end)
        multiply(Sums<2>(), point);
      else
        multiply(Sums<1>(), point);
    }
    finishUpTo(end);
  }
}
