// The network of assembly/hex/network, in bfloat16.
#pragma once
#include <span>

#include "rough.h"

inline float sumScaleOf(const Grid& grid) {
  return 1 / (SUM_DIVISOR * std::sqrt(float(grid.points.size())));
}

using Summary = std::array<float, FIRST_SUM + 2 * MAX_CHANNELS>;

/** One position on its way through the network. */
struct Pass {
  const Grid* grid = nullptr;
  float playoutLogOdds = 0, logOdds = 0;
  Plane features, heads;
  /** The convolutions take these in turn. Two will do, unless the pass is to be learnt from. */
  std::vector<Plane> planes;
  /** Of each layer's input. */
  std::vector<Summary> summaries;
  Floats hidden[HIDDEN / WIDTH] = {};

  Pass(int layers, int planeCount) : planes(planeCount), summaries(layers, Summary{1}) {}

  void begin(const Position& position, Random& random) {
    grid = &Grid::of(position, random.below(2));
    playoutLogOdds = describe(position, *grid, random, features);
  }

  Plane& inputOf(int layer) { return layer ? planes[(layer - 1) % planes.size()] : features; }
  float logitOf(Head head, int cell) const { return channelOf(*heads[grid->points[cell]], head); }
};

class Network {
  std::vector<Kernel> kernels;
  /** By layer. Where there is one, it stands in for the exact kernel. */
  std::map<int, RoughKernel> rough;

  void summarise(Pass& pass, int index) const {
    const Grid& grid = *pass.grid;
    const int blocks = parameters.layers[index].inputs;
    const Plane& input = pass.inputOf(index);
    float* summary = pass.summaries[index].data();
    summary[1] = pass.playoutLogOdds;
    for (int block = 0; block < blocks; block++) {
      Floats sums[2] = {}, maxima[2] = {};
      for (const int point : grid.points) {
        const Floats lows = lowsOf(input[point][block]), highs = highsOf(input[point][block]);
        sums[0] += lows, maxima[0] = larger(maxima[0], lows);
        sums[1] += highs, maxima[1] = larger(maxima[1], highs);
      }
      for (Floats& each : sums) each *= sumScaleOf(grid);
      for (Floats& each : maxima) each *= MAXIMUM_SCALE;
      memcpy(summary + FIRST_SUM + block * BLOCK, sums, sizeof sums);
      memcpy(summary + FIRST_SUM + (blocks + block) * BLOCK, maxima, sizeof maxima);
    }
  }

  void weigh(const Summary& summary, const Matrix& matrix, Floats* results) const {
    for (int column = 0; column < matrix.pitch; column += 2) {
      Floats lows = {}, highs = {};
      for (int row = 0; row < matrix.rows; row++) {
        const Floats* weights = parameters.rowOf(matrix, row) + column;
        lows += summary[row] * weights[0], highs += summary[row] * weights[1];
      }
      results[column] = lows, results[column + 1] = highs;
    }
  }

  void runLayer(Pass& pass, int index) const {
    const Layer& layer = parameters.layers[index];
    const Grid& grid = *pass.grid;
    const bool isHeads = index == layerCount() - 1;
    if (layer.pools) summarise(pass, index);
    Floats biases[2 * MAX_BLOCKS];
    weigh(pass.summaries[index], layer.biases, biases);
    Plane& output = isHeads ? pass.heads : pass.inputOf(index + 1);
    output.clear(grid, layer.outputs);
    const auto finisherOf = [&](int block) {
      const Floats floor = isHeads ? Floats{} - 1e9f : Floats{};
      return [=, to = output[0] + block, blocks = output.blocks](int point, Floats lows,
                                                                 Floats highs) {
        to[point * blocks] = pairUp(larger(lows, floor), larger(highs, floor));
      };
    };
    const auto convolveBy = [&](const auto& kernel) {
      convolve(grid, pass.inputOf(index), kernel, layer.tapsOn(grid), biases, finisherOf);
    };
    rough.contains(index) ? convolveBy(rough.at(index)) : convolveBy(kernels[index]);
  }

 public:
  Parameters parameters;

  explicit Network(Parameters first) : parameters(std::move(first)) { refresh(); }

  int layerCount() const { return parameters.layers.size(); }

  /** Takes up a change to `parameters`. */
  void refresh() {
    kernels.resize(layerCount());
    for (int index = 0; index < layerCount(); index++) {
      kernels[index].pack(parameters, parameters.layers[index], false);
    }
  }

  /** Trades precision for speed, for good. The features may be negative, so they stay exact. */
  void roughen() {
    for (int index = 1; index < layerCount() - 1; index++) {
      rough.try_emplace(index, parameters, parameters.layers[index]);
    }
  }

  /** Layer by layer, so that one layer's weights stay in the cache for all passes. */
  void run(std::span<Pass> passes) const {
    for (int index = 0; index < layerCount(); index++) {
      for (Pass& pass : passes) runLayer(pass, index);
    }
    for (Pass& pass : passes) {
      weigh(pass.summaries.back(), parameters.hidden, pass.hidden);
      pass.logOdds = pass.playoutLogOdds;
      for (int at = 0; at < HIDDEN / WIDTH; at++) {
        pass.hidden[at] = larger(pass.hidden[at], Floats{});
        pass.logOdds += totalOf(pass.hidden[at] * parameters.rowOf(parameters.value, 0)[at]);
      }
    }
  }
};
