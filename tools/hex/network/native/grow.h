// Makes a network deeper or wider without changing its answers, so nothing has to be learnt again.
#pragma once
#include "parameters.h"

/** A new layer passes its input on. */
inline Parameters deepen(const Parameters& old, const std::string& plan) {
  Parameters deeper(old.channels, plan);
  const auto copy = [&](const Matrix& from, const Matrix& to) {
    std::copy_n(old.rowOf(from, 0), from.size(), deeper.rowOf(to, 0));
  };
  auto ancestor = old.layers.begin();
  for (const Layer& layer : deeper.layers) {
    if (layer.taps == ancestor->taps && layer.readsBridges == ancestor->readsBridges &&
        layer.pools >= ancestor->pools) {
      copy(ancestor->weights, layer.weights), copy(ancestor->biases, layer.biases);
      ancestor++;
    } else {
      for (int at = 0; at < old.channels; at++) entriesOf(deeper.rowOf(layer.weights, at))[at] = 1;
    }
  }
  if (ancestor != old.layers.end()) {
    throw std::runtime_error("the plan " + plan + " must hold " + old.plan + ", in that order");
  }
  copy(old.hidden, deeper.hidden), copy(old.value, deeper.value);
  return deeper;
}

/**
 * A new channel is the twin of an old one, and takes over a random share of each weight that reads
 * it. So it is of use at once, and the two learn different things (Chen et al. 2016).
 */
inline Parameters widen(const Parameters& old, int channels, Random& random) {
  Parameters wider(channels, old.plan);
  /** A matrix's rows are `fixed` ones, and then some runs of a row for each input. */
  const auto spread = [&](const Matrix& from, const Matrix& to, int fixed) {
    const int inputs = to.rows > from.rows ? channels : old.channels;
    for (int row = 0; row < to.rows; row++) {
      const int run = std::max(row - fixed, 0) / inputs, input = std::max(row - fixed, 0) % inputs;
      const int twinRow = row - input + input % old.channels;
      const float* source = entriesOf(old.rowOf(from, twinRow - run * (inputs - old.channels)));
      float *own = entriesOf(wider.rowOf(to, row)), *twin = entriesOf(wider.rowOf(to, twinRow));
      for (int column = 0; column < to.pitch * WIDTH; column++) {
        own[column] = source[column % (from.pitch * WIDTH)];
        if (own == twin) continue;
        const float share = (4 * random.fraction() - 1) * old.channels / channels;
        own[column] = std::nearbyint(share * own[column] * WEIGHT_ONE) / WEIGHT_ONE;
        twin[column] -= own[column];
      }
    }
  };
  for (size_t at = 0; at < old.layers.size(); at++) {
    spread(old.layers[at].weights, wider.layers[at].weights, 0);
    spread(old.layers[at].biases, wider.layers[at].biases, FIRST_SUM);
  }
  spread(old.hidden, wider.hidden, FIRST_SUM), spread(old.value, wider.value, 0);
  return wider;
}
