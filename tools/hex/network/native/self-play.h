// One game of the engine against itself.
#pragma once
#include "judge.h"

inline Position drawBoard(Random& random) {
  /** Each side, and its share of the games. */
  constexpr std::pair<uint8_t, int> SHARES[] = {{5, 1},  {6, 1},   {7, 3},  {8, 4},   {9, 8},
                                                {10, 5}, {11, 32}, {12, 4}, {13, 21}, {14, 4},
                                                {15, 3}, {16, 1},  {17, 4}, {18, 1},  {19, 8}};
  constexpr float RECTANGLE_CHANCE = 0.06;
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

/**
 * Openings are the hardest to judge, and a small part of a game on a large board. So most such
 * games are searched only up to the middle game.
 */
inline size_t drawLength(int side, Random& random) {
  constexpr float LARGEST_PLAYED_OUT = 8;
  if (random.fraction() < std::pow(LARGEST_PLAYED_OUT / side, 2)) return MAX_CELLS;
  return side * (1.5f + random.fraction());
}

/**
 * Plays the opening, and returns how many turns to search. Many games are short ones from a
 * single stone: a swap map needs the value of each, and other openings hardly ever stop there.
 */
inline size_t beginGame(Judge& judge, Random& random) {
  constexpr float SINGLE_STONE_CHANCE = 0.35;
  constexpr int SMALLEST_FOR_SINGLE_STONES = 9;
  const int side = judge.position.columns;
  if (side >= SMALLEST_FOR_SINGLE_STONES && random.fraction() < SINGLE_STONE_CHANCE) {
    judge.play(judge.drawMoves(0)[0].cell);
    return side;
  }
  playOpening(judge, random);
  return drawLength(side, random);
}

/** Plays on by the priors alone, which is cheap, until the winner is clear. */
inline Turn finish(Judge& judge, float resignBelow) {
  for (;;) {
    const Node& root = judge.look();
    if (std::min(root.mean, 1 - root.mean) < resignBelow)
      return {judge.position, {}, root.mean, root.mean};
    judge.play(std::ranges::max_element(root.priors) - root.priors.begin());
  }
}

/** `times` multiplies the simulations. */
inline Game playGame(Searcher& searcher, const Position& board, int times) {
  /** Too little to improve on the policy. */
  constexpr Effort GLANCE = {2, 1};
  /** Most moves get a short search, since values are learnt from games, and games are dear. */
  constexpr Effort EFFORTS[] = {{4, 1}, {4, 1}, {4, 1}, {4, 1}, {4, 2}, {8, 1}, {8, 2}};
  /** A game ends when a side's win rate stays below one of these, picked for each game. */
  constexpr float RESIGN_BELOW[] = {0.001, 0.005, 0.02, 0.02, 0.04, 0.04, 0.06, 0.06};
  /** The chance of drawing a move from the policy, in place of the best, after the opening. */
  constexpr float EXPLORING_CHANCE = 0.1;

  Random& random = searcher.random;
  const float resignBelow = random.pick(RESIGN_BELOW);
  Judge judge(searcher, board);
  const size_t length = beginGame(judge, random);
  Game game;
  for (int decided = 0; decided < 2 && game.size() < length && !isOver(judge.position);) {
    const bool glances = random.below(2);
    const auto [candidates, simulations] = glances ? GLANCE : random.pick(EFFORTS);
    auto [policy, best, drawn] = judge.judge({candidates, simulations * times});
    const bool explores = game.size() * 3 < board.columns || random.fraction() < EXPLORING_CHANCE;
    const Candidate& played = explores ? drawn : best;
    if (glances || best.winRate == 0) policy.clear();
    game.push_back({judge.position, policy, best.winRate, played.winRate});
    decided = std::min(best.winRate, 1 - best.winRate) < resignBelow ? decided + 1 : 0;
    judge.play(played.cell);
  }
  game.push_back(finish(judge, resignBelow));
  return game;
}
