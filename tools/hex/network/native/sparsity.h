// The engine skips each pair of channels that is zero, so a network that is mostly silent is fast.
//
// A pair's *activity* is the square of its mean length over its mean square (Hoyer's measure). That
// grows with how often it is not zero, and making it smaller all round does not help.
#pragma once
#include "network.h"

class Sparsity {
  /** The loss in nats is this times the mean square of how far each activity is from its aim. */
  static constexpr float CHARGE = 1;
  /** An aim of zero would silence new channels for good, before they have learnt to be of use. */
  static constexpr float AIM = 0.12;
  /** The means follow about so many calls. */
  static constexpr float MEMORY = 64;
  struct Means {
    Floats length, square;
  };
  /** [layer][block] */
  std::vector<std::array<Means, MAX_BLOCKS>> means;

 public:
  explicit Sparsity(int layers) : means(layers) {}

  /** Adds the slopes of the charge for a layer's input to its `errors`, as for so many `passes`. */
  void charge(Pass& pass, int index, int passes, Plane& errors) {
    const float cells = pass.grid->points.size();
    const float weight = 4 * CHARGE * passes / (cells * errors.blocks * WIDTH * (means.size() - 1));
    for (int block = 0; block < errors.blocks; block++) {
      Means &running = means[index][block], sums = {};
      const Floats ratios = running.length / (running.square + 1e-4f);
      const Floats pulls = weight * (running.length * ratios - AIM) * ratios;
      for (const int point : pass.grid->points) {
        const Pairs input = pass.inputOf(index)[point][block];
        const Floats lows = lowsOf(input), highs = highsOf(input);
        const Floats squares = lows * lows + highs * highs, lengths = rootsOf(squares + 1e-8f);
        sums.length += lengths, sums.square += squares;
        const Floats factors = pulls * (1 / lengths - ratios);
        Pairs& error = errors[point][block];
        error = pairUp(lowsOf(error) + factors * lows, highsOf(error) + factors * highs);
      }
      running.length += (sums.length / cells - running.length) / MEMORY;
      running.square += (sums.square / cells - running.square) / MEMORY;
    }
  }
};
