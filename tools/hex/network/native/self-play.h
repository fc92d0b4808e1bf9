// One game of the engine against itself.
#pragma once
#include "judge.h"

inline Position drawBoard(Random& random) {
  /** Each side, and its share of the games. */
  constexpr std::pair<uint8_t, int> SHARES[] = {{6, 1},  {7, 2},   {8, 2},  {9, 6},
                                                {10, 2}, {11, 46}, {12, 2}, {13, 28},
                                                {14, 2}, {15, 2},  {17, 1}, {19, 5}};
  constexpr float RECTANGLE_CHANCE = 0.03;
  int total = 0;
  uint8_t side = 0;
  for (const auto& [each, share] : SHARES) {
    if (random.below(total += share) < share) side = each;
  }
  const uint8_t shorter = side - (random.fraction() < RECTANGLE_CHANCE);
  return random.below(2) ? Position{side, shorter} : Position{shorter, side};
}

/** Some varied stones, too few to end the game, and mostly one more that evens the chances. */
inline void playOpening(Judge& judge, Random& random) {
  /** An opening's stones are drawn from the priors to one of these powers: 0 is at random. */
  constexpr float POWERS[] = {0, 0.3, 0.6, 1, 1};
  /** Of this many stones, an even opening ends with the fairest. */
  constexpr int BALANCING_TRIES = 12;
  constexpr float UNEVEN_CHANCE = 0.3;
  const int stones =
      std::pow(random.fraction(), 2) * std::min(judge.position.columns, judge.position.rows);
  for (int stone = 0; stone < stones; stone++) {
    judge.play(judge.drawMoves(stone == 0 ? 0 : random.pick(POWERS))[0].cell);
  }
  if (random.fraction() < UNEVEN_CHANCE) return;
  const std::vector<Candidate> likely = judge.drawMoves(0.5);
  std::pair<float, int> fairest = {1, 0};
  for (int tries = 0; tries < BALANCING_TRIES && fairest.first > 0.05; tries++) {
    const int cell = (tries < 3 ? likely[tries] : random.pick(likely)).cell;
    fairest = std::min(fairest, {std::abs(judge.tryMove(cell, 1) - 0.5f), cell});
  }
  judge.play(fairest.second);
}

/** Many games start from one stone: a swap map needs the value of each, and few openings stop
 * there. */
inline void beginGame(Judge& judge, Random& random) {
  constexpr float SINGLE_STONE_CHANCE = 0.35;
  constexpr int SMALLEST_FOR_SINGLE_STONES = 9;
  const bool isLarge = judge.position.columns >= SMALLEST_FOR_SINGLE_STONES;
  if (isLarge && random.fraction() < SINGLE_STONE_CHANCE)
    judge.play(judge.drawMoves(0)[0].cell);
  else
    playOpening(judge, random);
}

/** How a turn is played: each is a chance. */
struct Manner {
  /** Of drawing the move from the improved policy, in place of the best. */
  float exploring;
  /** Otherwise, of improving the policy all the same. A plain search finds a better move. */
  float teaching;
};

inline Manner mannerAt(int ply, int side) {
  if (3 * ply < side) return {0.75, 0.3};
  return ply < side ? Manner{0.15, 0.3} : Manner{0.03, 0.15};
}

/** Searches the judge's position, and plays a move. `times` multiplies the simulations. */
inline Turn playTurn(Judge& judge, Manner manner, int times, Random& random) {
  constexpr int PLAIN_SIMULATIONS = 14;
  constexpr Effort EFFORTS[] = {{4, 1}, {4, 1}, {4, 2}, {4, 2}, {8, 1}};
  const Position position = judge.position;
  const bool explores = random.fraction() < manner.exploring;
  if (!explores && random.fraction() >= manner.teaching) {
    const Candidate best = judge.search(PLAIN_SIMULATIONS * times);
    judge.play(best.cell);
    return {position, {}, best.winRate, best.winRate};
  }
  const auto [candidates, simulations] = random.pick(EFFORTS);
  auto [policy, best, drawn] = judge.judge({candidates, simulations * times});
  const Candidate& played = explores ? drawn : best;
  if (best.winRate == 0) policy.clear();
  judge.play(played.cell);
  return {position, policy, best.winRate, played.winRate};
}

/**
 * Every move is searched, until the winner is clear. Moves by the priors alone are cheaper, but
 * throw leads away so often that the values learn little from the result.
 */
inline Game playGame(Searcher& searcher, const Position& board, int times) {
  /** A game ends when a side's win rate stays below one of these, picked for each game. */
  constexpr float RESIGN_BELOW[] = {0.002, 0.015, 0.04, 0.05, 0.05, 0.07, 0.07, 0.07};
  constexpr int PLIES_TO_RESIGN = 3;

  Random& random = searcher.random;
  const float resignBelow = random.pick(RESIGN_BELOW);
  Judge judge(searcher, board);
  beginGame(judge, random);
  Game game;
  for (int decided = 0; decided < PLIES_TO_RESIGN && !isOver(judge.position);) {
    game.push_back(playTurn(judge, mannerAt(game.size(), board.columns), times, random));
    const float best = game.back().best;
    decided = std::min(best, 1 - best) < resignBelow ? decided + 1 : 0;
  }
  const float ending = judge.look().mean;
  game.push_back({judge.position, {}, ending, ending});
  return game;
}
