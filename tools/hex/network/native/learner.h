// Fits the network to samples.
#pragma once
#include "losses.h"
#include "optimiser.h"

constexpr int BATCH = 256;

/** Samples to draw from, two of one size at a time. */
class Pool {
  std::vector<Sample> samples;
  std::map<std::pair<int, int>, std::vector<Sample>> bySize;

  static std::pair<int, int> sizeOf(const Sample& sample) {
    const Position& position = sample.turn->position;
    if (position.mover == BLACK) return {position.columns, position.rows};
    return {position.rows, position.columns};
  }

 public:
  void add(const std::vector<Sample>& more) {
    for (const Sample& sample : more)
      samples.push_back(sample), bySize[sizeOf(sample)].push_back(sample);
  }

  std::array<Sample, 2> drawTwo(Random& random) const {
    const Sample& first = random.pick(samples);
    return {first, random.pick(bySize.at(sizeOf(first)))};
  }
};

class Learner {
  /** So many positions go through each layer together. */
  static constexpr int GROUP = 8;
  std::vector<Pass> passes;
  std::vector<Errors> errors;

 public:
  Network network;
  Gradient gradient;
  Optimiser optimiser;
  Parameters averaged;

  explicit Learner(const Parameters& first)
      : passes(GROUP, Pass(first.layers.size(), first.plan.size())),
        errors(GROUP),
        network(first),
        gradient(network),
        optimiser(first),
        averaged(first) {}

  /** Calls `visit` with each array that a later run needs in order to go on. */
  void forEachKept(auto visit) {
    visit(&optimiser.steps, 1);
    for (auto* kept :
         {&network.parameters.values, &averaged.values, &optimiser.momentum, &optimiser.squares}) {
      visit(kept->data(), kept->size());
    }
  }

  /** Takes one step on a batch drawn from `pool`, and returns its mean losses before the step. */
  Losses learnBatch(const Pool& pool, float pace, Random& random) {
    Losses mean;
    network.refresh();
    gradient.begin();
    for (int done = 0; done < BATCH; done += GROUP) {
      std::vector<Sample> samples;
      while (int(samples.size()) < GROUP) {
        for (const Sample& sample : pool.drawTwo(random)) samples.push_back(sample);
      }
      for (int at = 0; at < GROUP; at++) passes[at].begin(samples[at].turn->position, random);
      network.run(passes);
      for (int at = 0; at < GROUP; at++) {
        const Losses losses = compare(passes[at], samples[at], errors[at]);
        mean.policy += losses.policy / BATCH, mean.value += losses.value / BATCH;
      }
      gradient.add(passes, errors);
    }
    optimiser.descend(network.parameters, gradient.slopes, pace);
    for (size_t at = 0; at < averaged.values.size(); at++) {
      averaged.values[at] +=
          (network.parameters.values[at] - averaged.values[at]) / descent::AVERAGED_STEPS;
    }
    return mean;
  }
};
