// The engine's search (assembly/hex/player/puct.ts), without connections or transpositions. It has
// only a few simulations below each move, so it explores less, and takes their plain mean.
#pragma once
#include <bit>
#include <functional>

#include "losses.h"

struct Ranked {
  int cell;
  float prior;
};

/** Each prior's last bits give way to its cell, so that the search for the highest is in vectors.
 */
inline Ranked highestOf(std::span<const float> priors) {
  constexpr int CELL_BITS = 511;
  int highest = 0;
  for (int cell = 0; cell < int(priors.size()); cell++) {
    highest = std::max(highest, (std::bit_cast<int>(priors[cell]) | CELL_BITS) - cell);
  }
  return {~highest & CELL_BITS, std::bit_cast<float>(highest & ~CELL_BITS)};
}

struct Node {
  /** The move that leads here, and its prior. */
  int cell = -1;
  float prior = 0;
  int visits = 0;
  /** The win rate of the side to move. */
  float mean = 0;
  /** The likeliest move that has no child. Its prior is 0 if there is none. */
  Ranked untried = {};
  /** Empty if the side to move has lost. */
  std::vector<float> priors = {};
  std::vector<Node> children = {};

  void findUntried() {
    float open[MAX_CELLS];
    std::ranges::copy(priors, open);
    for (const Node& child : children) open[child.cell] = 0;
    untried = highestOf({open, priors.size()});
  }

  /** A new child moves the others in memory. */
  Node& childAt(int move) {
    for (Node& child : children) {
      if (child.cell == move) return child;
    }
    children.push_back({move, priors.empty() ? 0 : priors[move]});
    if (move == untried.cell) findUntried();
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
    const float bonus = EXPLORATION * spread * std::sqrt(float(node.visits));
    auto [best, prior] = node.untried;
    float highest = prior > 0 ? node.mean - FIRST_PLAY_PENALTY * spread + bonus * prior : -1;
    for (const Node& child : node.children) {
      const float score = 1 - child.mean + bonus * child.prior / (child.visits + 1);
      if (score > highest) highest = score, best = child.cell;
    }
    return best;
  }

  float evaluate(Node& node, const Position& position) {
    if (isOver(position)) return 0;
    float priors[MAX_CELLS];
    const float logOdds = look(position, priors);
    softmax(position, PRIOR_POWER, priors);
    node.priors.assign(priors, priors + position.cellCount());
    node.findUntried();
    return sigmoid(logOdds);
  }

  float walk(Node& node, Position& position) {
    float value;
    if (node.priors.empty()) {
      value = evaluate(node, position);
    } else {
      const int cell = choose(node);
      position.play(cell);
      value = 1 - walk(node.childAt(cell), position);
    }
    node.mean += (value - node.mean) / ++node.visits;
    return value;
  }

 public:
  Random& random;

  Searcher(Look look, Random& random) : look(std::move(look)), random(random) {}

  /** One walk down from `node`, which stands for `position`. Returns the win rate that it found. */
  float simulate(Node& node, Position position) { return walk(node, position); }
};
