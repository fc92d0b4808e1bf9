// Muon for the convolutions and for what reads a summary, and Adam for plain biases and the heads.
//
// Muon steps along the orthogonal matrix nearest to the momentum, so that rare directions of the
// gradient learn as fast as common ones. It needs fewer samples than Adam, and samples are dear.
#pragma once
#include <span>

#include "parameters.h"

/** A matrix, row by row. */
using Rows = std::vector<Floats>;

/** `left`, or its transpose, times `right`, whose rows have `pitch` vectors. */
inline Rows multiply(const Rows& left, bool transposed, const Rows& right, int pitch) {
  constexpr int AT_ONCE = 8;
  const int length = right.size() / pitch, rows = left.size() * WIDTH / length;
  const int rowStep = transposed ? 1 : length, innerStep = transposed ? rows : 1;
  Rows product(rows * pitch);
  for (int first = 0; first < rows; first += AT_ONCE) {
    for (int column = 0; column < pitch; column += 2) {
      Floats sums[AT_ONCE][2] = {};
      for (int inner = 0; inner < length; inner++) {
        const Floats* factors = &right[inner * pitch + column];
        for (int row = 0; row < AT_ONCE; row++) {
          const float entry = entriesOf(left.data())[(first + row) * rowStep + inner * innerStep];
          sums[row][0] += entry * factors[0], sums[row][1] += entry * factors[1];
        }
      }
      for (int row = 0; row < AT_ONCE; row++)
        std::copy_n(sums[row], 2, &product[(first + row) * pitch + column]);
    }
  }
  return product;
}

/** Brings a tall matrix's singular values near 1. The iteration runs on the small Gram matrix. */
inline Rows orthogonalise(const Rows& matrix, int pitch) {
  using namespace descent;
  const auto times = [&](const Rows& left, const Rows& right) {
    return multiply(left, false, right, pitch);
  };
  const auto addToDiagonal = [&](Rows& square, float amount) {
    for (int at = 0; at < pitch * WIDTH; at++) entriesOf(&square[at * pitch])[at] += amount;
  };
  Floats squares = {1e-20};
  for (const Floats& entries : matrix) squares += entries * entries;
  Rows gram = multiply(matrix, true, matrix, pitch), whitening(gram.size());
  for (Floats& entries : gram) entries /= totalOf(squares);
  addToDiagonal(whitening, 1 / std::sqrt(totalOf(squares)));
  for (int iteration = 0; iteration < ITERATIONS; iteration++) {
    Rows factor = times(gram, gram);
    for (size_t at = 0; at < gram.size(); at++)
      factor[at] = QUINTIC * factor[at] + CUBIC * gram[at];
    addToDiagonal(factor, LINEAR);
    whitening = times(whitening, factor);
    if (iteration + 1 < ITERATIONS) gram = times(times(factor, gram), factor);
  }
  return times(matrix, whitening);
}

struct Optimiser {
  long steps = 0;
  std::vector<Floats> momentum, squares;

  explicit Optimiser(const Parameters& parameters)
      : momentum(parameters.values.size()), squares(momentum) {}

  /** One step down `slopes`, at `pace` times the full learning rates. */
  void descend(Parameters& parameters, const std::vector<Floats>& slopes, float pace) {
    using namespace descent;
    std::vector<Floats>& values = parameters.values;
    const float debiasing = 1 / (1 - std::pow(SQUARES_MOMENTUM, ++steps));
    for (size_t at = 0; at < values.size(); at++)
      momentum[at] += (1 - MOMENTUM) * (slopes[at] - momentum[at]);
    const auto adam = [&](const Matrix& matrix, float rate) {
      for (int at = matrix.start; at < matrix.start + matrix.size(); at++) {
        squares[at] += (1 - SQUARES_MOMENTUM) * (slopes[at] * slopes[at] - squares[at]);
        const Floats scales = rootsOf(squares[at] * debiasing + 1e-12f);
        values[at] -= pace * rate * (momentum[at] / scales + WEIGHT_DECAY * values[at]);
      }
    };
    const auto muon = [&](const Matrix& matrix) {
      // `multiply` takes eight rows at a time.
      Rows ahead((matrix.rows + 7) / 8 * 8 * matrix.pitch);
      for (int at = 0; at < matrix.size(); at++) {
        ahead[at] =
            MOMENTUM * momentum[matrix.start + at] + (1 - MOMENTUM) * slopes[matrix.start + at];
      }
      const Rows directions = orthogonalise(ahead, matrix.pitch);
      for (int at = 0; at < matrix.size(); at++) {
        Floats& value = values[matrix.start + at];
        value -= pace * MUON_RATE * (directions[at] + WEIGHT_DECAY * value);
      }
    };
    const Layer& heads = parameters.layers.back();
    for (const Layer& layer : parameters.layers) {
      if (&layer == &heads) break;
      muon(layer.weights);
      layer.pools ? muon(layer.biases) : adam(layer.biases, ADAM_RATE);
    }
    muon(parameters.hidden);
    adam(heads.weights, ADAM_RATE), adam(heads.biases, SUMMARY_RATE);
    adam(parameters.value, ADAM_RATE);
    // What the file cannot hold must not be relied on.
    for (float& weight : std::span(entriesOf(values.data()), WIDTH * values.size())) {
      weight = std::clamp(weight, -WEIGHT_LIMIT, WEIGHT_LIMIT);
    }
  }
};
