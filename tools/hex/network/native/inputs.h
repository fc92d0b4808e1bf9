// What the network sees. assembly/hex/player/features.ts says what each channel means.
#pragma once
#include <bit>
#include <cmath>

#include "playouts.h"

/** Counts the lanes of up to five vectors at once, in fields of 12 bits. */
template <size_t COUNT>
uint64_t countLanes(const Lanes (&sets)[COUNT]) {
  uint64_t fields = 0;
#pragma GCC unroll 1
  for (int word = 0; word < LANE_WORDS; word++) {
    for (size_t set = 0; set < COUNT; set++) {
      fields += uint64_t(std::popcount(sets[set][word])) << 12 * set;
    }
  }
  return fields;
}

/** What is counted for a side at a cell: its `Tally`, and for the mover the stones. */
enum Field { NEAR, FAR, WINNING, PIVOTAL, OWNED };

inline float fieldOf(uint64_t fields, Field field) { return int(fields >> 12 * field & 0xfff); }

/** The border is made of stones of the side that owns it. Two of its corners touch a cell. */
inline void describeBorder(const Grid& grid, Pairs* features) {
  const auto setBorder = [&](int point, float ownShare) {
    features[point] = blockOf(Floats{ownShare, 1 - ownShare, 0, 1});
  };
  for (int edge = 0; edge < EDGES; edge++) {
    forEachBeyond(grid, edge, [&](int point) { setBorder(point, edge < WEST); });
  }
  setBorder(grid.pointAt(grid.columns, -1), 0.5);
  setBorder(grid.pointAt(-1, grid.rows), 0.5);
}

/** Writes the features, and returns the playouts' log odds for the side to move. */
inline float describe(const Position& position, const Grid& grid, Random& random, Plane& plane) {
  static Playouts playouts;
  playouts.play(position, grid, random);
  const Lanes won = playouts.wins();
  const float wins = countLanes({won}), losses = LANES - wins;
  const float logOdds = std::log((wins + 1) / (losses + 1));

  uint64_t own[MAX_CELLS], other[MAX_CELLS];
  float pivotal[MAX_CELLS], mostPivotal = 2;
  for (int cell = 0; cell < position.cellCount(); cell++) {
    const int point = grid.points[cell];
    const Lanes north = playouts.touches(NORTH, point), south = playouts.touches(SOUTH, point);
    const Lanes west = playouts.touches(WEST, point), east = playouts.touches(EAST, point);
    own[cell] = countLanes(
        {north, south, north & south & won, north & south & ~won, playouts.ownAt(point)});
    other[cell] = countLanes({west, east, west & east & ~won, west & east & won});
    pivotal[cell] =
        position.cells[cell] ? 0 : fieldOf(own[cell], PIVOTAL) + fieldOf(other[cell], PIVOTAL);
    mostPivotal = std::max(mostPivotal, pivotal[cell]);
  }

  plane.clear(grid, 1);
  Pairs* features = plane[0];
  describeBorder(grid, features);
  constexpr float SHARE = 1.0f / LANES;
  for (int cell = 0; cell < position.cellCount(); cell++) {
    const Stone stone = position.cells[cell];
    const Floats channels = {float(stone == position.mover),
                             float(stone && stone != position.mover),
                             float(!stone),
                             0,
                             fieldOf(own[cell], NEAR) * SHARE,
                             fieldOf(own[cell], FAR) * SHARE,
                             fieldOf(own[cell], WINNING) * SHARE,
                             std::sqrt(fieldOf(own[cell], PIVOTAL) / (losses + 2)),
                             fieldOf(other[cell], NEAR) * SHARE,
                             fieldOf(other[cell], FAR) * SHARE,
                             fieldOf(other[cell], WINNING) * SHARE,
                             std::sqrt(fieldOf(other[cell], PIVOTAL) / (wins + 2)),
                             pivotal[cell] / mostPivotal,
                             fieldOf(own[cell], OWNED) * SHARE,
                             wins * SHARE,
                             logOdds / 4};
    features[grid.points[cell]] = blockOf(channels, grid.edges[cell]);
  }
  return logOdds;
}
