// The network's weights as floats, and their file: src/games/hex/engine/wasm/weights.ts.
#pragma once
#include <algorithm>
#include <cstring>
#include <string>

#include "files.h"
#include "inputs.h"

constexpr int MAX_CHANNELS = 128, MAX_BLOCKS = MAX_CHANNELS / BLOCK;

/** A row belongs to an input and a column to an output. `start` and `pitch` count `Floats`. */
struct Matrix {
  int start, rows, pitch;
  int size() const { return rows * pitch; }
};

struct Layer {
  /** In blocks of channels, filled up with zeros. */
  int inputs, outputs;
  int taps;
  bool readsBridges, pools;
  /** The rows of `weights` are [tap][input], and those of `biases` a summary, or its first. */
  Matrix weights, biases;

  const Taps& tapsOn(const Grid& grid) const {
    return readsBridges ? grid.bridges : grid.neighbours;
  }
};

struct Parameters {
  int channels;
  std::string plan;
  /** The convolutions, and last the heads. */
  std::vector<Layer> layers;
  /** `value` is one row, of a weight for each hidden unit. */
  Matrix hidden, value;
  std::vector<Floats> values;

  Parameters(int channels, std::string plan) : channels(channels), plan(plan) {
    const auto matrix = [&](int rows, int blocks) {
      const Matrix made = {int(values.size()), rows, 2 * blocks};
      values.resize(values.size() + made.size());
      return made;
    };
    const auto layer = [&](int inputs, int outputs, int taps, char letter) {
      const bool pools = std::isupper(letter);
      layers.push_back({inputs, outputs, taps, std::tolower(letter) == 'b', pools,
                        matrix(taps * inputs * BLOCK, outputs),
                        matrix(pools ? FIRST_SUM + 2 * inputs * BLOCK : 1, outputs)});
    };
    const int blocks = channels / BLOCK;
    for (const char letter : plan) layer(layers.empty() ? 1 : blocks, blocks, TAPS, letter);
    layer(blocks, 1, 1, 'N');
    hidden = matrix(layers.back().biases.rows, HIDDEN / BLOCK);
    value = matrix(1, HIDDEN / BLOCK);
  }

  Floats* rowOf(const Matrix& matrix, int row) {
    return &values[matrix.start + row * matrix.pitch];
  }
  const Floats* rowOf(const Matrix& matrix, int row) const {
    return &values[matrix.start + row * matrix.pitch];
  }

  /** Calls `visit` with each weight that the file holds, in its order. */
  void forEachStored(auto visit) {
    /** The first `fixed` rows stand for no channel. */
    const auto each = [&](const Matrix& matrix, int fixed, int columns, int inputsInBlock = BLOCK) {
      for (int row = 0; row < matrix.rows; row++) {
        if (row % BLOCK >= inputsInBlock) continue;
        float* weights = entriesOf(rowOf(matrix, row < fixed ? row : fixed + slotOf(row - fixed)));
        for (int column = 0; column < columns; column++) visit(weights[slotOf(column)]);
      }
    };
    for (const Layer& layer : layers) {
      const int columns = &layer == &layers.back() ? HEAD_CHANNELS : channels;
      each(layer.weights, 0, columns, &layer == &layers.front() ? FEATURES : BLOCK);
      each(layer.biases, FIRST_SUM, columns);
    }
    each(hidden, FIRST_SUM, HIDDEN);
    each(value, 1, HIDDEN);
  }
};

struct WeightsHeader {
  char magic[4] = {'H', 'E', 'X', 'N'};
  uint32_t version = 2, channels, layers;
  char plan[48] = {};
};

/** train.ts has checked the file. */
inline Parameters readWeights(const Path& path) {
  Reader file(path);
  const auto header = file.read<WeightsHeader>();
  Parameters parameters(header.channels, std::string(header.plan, header.layers));
  parameters.forEachStored([&](float& weight) { weight = file.read<int16_t>() / WEIGHT_ONE; });
  return parameters;
}

inline void writeWeights(const Path& path, Parameters& parameters) {
  WeightsHeader header;
  header.channels = parameters.channels, header.layers = parameters.plan.size();
  parameters.plan.copy(header.plan, sizeof header.plan);
  Writer file;
  file.write(header);
  parameters.forEachStored([&](float weight) {
    file.write<int16_t>(
        std::nearbyint(std::clamp(weight, -WEIGHT_LIMIT, WEIGHT_LIMIT) * WEIGHT_ONE));
  });
  file.save(path);
}
