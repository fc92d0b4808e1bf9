// The engine skips each channel that is zero, and the trainer each pair, so a network that is
// mostly silent is fast. A charge on pairs serves the engine as well as one on single channels
// does.
//
// Where a pair is too often active, its faint values are pushed towards zero. Its strong ones are
// pulled up by as much, or it would merely shrink. Outliers get no pull: a measure that rewards
// them, such as Hoyer's, is cheated by rare spikes, beside which the engine
// would round the rest away.
#pragma once
#include "network.h"

class Sparsity {
  /** The means follow about so many calls. */
  static constexpr float MEMORY = 32;
  using Means = std::array<Floats, silence::MEANS>;
  /** [layer][block] */
  std::vector<std::array<Means, MAX_BLOCKS>> means;

 public:
  explicit Sparsity(int layers) : means(layers) {}

  /** Adds the slopes of the charge for a layer's input to its `errors`, as for so many `passes`. */
  void charge(Pass& pass, int index, int passes, Plane& errors) {
    using namespace silence;
    constexpr Floats NONE = {};
    const float cells = pass.grid->points.size();
    const float weight = CHARGE * passes / (cells * errors.blocks * WIDTH * (means.size() - 1));
    for (int block = 0; block < errors.blocks; block++) {
      Means &own = means[index][block], sums = {};
      const Floats typical =
          (own[FAINT] + own[STRONG] + own[OUTLYING] + 1e-3f) / (own[ACTIVE] + 1e-3f);
      const Floats push = own[ACTIVE] > 0 ? weight * (own[ACTIVE] - AIM) / typical : NONE;
      const Floats pull = -push * own[FAINT] / larger(own[STRONG], own[FAINT] / 2 + 1e-6f);
      for (const int point : pass.grid->points) {
        const Pairs input = pass.inputOf(index)[point][block];
        const Floats lows = lowsOf(input), highs = highsOf(input);
        const Floats lengths = rootsOf(lows * lows + highs * highs + 1e-12f);
        const auto faint = lengths<typical, outlying = lengths> OUTLIER * typical;
        sums[ACTIVE] += input != 0 ? NONE + 1 : NONE;
        sums[FAINT] += faint ? lengths : NONE;
        sums[STRONG] += faint | outlying ? NONE : lengths;
        sums[OUTLYING] += outlying ? OUTLIER * typical : NONE;
        const Floats factors = (faint ? push : outlying ? NONE : pull) / lengths;
        Pairs& error = errors[point][block];
        error = pairUp(lowsOf(error) + factors * lows, highsOf(error) + factors * highs);
      }
      for (int mean = 0; mean < MEANS; mean++)
        own[mean] += (sums[mean] / cells - own[mean]) / MEMORY;
    }
  }
};
