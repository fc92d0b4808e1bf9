// A quick match between two networks that do not search: each plays its likeliest move.
#pragma once
#include "self-play.h"

/** The index of the searcher that wins. The one at `mover` begins. */
inline int winnerOf(std::span<Searcher> searchers, Position position, int mover) {
  /** A game ends when the side to move gives itself less than this. */
  constexpr float HOPELESS = 0.01;
  for (;; mover = 1 - mover) {
    Node node;
    if (searchers[mover].simulate(node, position) < HOPELESS) return 1 - mover;
    position = position.with(std::ranges::max_element(node.priors) - node.priors.begin());
  }
}

/** The first searcher's points from one opening, which the one at `opener` makes, as either side.
 */
inline int playPair(std::span<Searcher> searchers, const Position& board, int opener) {
  Judge judge(searchers[opener], board);
  playOpening(judge, searchers[opener].random);
  int points = 0;
  for (const int mover : {0, 1}) points += winnerOf(searchers, judge.position, mover) == 0;
  return points;
}
