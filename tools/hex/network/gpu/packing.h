// Puts positions into tiles.
#pragma once
#include "../native/grid.h"
#include "../native/random.h"
#include "tile.h"

/** Where a position is. `turned` by half a circle, it is the same game. */
struct Place {
  int tile, board, first;
  bool turned;

  /** Calls `visit(cell, at)` with each cell of the position, and its index in the tile. */
  void forEachCell(const Position& position, auto visit) const {
    const int sign = turned ? -1 : 1, start = turned ? first + position.cellCount() - 1 : first;
    const bool transposed = position.mover == WHITE;
    const int across = transposed ? position.rows : 1, down = transposed ? 1 : position.columns;
    for (int y = 0, cell = 0; y < position.rows; y++) {
      for (int x = 0; x < position.columns; x++)
        visit(cell++, start + sign * (x * across + y * down));
    }
  }
};

inline void put(const Position& position, const Place& place, Tile& tile) {
  Board board = {position.columns, position.rows, uint16_t(place.first)};
  if (position.mover == WHITE) std::swap(board.columns, board.rows);
  tile.boards[tile.boardCount++] = board;
  Cell* next = tile.cells + board.first;
  for (uint8_t y = 0; y < board.rows; y++) {
    for (uint8_t x = 0; x < board.columns; x++) *next++ = {x, y, uint8_t(place.board)};
  }
  Holder holders[] = {NOBODY, OPPONENT, OPPONENT};
  holders[position.mover] = MOVER;
  place.forEachCell(
      position, [&](int cell, int at) { tile.cells[at].holder = holders[position.cells[cell]]; });
}

struct Packing {
  int tiles = 0;
  /** By position. */
  std::vector<Place> places;

  /** Each tile, which `tileAt` gives, takes the largest position that still fits, again and again.
   */
  Packing(const std::vector<const Position*>& positions, Random& random, auto tileAt)
      : places(positions.size()) {
    std::map<int, std::vector<int>, std::greater<>> bySize;
    for (size_t at = 0; at < positions.size(); at++)
      bySize[positions[at]->cellCount()].push_back(at);
    for (; !bySize.empty(); tiles++) {
      Tile& tile = tileAt(tiles) = {};
      tile.seed = random.bits();
      for (int used = 0; tile.boardCount < TILE_BOARDS;) {
        const auto fitting = bySize.lower_bound(TILE_CELLS - used);
        if (fitting == bySize.end()) break;
        const int at = fitting->second.back();
        places[at] = {tiles, tile.boardCount, used, random.below(2) == 1};
        put(*positions[at], places[at], tile);
        used += fitting->first;
        fitting->second.pop_back();
        if (fitting->second.empty()) bySize.erase(fitting);
      }
    }
  }
};
