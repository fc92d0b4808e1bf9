// A position, and where the network keeps it. As in assembly/hex/network/grid.ts, a *cell* of the
// board has a *point* inside a border that is two points wide.
#pragma once
#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "recipe.h"
#include "vectors.h"

enum Stone : uint8_t { EMPTY, BLACK, WHITE };
/** The largest `Grid::pointCount`, and a little more. */
constexpr int MAX_POINTS = 528;

struct Position {
  uint8_t columns, rows;
  Stone mover = BLACK;
  std::array<Stone, MAX_CELLS> cells{};

  int cellCount() const { return columns * rows; }

  void play(int cell) {
    cells[cell] = mover;
    mover = mover == BLACK ? WHITE : BLACK;
  }

  Position with(int cell) const {
    Position next = *this;
    next.play(cell);
    return next;
  }
};

/** Offsets in points. The cell itself is first, and taps 4 to 6 are opposite to 1 to 3. */
using Taps = std::array<int, TAPS>;

/** Six taps round the cell, from two that are a sixth of a circle apart. */
inline Taps tapsFrom(int first, int second) {
  return {0, first, second, second - first, -first, -second, first - second};
}

/** A board as the side to move sees it, which always plays from north to south. */
struct Grid {
  int columns, rows, stride;
  /** The cells lie from `first` to `last`. */
  int first, last;
  /** With the border, and room for a vector of points that begins in it. */
  int pointCount;
  Taps neighbours, bridges;
  /** By cell of the position. */
  std::vector<int> points;
  /** By cell: how near it is to the north, south, west and east, and then how far from each. */
  std::vector<Floats> edges;

  int pointAt(int x, int y) const { return (y + 2) * stride + x + 2; }

  /** `turned` by half a circle, the position is the same game. */
  static const Grid& of(const Position& position, bool turned) {
    static std::map<std::array<int, 4>, Grid> grids;
    const std::array<int, 4> key = {position.columns, position.rows, position.mover, turned};
    return grids.try_emplace(key, position, turned).first->second;
  }

  Grid(const Position& position, bool turned) {
    const bool transposed = position.mover == WHITE;
    columns = transposed ? position.rows : position.columns;
    rows = transposed ? position.columns : position.rows;
    stride = columns + 2;
    first = pointAt(0, 0);
    last = pointAt(columns - 1, rows - 1);
    pointCount = last + 1 + first + WIDTH;
    neighbours = tapsFrom(1, stride);
    bridges = tapsFrom(1 + stride, 2 * stride - 1);
    for (int cell = 0; cell < position.cellCount(); cell++) {
      const int x = cell % position.columns, y = cell / position.columns;
      const int point = transposed ? pointAt(y, x) : pointAt(x, y);
      points.push_back(turned ? first + last - point : point);
      edges.push_back(edgesAt(points.back()));
    }
  }

  Floats edgesAt(int point) const {
    const int x = point % stride - 2, y = point / stride - 2;
    const int lines[] = {y, rows - 1 - y, x, columns - 1 - x};
    Floats described = {};
    for (int edge = 0; edge < 4; edge++) {
      described[edge] = 3.0f / (lines[edge] + 3);
      described[4 + edge] = lines[edge] / 12.0f;
    }
    return described;
  }
};

/** Some blocks of channels for every point: [point][block]. */
struct Plane {
  int blocks = 0;
  std::vector<Pairs> values;

  void clear(const Grid& grid, int blockCount) {
    values.assign(grid.pointCount * (blocks = blockCount), Pairs{});
  }

  Pairs* operator[](int point) { return &values[point * blocks]; }
  const Pairs* operator[](int point) const { return &values[point * blocks]; }
};
