// Positions and their targets as a GPU takes them. ../gpu/batch.py is the other side.
#pragma once
#include <cstring>

#include "inputs.h"
#include "samples.h"

/** Where a row's taps lie. */
struct Link {
  /** How many rows on the next cell is, to the east and to the south of the mover's view. */
  int8_t east, south;
  /** A bit for each tap that is on the board: the neighbours, and then the bridges. */
  uint16_t inside;
};

/** The boards lie end to end, with a *row* for each cell and none for their borders. */
struct Inputs {
  /** By row. */
  Pairs* features;
  Link* links;
  /** By board. */
  float* playoutLogOdds;
};

struct Answers {
  /** By row. */
  const float* logits;
  /** By board. */
  const float* logOdds;
};

struct Targets {
  /** By row: the policy, the reply and the owner. A choice that is not to be learnt is all zeros.
   */
  std::array<float, 3>* cells;
  /** By board: the win rate, and 1 if the owners are to be learnt. */
  std::array<float, 2>* boards;
};

/** Where a board lies in a batch. */
struct Place {
  int board, row;
};

/** A grid, with what its rows have in every position. */
class View {
  Grid grid;
  std::vector<Link> links;
  /** In place of a border, six spare channels say which of its edges and corners a cell touches. */
  std::vector<Pairs> borders;

 public:
  View(const Position& position, bool turned) : grid(position, turned) {
    const int sign = turned ? -1 : 1, across = sign, down = sign * position.columns;
    const bool transposed = position.mover == WHITE;
    std::vector<bool> isCell(grid.pointCount);
    for (const int point : grid.points) isCell[point] = true;
    for (const int point : grid.points) {
      Link link = {int8_t(transposed ? down : across), int8_t(transposed ? across : down), 0};
      for (int tap = 0; tap < TAPS; tap++) {
        link.inside |= isCell[point + grid.neighbours[tap]] << tap;
        link.inside |= isCell[point + grid.bridges[tap]] << (TAPS + tap);
      }
      links.push_back(link);
      const auto beyond = [&](int step) { return float(!isCell[point + step]); };
      const float north = beyond(-grid.stride), south = beyond(grid.stride), west = beyond(-1),
                  east = beyond(1);
      borders.push_back(blockOf(Floats{}, Floats{0, 0, 0, 0, 0, 0, 0, 0, north, south, west, east,
                                                 north * east, south * west}));
    }
  }

  void write(const Position& position, Random& random, Place place, const Inputs& inputs) const {
    static thread_local Plane plane;
    inputs.playoutLogOdds[place.board] = describe(position, grid, random, plane);
    for (int cell = 0; cell < position.cellCount(); cell++) {
      inputs.features[place.row + cell] = *plane[grid.points[cell]] | borders[cell];
    }
    std::ranges::copy(links, inputs.links + place.row);
  }
};

/** Writes a position as it is, or turned by half a circle. */
inline void writeInputs(const Position& position, Random& random, Place place,
                        const Inputs& inputs) {
  static thread_local std::map<std::array<int, 4>, View> views;
  const bool turned = random.below(2);
  const std::array<int, 4> key = {position.columns, position.rows, position.mover, turned};
  views.try_emplace(key, position, turned).first->second.write(position, random, place, inputs);
}

inline void writeTargets(const Sample& sample, Place place, const Targets& targets) {
  const std::span<const float> policy = sample.turn->policy, reply = sample.reply();
  for (int cell = 0; cell < sample.turn->position.cellCount(); cell++) {
    targets.cells[place.row + cell] = {policy.empty() ? 0 : policy[cell],
                                       reply.empty() ? 0 : reply[cell], sample.shareOf(cell)};
  }
  targets.boards[place.board] = {sample.value, float(sample.showsOwners())};
}
