// The engine's search (assembly/hex/player/puct.ts), without connections or transpositions. It has
// only a few simulations below each move, so it explores less, and takes their plain mean.
#pragma once
#include <functional>
#include <memory>

#include "losses.h"

struct Node {
  /** The move that leads here. */
  int cell = -1;
  int visits = 0;
  /** The win rate of the side to move. */
  float mean = 0;
  /** Empty if the side to move has lost. */
  std::vector<float> priors;
  std::vector<std::unique_ptr<Node>> children;

  std::unique_ptr<Node>& childAt(int move) {
    for (auto& child : children) {
      if (child->cell == move) return child;
    }
    children.push_back(std::make_unique<Node>());
    children.back()->cell = move;
    return children.back();
  }
};

/** Whether the side that moved last has joined its edges. */
inline bool isOver(const Position& position) {
  const int columns = position.columns, rows = position.rows;
  const Stone winner = position.mover == BLACK ? WHITE : BLACK;
  auto cells = position.cells;
  const auto crosses = [&](auto& self, int x, int y) -> bool {
    if (x < 0 || y < 0 || x >= columns || y >= rows || cells[y * columns + x] != winner)
      return false;
    cells[y * columns + x] = EMPTY;
    return (winner == BLACK ? y == rows - 1 : x == columns - 1) || self(self, x + 1, y) ||
           self(self, x, y + 1) || self(self, x - 1, y + 1) || self(self, x - 1, y) ||
           self(self, x, y - 1) || self(self, x + 1, y - 1);
  };
  for (int start = 0; start < MAX_SIDE; start++) {
    if (winner == BLACK ? crosses(crosses, start, 0) : crosses(crosses, 0, start)) return true;
  }
  return false;
}

/** Writes a logit for each cell, and returns the log odds of the side to move. */
using Look = std::function<float(const Position&, float* logits)>;

class Searcher {
  static constexpr float EXPLORATION = 0.8, FIRST_PLAY_PENALTY = 0.1, LEAST_SPREAD = 0.15;
  /** The network is surer than it is right. Flatter priors let an overlooked move come back. */
  static constexpr float PRIOR_POWER = 0.75;
  Look look;

  static int choose(const Node& node) {
    const float spread =
        std::max(2 * std::sqrt(std::max(node.mean * (1 - node.mean), 0.0f)), LEAST_SPREAD);
    const float untried = node.mean - FIRST_PLAY_PENALTY * spread;
    const float bonus = EXPLORATION * spread * std::sqrt(float(node.visits));
    const int count = node.priors.size();
    float scores[MAX_CELLS];
    for (int cell = 0; cell < count; cell++) {
      scores[cell] = node.priors[cell] > 0 ? untried + bonus * node.priors[cell] : -1;
    }
    for (const auto& child : node.children) {
      scores[child->cell] =
          1 - child->mean + bonus * node.priors[child->cell] / (child->visits + 1);
    }
    return std::max_element(scores, scores + count) - scores;
  }

  float evaluate(Node& node, const Position& position) {
    if (isOver(position)) return 0;
    node.priors.resize(position.cellCount());
    const float logOdds = look(position, node.priors.data());
    softmax(position, PRIOR_POWER, node.priors.data());
    return sigmoid(logOdds);
  }

 public:
  Random& random;

  Searcher(Look look, Random& random) : look(std::move(look)), random(random) {}

  /** One walk down from `node`, which stands for `position`. Returns the win rate that it found. */
  float simulate(Node& node, const Position& position) {
    float value;
    if (node.priors.empty()) {
      value = evaluate(node, position);
    } else {
      const int cell = choose(node);
      value = 1 - simulate(*node.childAt(cell), position.with(cell));
    }
    node.mean += (value - node.mean) / ++node.visits;
    return value;
  }
};
