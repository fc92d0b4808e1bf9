// The bridge-saving playouts of assembly/hex/player/playouts.ts, 512 at once: bit n of every
// vector belongs to playout n, its *lane*.
#pragma once
#include "grid.h"
#include "random.h"

constexpr int LANE_WORDS = LANES / 64;
using Lanes = uint64_t __attribute__((vector_size(LANES / 8)));
constexpr Lanes NO_LANES = {}, ALL_LANES = ~NO_LANES;

/** The side to move owns the first two. */
enum Edge { NORTH, SOUTH, WEST, EAST, EDGES };

inline bool anyOf(Lanes lanes) {
  uint64_t any = 0;
  for (int word = 0; word < LANE_WORDS; word++) any |= lanes[word];
  return any;
}

/** Calls `visit` with each point of the border along `edge`, but not its corners. */
inline void forEachBeyond(const Grid& grid, int edge, auto visit) {
  for (int x = 0; edge < WEST && x < grid.columns; x++) {
    visit(grid.pointAt(x, edge == NORTH ? -1 : grid.rows));
  }
  for (int y = 0; edge >= WEST && y < grid.rows; y++) {
    visit(grid.pointAt(edge == WEST ? -1 : grid.columns, y));
  }
}

class Playouts {
  const Grid* grid;
  /** By point: the lanes in which it is the mover's, and the opponent's. */
  Lanes stones[2][MAX_POINTS];
  /** By point: the lanes in which its stone is joined to an edge. */
  Lanes joined[EDGES][MAX_POINTS];

  /** Answers the stones just put on `centre`, wherever they intrude on a bridge. */
  void saveBridges(int centre, int turn, Lanes ownMoves, Lanes otherMoves) {
    Lanes *own = stones[0], *other = stones[1];
    int ring[6];
    Lanes held[6];
    for (int step = 0; step < 6; step++) {
      const int point = ring[step] = centre + grid->neighbours[1 + (turn + step) % 6];
      held[step] = (own[point] & otherMoves) | (other[point] & ownMoves);
    }
    Lanes waiting = ALL_LANES;
#pragma GCC unroll 6
    for (const int step : {1, 3, 5, 0, 2, 4}) {
      const int gap = ring[step];
      const Lanes flanked = held[(step + 1) % 6] & held[(step + 5) % 6];
      const Lanes replies = flanked & waiting & ~(own[gap] | other[gap]);
      own[gap] |= replies & otherMoves;
      other[gap] |= replies & ownMoves;
      waiting ^= replies;
    }
  }

  /** Joins each stone to the three neighbours behind it. Says whether that changed anything. */
  bool sweep(int edge, int sign) {
    const Lanes* own = stones[edge >= WEST];
    Lanes* reached = joined[edge];
    const int back = sign * grid->stride;
    Lanes changed = NO_LANES;
    int start = sign > 0 ? grid->first : grid->last;
    for (int row = 0, columns = grid->columns; row < grid->rows; row++, start += back) {
      Lanes previous = reached[start - sign];
      for (int point = start; point != start + sign * columns; point += sign) {
        const Lanes around = reached[point - back] | reached[point - back + sign] | reached[point];
        previous = (around | previous) & own[point];
        changed |= previous ^ reached[point];
        reached[point] = previous;
      }
    }
    return anyOf(changed);
  }

  void flood(int edge) {
    std::fill_n(joined[edge] + grid->stride, grid->last + 2, NO_LANES);
    forEachBeyond(*grid, edge, [&](int point) { joined[edge][point] = ALL_LANES; });
    int sign = edge == NORTH || edge == WEST ? 1 : -1;
    sweep(edge, sign);
    while (sweep(edge, sign = -sign)) continue;
  }

 public:
  /** Fills the board in every lane, and finds the stones that are joined to each edge. */
  void play(const Position& position, const Grid& view, Random& random) {
    grid = &view;
    Lanes *own = stones[0], *other = stones[1];
    const auto put = [&](int point, bool isOwn, bool isOther) {
      own[point] = NO_LANES - isOwn, other[point] = NO_LANES - isOther;
    };
    for (int edge = 0; edge < EDGES; edge++) {
      forEachBeyond(view, edge, [&](int point) { put(point, edge < WEST, edge >= WEST); });
    }
    put(view.pointAt(view.columns, -1), true, false);
    put(view.pointAt(-1, view.rows), true, false);
    int order[MAX_CELLS], empties = 0;
    for (int cell = 0; cell < position.cellCount(); cell++) {
      const Stone stone = position.cells[cell];
      put(view.points[cell], stone == position.mover, stone && stone != position.mover);
      if (!stone) order[empties++] = view.points[cell];
    }
    Lanes coins;
    for (int word = 0; word < LANE_WORDS; word++) coins[word] = random.bits();
    while (empties > 0) {
      std::swap(order[random.below(empties)], order[empties - 1]);
      const int point = order[--empties];
      const Lanes empty = ~(own[point] | other[point]);
      const Lanes ownMoves = empty & scramble(coins += Random::STRIDE);
      own[point] |= ownMoves;
      other[point] |= empty ^ ownMoves;
      saveBridges(point, random.below(6), ownMoves, empty ^ ownMoves);
    }
    for (int edge = 0; edge < EDGES; edge++) flood(edge);
  }

  Lanes ownAt(int point) const { return stones[0][point]; }

  /** The lanes in which `point` lies on `edge`, or beside a chain to it. */
  Lanes touches(int edge, int point) const {
    Lanes lanes = NO_LANES;
    for (int tap = 1; tap < TAPS; tap++) lanes |= joined[edge][point + grid->neighbours[tap]];
    return lanes;
  }

  Lanes wins() const {
    Lanes lanes = NO_LANES;
    for (int x = 0; x < grid->columns; x++) lanes |= joined[NORTH][grid->last - x];
    return lanes;
  }
};
