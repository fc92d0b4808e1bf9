// What the network learns from: the positions of a game, each with its targets.
#pragma once
#include <algorithm>
#include <cmath>

#include "files.h"
#include "grid.h"

/** A position as it was searched. Win rates are for the side to move. */
struct Turn {
  Position position;
  /** A probability a cell. Empty if the search was a plain one, or found every move lost. */
  std::vector<float> policy;
  /** Of the best move, and of the one that was played. */
  float best, played;
};
/** The last turn is not one to learn from: it shows how the game ended. */
using Game = std::vector<Turn>;

inline void writeGames(const Path& path, const std::vector<Game>& games) {
  Writer file;
  for (const Game& game : games) {
    file.write<uint16_t>(game.size());
    for (const Turn& turn : game) {
      file.write(turn.position), file.write(turn.best), file.write(turn.played);
      file.write<uint16_t>(turn.policy.size());
      file.write(turn.policy.data(), turn.policy.size());
    }
  }
  file.save(path);
}

inline std::vector<Game> readGames(const Path& path) {
  std::vector<Game> games;
  for (Reader file(path); !file.done();) {
    for (Turn& turn : games.emplace_back(file.read<uint16_t>())) {
      turn.position = file.read<Position>(), turn.best = file.read<float>(),
      turn.played = file.read<float>();
      turn.policy.resize(file.read<uint16_t>());
      file.read(turn.policy.data(), turn.policy.size());
    }
  }
  return games;
}

struct Sample {
  const Turn *turn, *last;
  /** The win rate of the side to move. */
  float value;

  /** The next turn's policy. */
  const std::vector<float>& reply() const {
    static const std::vector<float> NONE;
    return turn == last ? NONE : turn[1].policy;
  }

  /** 1 if the side to move holds the cell at the end, 0 if the other does, and else a half. */
  float ownerOf(int cell) const {
    const Stone stone = last->position.cells[cell];
    return stone ? stone == turn->position.mover : 0.5f;
  }
};

/** A search's mean takes in the moves that it only tried, so the leader wins more often than it
 * says. */
inline float chanceOf(float mean) {
  constexpr float ODDS_POWER = 1.27;
  const float rate = std::clamp(mean, 0.0f, 1.0f);
  const float wins = std::pow(rate, ODDS_POWER), losses = std::pow(1 - rate, ODDS_POWER);
  return wins / (wins + losses);
}

/**
 * A value's target is what the search found, corrected by how the game went on: TD(λ). Only the
 * surprise after a move counts, so one that was played to explore is not held against its position.
 */
inline void addSamples(const Game& game, std::vector<Sample>& samples) {
  /** A surprise fades from a target over this many plies for each cell of the board's side. */
  constexpr float HORIZON = 1;
  /**
   * So much of a surprise never fades. Without it, a small error repeats itself from horizon to
   * horizon, and a stone that only pays late in a long game is thought worthless. Much more
   * makes the values noisy, and seems to weaken play on large boards.
   */
  constexpr float LASTING_SHARE = 0.25;
  /** Of the positions that teach no move, one in so many is kept: neighbours tell much the same. */
  constexpr int THINNING = 3;
  const float lambda = 1 - 1 / (HORIZON * game.back().position.columns);
  const Turn& end = game.back();
  float fading = chanceOf(end.best), lasting = fading;
  for (int ply = game.size() - 2; ply >= 0; ply--) {
    const Turn& turn = game[ply];
    const float best = chanceOf(turn.best), played = chanceOf(turn.played);
    fading = std::clamp(best + lambda * (1 - fading - played), 0.0f, 1.0f);
    lasting = best + (1 - lasting - played);
    const float value = std::clamp(std::lerp(fading, lasting, LASTING_SHARE), 0.0f, 1.0f);
    if (!turn.policy.empty() || ply % THINNING == 0) samples.push_back({&turn, &end, value});
  }
}
