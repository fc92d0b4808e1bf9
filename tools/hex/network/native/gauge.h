// A quick match between two networks. They search a little, so that their values count too: one
// whose priors have gained can still be the weaker.
#pragma once
#include "starts.h"

/** The index of the searcher that wins. The one at `mover` begins. */
inline int winnerOf(std::span<Searcher> searchers, Position position, int mover) {
  /** A game ends when the side to move gives itself less than this. */
  constexpr float HOPELESS = 0.01;
  constexpr Effort EFFORT = {4, 2};
  for (; !isOver(position); mover = 1 - mover) {
    const Candidate best = Judge(searchers[mover], position).judge(EFFORT).best;
    if (best.winRate < HOPELESS) break;
    position.play(best.cell);
  }
  return 1 - mover;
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
