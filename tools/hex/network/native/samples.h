// What the network learns from: the positions of a game, each with its targets.
#pragma once
#include <algorithm>

#include "files.h"
#include "grid.h"

/** A position as it was searched. Win rates are for the side to move. */
struct Turn {
  Position position;
  /** A probability a cell. Empty if the search was too short, or found every move lost. */
  std::vector<float> policy;
  /** Of the best move, and of the one that was played. */
  float best, played;
};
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
  /** `last` is where the game was given up or stopped. */
  const Turn *turn, *last;
  /** The win rate of the side to move. */
  float value;
};

/**
 * A value's target is what the search found, corrected by how the game went on: TD(λ). Only the
 * surprise after a move counts, so one that was played to explore is not held against its position.
 */
inline void addSamples(const Game& game, std::vector<Sample>& samples) {
  /** A surprise fades from a target over this many plies for each cell of the board's side. */
  constexpr float HORIZON = 0.7;
  /** Of the positions that teach no move, one in so many is kept: neighbours tell much the same. */
  constexpr int THINNING = 3;
  const float lambda = 1 - 1 / (HORIZON * game.back().position.columns);
  float value = 1 - game.back().played;
  for (int ply = game.size() - 1; ply >= 0; ply--) {
    const Turn& turn = game[ply];
    value = std::clamp(turn.best + lambda * (1 - value - turn.played), 0.0f, 1.0f);
    if (!turn.policy.empty() || ply % THINNING == 0)
      samples.push_back({&turn, &game.back(), value});
  }
}
