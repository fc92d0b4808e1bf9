// The engine skips each pair of channels that is zero, so a network that is mostly silent is fast.
//
// A pair is charged for the square of its mean length over its mean square (Hoyer's measure). That
// grows with how often it is active, and making it smaller all round does not help.
#pragma once
#include "network.h"

class Sparsity {
  /** The loss in nats of a network whose pairs are always active. */
  static constexpr float CHARGE = 0.3;
  /** The means follow about so many calls. */
  static constexpr float MEMORY = 64;
  struct Means {
    Floats length, square;
  };
  /** [layer][vector of channels], with both channels of a pair alike. */
  std::vector<std::array<Means, 2 * MAX_BLOCKS>> means;

  static Floats squaresOf(Floats values) {
    const Floats own = values * values;
    return own +
           __builtin_shufflevector(own, own, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14);
  }

 public:
  explicit Sparsity(int layers) : means(layers) {}

  /** Adds the slopes of the charge for a layer's input to its `errors`, as for so many `passes`. */
  void charge(Pass& pass, int index, int blocks, int passes, Plane& errors) {
    const float cells = pass.grid->points.size();
    const float weight = 2 * CHARGE * passes / (cells * blocks * WIDTH * (means.size() - 1));
    for (int block = 0; block < blocks; block++) {
      Means* running = &means[index][2 * block];
      Means sums[2] = {};
      Floats ratios[2];
      for (const int half : {0, 1})
        ratios[half] = running[half].length / (running[half].square + 1e-4f);
      const auto slopesOf = [&](Floats values, int half) {
        const Floats squares = squaresOf(values), lengths = rootsOf(squares + 1e-8f);
        sums[half].length += lengths, sums[half].square += squares;
        return weight * ratios[half] * values * (1 / lengths - ratios[half]);
      };
      for (const int point : pass.grid->points) {
        const Pairs input = pass.inputOf(index)[block][point];
        Pairs& error = errors[block][point];
        error = pairUp(lowsOf(error) + slopesOf(lowsOf(input), 0),
                       highsOf(error) + slopesOf(highsOf(input), 1));
      }
      for (const int half : {0, 1}) {
        running[half].length += (sums[half].length / cells - running[half].length) / MEMORY;
        running[half].square += (sums[half].square / cells - running[half].square) / MEMORY;
      }
    }
  }
};
