// One game of the engine against itself.
#pragma once
#include "starts.h"

/** How a turn is played. */
struct Manner {
  /** The chance of drawing the move from the improved policy, in place of the best. */
  float exploring;
  /** Otherwise, that of improving the policy all the same. A plain search finds a better move. */
  float teaching;
  /** Multiplies the simulations. */
  int times = 1;
  /** Whether the policy is improved from more moves, so that one which it overlooks is found. */
  bool wide = false;
};

inline Manner variedManner(int ply, int side) {
  if (3 * ply < side) return {0.75, 0.3};
  return ply < side ? Manner{0.15, 0.3} : Manner{0.03, 0.15};
}

/** A close game turns on small differences, so it gets more search. */
inline Manner fairManner(int ply, int) {
  constexpr int EXPLORING_PLIES = 3, WIDE_PLIES = 8;
  if (ply < WIDE_PLIES) return {ply < EXPLORING_PLIES ? 0.5f : 0.15f, 1, 1, true};
  return {0.02, 0.2, 2};
}

/** Searches the judge's position, and plays a move. */
inline Turn playTurn(Judge& judge, Manner manner, Random& random) {
  constexpr int PLAIN_SIMULATIONS = 14;
  constexpr Effort EFFORTS[] = {{4, 1}, {4, 1}, {4, 2}, {4, 2}, {8, 1}};
  constexpr Effort WIDE_EFFORTS[] = {{4, 4}, {8, 2}, {8, 2}, {16, 1}};
  const Position position = judge.position;
  const bool explores = random.fraction() < manner.exploring;
  if (!explores && random.fraction() >= manner.teaching) {
    const Candidate best = judge.search(PLAIN_SIMULATIONS * manner.times);
    judge.play(best.cell);
    return {position, {}, best.winRate, best.winRate};
  }
  const auto [candidates, simulations] =
      manner.wide ? random.pick(WIDE_EFFORTS) : random.pick(EFFORTS);
  auto [policy, best, drawn] = judge.judge({candidates, simulations * manner.times});
  const Candidate& played = explores ? drawn : best;
  if (best.winRate == 0) policy.clear();
  judge.play(played.cell);
  return {position, policy, best.winRate, played.winRate};
}

/**
 * Every move is searched, until the winner is clear. Moves by the priors alone are cheaper, but
 * throw leads away so often that the values learn little from the result. `times` multiplies the
 * simulations.
 */
inline Game playGame(Searcher& searcher, const Position& board, int times) {
  constexpr float FAIR_CHANCE = 0.6;
  /** A game ends when a side's win rate stays below one of these, picked for each game. */
  constexpr float RESIGN_BELOW[] = {0.002, 0.015, 0.04, 0.05, 0.05, 0.07, 0.07, 0.07};
  constexpr float FAIR_RESIGN_BELOW[] = {0.03, 0.07, 0.1, 0.1};
  constexpr int PLIES_TO_RESIGN = 3;

  Random& random = searcher.random;
  const bool wantsFair = isLarge(board) && random.fraction() < FAIR_CHANCE;
  const auto fair = wantsFair ? drawFairStart(searcher, board) : std::nullopt;
  const float resignBelow = fair ? random.pick(FAIR_RESIGN_BELOW) : random.pick(RESIGN_BELOW);
  Judge judge(searcher, fair.value_or(board));
  if (!fair) playVariedStart(judge, random);
  Game game;
  for (int decided = 0; decided < PLIES_TO_RESIGN && !isOver(judge.position);) {
    Manner manner = (fair ? fairManner : variedManner)(game.size(), board.columns);
    manner.times *= times;
    game.push_back(playTurn(judge, manner, random));
    const float best = game.back().best;
    decided = std::min(best, 1 - best) < resignBelow ? decided + 1 : 0;
  }
  const float ending = judge.look().mean;
  game.push_back({judge.position, {}, ending, ending});
  return game;
}
