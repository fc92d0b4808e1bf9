// Makes a network wider or deeper without changing its answers, so nothing has to be learnt again.
#pragma once
#include "parameters.h"

/** A new layer passes its input on, and a new channel is heard by none of the old ones. */
inline Parameters grow(const Parameters& old, int channels, const std::string& plan,
                       Random& random) {
  /** The size of a new channel's first weights. */
  constexpr float SPREAD = 0.05;
  Parameters grown(channels, plan);
  /** A matrix's rows are `fixed` ones, and then some runs of a row for each input. */
  const auto copy = [&](const Matrix& from, const Matrix& to, int fixed, int added) {
    for (int row = 0; row < from.rows; row++) {
      const int run = std::max(row - fixed, 0) / old.channels;
      std::copy_n(old.rowOf(from, row), from.pitch, grown.rowOf(to, row + run * added));
    }
  };
  auto ancestor = old.layers.begin();
  for (const Layer& layer : grown.layers) {
    const bool carriesOn = layer.taps == ancestor->taps &&
                           layer.readsBridges == ancestor->readsBridges &&
                           layer.pools >= ancestor->pools;
    for (int row = 0; layer.taps > 1 && row < layer.weights.rows; row++) {
      float* weights = entriesOf(grown.rowOf(layer.weights, row));
      const float spread = ancestor == old.layers.begin() ? 4 * SPREAD : SPREAD;
      for (int column = old.channels; column < channels; column++) {
        weights[column] = spread * (2 * random.fraction() - 1);
      }
      if (row < layer.inputs * BLOCK && (!carriesOn || row >= old.channels)) weights[row]++;
    }
    if (!carriesOn) continue;
    const int added = (layer.inputs - ancestor->inputs) * BLOCK;
    copy(ancestor->weights, layer.weights, 0, added);
    copy(ancestor->biases, layer.biases, FIRST_SUM, added);
    ancestor++;
  }
  if (ancestor != old.layers.end()) {
    throw std::runtime_error("the plan " + plan + " must hold " + old.plan + ", in that order");
  }
  copy(old.hidden, grown.hidden, FIRST_SUM, channels - old.channels);
  copy(old.value, grown.value, 0, 0);
  return grown;
}
