// Backpropagation. Passes come in twos of one size: products take pairs, and each gives half.
#pragma once
#include "sparsity.h"
#include "weight-slopes.h"

/** The slopes of the loss for one pass. */
struct Errors {
  float logOdds;
  Plane heads;
  /** Of a convolution's output before its ReLU. They take these in turn. */
  Plane planes[2];
  Summary summary;
};

class Gradient {
  const Network& network;
  const Parameters& parameters;
  std::vector<Kernel> reversed;
  Sparsity sparsity;

  Floats* slopesOf(const Matrix& matrix, int row) {
    return &slopes[matrix.start + row * matrix.pitch];
  }

  Plane& errorsOf(Errors& errors, int layer) const {
    return layer == network.layerCount() - 1 ? errors.heads : errors.planes[layer % 2];
  }

  /** The way back through `Network::weigh`. */
  void addWeighing(const Summary& summary, const Matrix& matrix, const Floats* errors,
                   Summary& back) {
    for (int row = 0; row < matrix.rows; row++) {
      Floats sums = {};
      for (int column = 0; column < matrix.pitch; column++) {
        slopesOf(matrix, row)[column] += summary[row] * errors[column];
        sums += parameters.rowOf(matrix, row)[column] * errors[column];
      }
      back[row] += totalOf(sums);
    }
  }

  void addValueHead(const Pass& pass, Errors& errors) {
    Floats hidden[HIDDEN / WIDTH];
    for (int at = 0; at < HIDDEN / WIDTH; at++) {
      slopesOf(parameters.value, 0)[at] += errors.logOdds * pass.hidden[at];
      const Floats error = errors.logOdds * parameters.rowOf(parameters.value, 0)[at];
      hidden[at] = pass.hidden[at] > 0 ? error : Floats{} + loss::REVIVAL;
    }
    errors.summary = {};
    addWeighing(pass.summaries.back(), parameters.hidden, hidden, errors.summary);
  }

  void addBiases(const Pass& pass, Errors& errors, int index) {
    const Layer& layer = parameters.layers[index];
    const Plane& own = errorsOf(errors, index);
    Floats sums[2 * MAX_BLOCKS];
    for (int block = 0; block < layer.outputs; block++) {
      Floats lows = {}, highs = {};
      for (const int point : pass.grid->points) {
        lows += lowsOf(own[point][block]), highs += highsOf(own[point][block]);
      }
      sums[2 * block] = lows, sums[2 * block + 1] = highs;
    }
    addWeighing(pass.summaries[index], layer.biases, sums, errors.summary);
  }

  /** From the errors of a layer's output to those of its input. */
  void passBack(Pass& pass, Errors& errors, int index) {
    const Layer& layer = parameters.layers[index];
    const Grid& grid = *pass.grid;
    const size_t bytes = layer.inputs * BLOCK * sizeof(float);
    const int firstMaximum = FIRST_SUM + layer.inputs * BLOCK;
    Floats ofSums[2 * MAX_BLOCKS], ofMaxima[2 * MAX_BLOCKS], maxima[2 * MAX_BLOCKS];
    memcpy(ofSums, &errors.summary[FIRST_SUM], bytes);
    memcpy(ofMaxima, &errors.summary[firstMaximum], bytes);
    memcpy(maxima, &pass.summaries[index][firstMaximum], bytes);
    for (int at = 0; at < 2 * layer.inputs; at++) {
      ofSums[at] *= sumScaleOf(grid), ofMaxima[at] *= MAXIMUM_SCALE, maxima[at] /= MAXIMUM_SCALE;
    }
    const Plane& input = pass.inputOf(index);
    Plane& output = errorsOf(errors, index - 1);
    output.clear(grid, layer.inputs);
    convolve(
        grid, errorsOf(errors, index), reversed[index], layer.tapsOn(grid), ofSums, [&](int block) {
          const Floats* highest = layer.pools ? maxima + 2 * block : nullptr;
          // The first cell to reach a channel's maximum takes its error.
          Floats* unclaimed = ofMaxima + 2 * block;
          return [=, from = input[0] + block, to = output[0] + block, blocks = input.blocks](
                     int point, Floats lows, Floats highs) {
            const auto finish = [&](Floats error, Floats activation, int half) {
              if (highest) {
                const Floats claimed = activation == highest[half] ? unclaimed[half] : Floats{};
                error += claimed, unclaimed[half] -= claimed;
              }
              return activation > 0 ? error : Floats{};
            };
            const Pairs own = from[point * blocks];
            to[point * blocks] =
                pairUp(finish(lows, lowsOf(own), 0), finish(highs, highsOf(own), 1));
          };
        });
    errors.summary = {};
  }

 public:
  /** Laid out like the parameters: the sum over all passes since `begin`. */
  std::vector<Floats> slopes;

  explicit Gradient(const Network& network)
      : network(network),
        parameters(network.parameters),
        reversed(network.layerCount()),
        sparsity(network.layerCount()) {}

  void begin() {
    slopes.assign(parameters.values.size(), Floats{});
    for (int index = 1; index < network.layerCount(); index++) {
      reversed[index].pack(parameters, parameters.layers[index], true);
    }
  }

  /** The passes have been run, and each has its errors of `logOdds` and `heads`. */
  void add(std::span<Pass> passes, std::span<Errors> errors) {
    for (size_t at = 0; at < passes.size(); at++) addValueHead(passes[at], errors[at]);
    for (int index = network.layerCount() - 1; index >= 0; index--) {
      const Layer& layer = parameters.layers[index];
      for (size_t at = 0; at < passes.size(); at += 2) {
        addWeightSlopes(*passes[at].grid, layer,
                        {&passes[at].inputOf(index), &passes[at + 1].inputOf(index)},
                        {&errorsOf(errors[at], index), &errorsOf(errors[at + 1], index)},
                        slopesOf(layer.weights, 0));
        for (const size_t each : {at, at + 1}) {
          addBiases(passes[each], errors[each], index);
          if (index > 0) passBack(passes[each], errors[each], index);
        }
      }
      if (index == 0) break;
      // Sparsity wants the same of every pass, so the first stands for all.
      Plane& first = errorsOf(errors[0], index - 1);
      sparsity.charge(passes[0], index, passes.size(), first);
    }
  }
};
