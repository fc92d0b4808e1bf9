// How far each of the network's answers is from its target, in nats, and the slopes of that.
#pragma once
#include "gradient.h"
#include "samples.h"

struct Losses {
  float policy = 0, value = 0;
};

inline float sigmoid(float logOdds) {
  return 1 / (1 + std::exp(-std::clamp(logOdds, -30.0f, 30.0f)));
}

inline float divergence(float target, float predicted) {
  return target * std::log(std::max(target, 1e-6f) / std::max(predicted, 1e-6f));
}

/** Turns logits, times `power`, into a softmax over the empty cells. Returns its log of the total.
 */
inline float softmax(const Position& position, float power, float* chances) {
  const int count = position.cellCount();
  float highest = -1e9f;
  for (int cell = 0; cell < count; cell++) {
    chances[cell] = power * chances[cell] - 1e9f * (position.cells[cell] != EMPTY);
    highest = std::max(highest, chances[cell]);
  }
  float total = 0;
  for (int cell = 0; cell < count; cell++) {
    total += chances[cell] = std::exp(std::max(chances[cell] - highest, -60.0f));
  }
  for (int cell = 0; cell < count; cell++) chances[cell] *= !position.cells[cell] / total;
  return highest + std::log(total);
}

inline float predictMoves(const Pass& pass, Head head, const Position& position, float power,
                          float* chances) {
  for (int cell = 0; cell < position.cellCount(); cell++) chances[cell] = pass.logitOf(head, cell);
  return softmax(position, power, chances);
}

/** Sets the errors of a pass that has been run on `sample`. */
inline Losses compare(const Pass& pass, const Sample& sample, Errors& errors) {
  using namespace loss;
  const Position& position = sample.turn->position;
  const int count = position.cellCount();
  const auto learnChoice = [&](Head head, const std::vector<float>& target, float weight,
                               float* slopes) {
    if (target.empty()) return 0.0f;
    const float pull = ANCHOR * predictMoves(pass, head, position, 1, slopes);
    float loss = 0;
    for (int cell = 0; cell < count; cell++) {
      loss += divergence(target[cell], slopes[cell]);
      slopes[cell] = weight * (slopes[cell] * (1 + pull) - target[cell]);
    }
    return loss;
  };
  float policy[MAX_CELLS] = {}, reply[MAX_CELLS] = {}, owner[MAX_CELLS];
  const float policyLoss = learnChoice(POLICY, sample.turn->policy, 1, policy);
  learnChoice(REPLY, sample.reply(), REPLY_WEIGHT, reply);
  for (int cell = 0; cell < count; cell++) owner[cell] = pass.logitOf(OWNER, cell);
  for (int cell = 0; cell < count; cell++) owner[cell] = sigmoid(owner[cell]);

  errors.heads.clear(*pass.grid, 1);
  for (int cell = 0; cell < count; cell++) {
    const float owned = sample.ownerOf(cell);
    const Floats slopes = {policy[cell], reply[cell], OWNER_WEIGHT * (owner[cell] - owned) / count};
    *errors.heads[pass.grid->points[cell]] = blockOf(slopes);
  }
  const float winRate = sigmoid(pass.logOdds);
  errors.logOdds = VALUE_WEIGHT * (winRate - sample.value);
  return {policyLoss,
          divergence(sample.value, winRate) + divergence(1 - sample.value, 1 - winRate)};
}
