// Improves on the network's policy with few simulations, as in Gumbel AlphaZero (Danihelka et al.
// 2022): a few moves are drawn from the priors, and the better half is searched again and again.
#pragma once
#include <utility>

#include "tree.h"

struct Effort {
  /** A power of two. */
  int candidates;
  /** For each candidate at first. Each halving doubles them. */
  int simulations;
};

struct Candidate {
  int cell;
  /** With Gumbel noise, the move with the highest logit and noise is a draw from the softmax. */
  float logit, noise;
  /** For the side that plays it. */
  float winRate = 0;
  float tilt = 0;
};

struct Judgement {
  std::vector<float> policy;
  /** `drawn` is a move as the improved policy would draw it. */
  Candidate best, drawn;
};

/** Searches the positions of one game. Its tree carries over from each to the next. */
class Judge {
  /** The improved policy is the prior, tilted by this many times the log odds that the search
   * found. */
  static constexpr float TILT = 5;
  /** In choosing what to search on and to play, the priors count for this much beside the values.
   */
  static constexpr float PRIOR_SAY = 0.4;
  Searcher& searcher;
  Node root;

  static float logOddsOf(float winRate) { return std::log((winRate + 0.01f) / (1.01f - winRate)); }

 public:
  Position position;

  Judge(Searcher& searcher, const Position& start) : searcher(searcher), position(start) {}

  const Node& look() {
    if (root.visits == 0) searcher.simulate(root, position);
    return root;
  }

  void play(int cell) {
    root = std::exchange(root.childAt(cell), {});
    position.play(cell);
  }

  /** The win rate of the side that plays on `cell`, after so many more simulations. */
  float tryMove(int cell, int simulations) {
    Node& child = root.childAt(cell);
    while (simulations-- > 0) {
      root.mean += (1 - searcher.simulate(child, position.with(cell)) - root.mean) / ++root.visits;
    }
    return 1 - child.mean;
  }

  /** The empty cells in the order in which the priors to this `power` would draw them. */
  std::vector<Candidate> drawMoves(float power) {
    const std::vector<float>& priors = look().priors;
    std::vector<Candidate> moves;
    for (int cell = 0; cell < position.cellCount(); cell++) {
      if (position.cells[cell]) continue;
      const float noise = -std::log(-std::log(searcher.random.fraction()));
      moves.push_back({cell, power * std::log(priors[cell] + 1e-12f), noise});
    }
    std::ranges::sort(moves, {}, [](const Candidate& move) { return -move.logit - move.noise; });
    return moves;
  }

  /** The most visited move after so many more simulations. It teaches no policy. */
  Candidate search(int simulations) {
    look();
    while (simulations-- > 0) searcher.simulate(root, position);
    const auto merit = [](const Node& child) { return child.visits - child.mean; };
    const Node& best = *std::ranges::max_element(root.children, {}, merit);
    return {best.cell, 0, 0, 1 - best.mean};
  }

  Judgement judge(Effort effort) {
    std::vector<Candidate> moves = drawMoves(1);
    const auto likeliest = std::ranges::max_element(moves, {}, &Candidate::logit);
    std::rotate(moves.begin(), likeliest, likeliest + 1);
    const std::span tried(moves.data(), std::min<size_t>(effort.candidates, moves.size()));
    size_t alive = tried.size();
    do {
      for (Candidate& move : tried.first(alive))
        move.winRate = tryMove(move.cell, effort.simulations);
      // A move is believed to differ from the average one as far as its visits bear that out.
      float average = 0;
      for (const Candidate& move : tried) average += logOddsOf(move.winRate) / tried.size();
      for (Candidate& move : tried) {
        const float visits = root.childAt(move.cell).visits;
        move.tilt = TILT * visits / (visits + 1) * (logOddsOf(move.winRate) - average);
      }
      std::ranges::sort(tried.first(alive), {},
                        [](const Candidate& move) { return -move.tilt - PRIOR_SAY * move.logit; });
      alive = (alive + 1) / 2;
      effort.simulations *= 2;
    } while (alive > 1);

    std::vector<float> policy(position.cellCount());
    float total = 0;
    for (const Candidate& move : moves)
      total += policy[move.cell] = std::exp(move.logit + move.tilt);
    for (float& chance : policy) chance /= total;
    const auto merit = [](const Candidate& move) { return move.logit + move.tilt + move.noise; };
    return {policy, tried[0], std::ranges::max(tried, {}, merit)};
  }
};
