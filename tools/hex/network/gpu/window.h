// The newest samples, which players add to and the learner draws from.
#pragma once
#include <atomic>
#include <deque>
#include <mutex>

#include "../native/random.h"
#include "../native/samples.h"

/** A sample that keeps its game alive. */
struct Kept : Sample {
  std::shared_ptr<const Game> game;
};

class Window {
  size_t size;
  std::mutex lock;
  std::deque<Kept> samples;

 public:
  std::atomic<long> added = 0;

  explicit Window(size_t size) : size(size) {}

  void add(Game played) {
    const auto game = std::make_shared<const Game>(std::move(played));
    std::vector<Sample> more;
    addSamples(*game, more);
    const std::lock_guard guard(lock);
    for (const Sample& sample : more) samples.push_back({sample, game});
    while (samples.size() > size) samples.pop_front();
    added += more.size();
  }

  std::vector<Kept> draw(size_t count, Random& random) {
    std::vector<Kept> drawn;
    const std::lock_guard guard(lock);
    while (drawn.size() < count) drawn.push_back(random.pick(samples));
    return drawn;
  }
};
