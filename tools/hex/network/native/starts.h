// Where the games of the engine against itself begin.
#pragma once
#include <optional>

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

/** On a smaller board the first stones all but decide the game. */
inline bool isLarge(const Position& board) { return board.columns >= 9; }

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
inline void playVariedStart(Judge& judge, Random& random) {
  constexpr float SINGLE_STONE_CHANCE = 0.35;
  if (isLarge(judge.position) && random.fraction() < SINGLE_STONE_CHANCE)
    judge.play(judge.drawMoves(0)[0].cell);
  else
    playOpening(judge, random);
}

/**
 * A start such as players reach under the pie rule: a fair stone, a few likely moves, and chances
 * that are still open. Random stones seldom lead there. A lopsided board may have none.
 */
inline std::optional<Position> drawFairStart(Searcher& searcher, const Position& board) {
  constexpr float POWERS[] = {0.7, 1.1, 1.1, 1.1};
  constexpr float LARGEST_LEAD = 0.26;
  constexpr int TRIES = 30;
  Random& random = searcher.random;
  for (int tries = 0; tries < TRIES; tries++) {
    Judge judge(searcher, board);
    const auto isFair = [&] { return std::abs(judge.look().mean - 0.5f) < LARGEST_LEAD; };
    judge.play(random.below(board.cellCount()));
    if (!isFair()) continue;
    for (int moves = std::pow(random.fraction(), 1.3) * board.columns; moves > 0; moves--) {
      judge.play(judge.drawMoves(random.pick(POWERS))[0].cell);
    }
    if (isFair()) return judge.position;
  }
  return {};
}
