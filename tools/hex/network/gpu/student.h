// Fits the network to samples, on the GPU.
#pragma once
#include <utility>

#include "../native/losses.h"
#include "model.h"
#include "packing.h"
#include "window.h"

class Student {
  Stream stream{true};
  Parameters parameters;
  int layers = parameters.layers.size();
  Buffer<Sheet> values = upload(parameters, stream), averaged = upload(parameters, stream);
  /** The slopes, the momentum and the squares. */
  Buffer<Sheet> sheets = onDevice<Sheet>(3 * layers, stream);
  Buffer<Activity> activity = onDevice<Activity>(layers, stream);
  LoadedModel learning{parameters, stream}, playing{parameters, stream};
  Buffer<Trace> traces;
  Buffer<Tile> tiles;
  /** The GPU works on one while the other is written. */
  Buffer<Lesson> lessons, nextLessons;
  /** Of `lessons`. */
  std::vector<Place> places;
  Losses totals;
  int steps = 0, counted = 0;

  static void setTargets(const Sample& sample, const Place& place, Targets& targets) {
    const std::vector<float>&policy = sample.turn->policy, &reply = sample.reply();
    targets.values[place.board] = sample.value;
    targets.weights[POLICY][place.board] = !policy.empty();
    targets.weights[REPLY][place.board] = reply.empty() ? 0 : loss::REPLY_WEIGHT;
    place.forEachCell(sample.turn->position, [&](int cell, int at) {
      targets.cells[POLICY][at] = policy.empty() ? 0 : policy[cell];
      targets.cells[REPLY][at] = reply.empty() ? 0 : reply[cell];
      targets.cells[OWNER][at] = sample.ownerOf(cell);
    });
  }

  void finishBatch() {
    stream.wait();
    for (const Place& place : std::exchange(places, {})) {
      totals.policy += lessons[place.tile].policyLosses[place.board];
      totals.value += lessons[place.tile].valueLosses[place.board];
      counted++;
    }
  }

 public:
  Student(const Parameters& first, int batch)
      : parameters(first),
        traces(onDevice<Trace>(batch * layers, stream)),
        tiles(onDevice<Tile>(batch, stream)),
        lessons(onHost<Lesson>(batch)),
        nextLessons(onHost<Lesson>(batch)) {}

  Study study() const {
    return {learning.shape,  values.get(),        averaged.get(),        &sheets[0],
            &sheets[layers], &sheets[2 * layers], learning.layers.get(), activity.get(),
            traces.get(),    tiles.get()};
  }

  /** The running average. It changes under its users, by too little in a step to matter. */
  Model player() const { return playing.view(); }

  /** Sets the GPU to work out a batch's slopes. */
  void consider(const std::vector<Kept>& samples, Random& random) {
    std::vector<const Position*> positions;
    for (const Sample& sample : samples) positions.push_back(&sample.turn->position);
    const Packing packing(positions, random, [&](int at) -> Tile& { return nextLessons[at].tile; });
    for (size_t at = 0; at < samples.size(); at++) {
      setTargets(samples[at], packing.places[at], nextLessons[packing.places[at].tile].targets);
    }
    finishBatch();
    std::swap(lessons, nextLessons);
    places = packing.places;
    addSlopes(stream, study(), lessons.get(), packing.tiles);
  }

  /** After `consider`, at `pace` times the full learning rates. */
  void step(float pace) {
    steps++;
    descend(stream, study(), steps, pace * std::min(steps / descent::WARMING_STEPS, 1.0f));
    pack(stream, playing.shape, averaged.get(), playing.layers.get());
  }

  /** The means since the last call. */
  Losses takeLosses() {
    finishBatch();
    const int count = std::max(std::exchange(counted, 0), 1);
    const Losses sums = std::exchange(totals, {});
    return {sums.policy / count, sums.value / count};
  }

  /** The share of cells on which a pair of channels is not zero. The engine's time grows with it.
   */
  float activeShare() {
    std::vector<Activity> all(layers);
    stream.copy(all.data(), activity.get(), layers);
    float total = 0;
    for (const Activity& layer : all) {
      for (const float share : layer.means[silence::ACTIVE]) total += share;
    }
    return total / (PAIRS * (layers - 1));
  }

  /** One of the study's arrays. */
  Parameters read(const Sheet* from) {
    download(from, parameters, stream);
    return parameters;
  }
};
