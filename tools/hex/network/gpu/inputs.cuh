// What the network sees, as in ../native/inputs.h.
#pragma once
#include "playouts.cuh"

/** In how many playouts a cell is each of these for one side. */
struct Tally {
  int near = 0, far = 0, winning = 0, pivotal = 0;

  __device__ void add(uint32_t first, uint32_t second, uint32_t won) {
    near += __popc(first), far += __popc(second);
    winning += __popc(first & second & won), pivotal += __popc(first & second & ~won);
  }
};

struct Counts {
  Tally own, other;
  int owned = 0, pivotal = 0;
};

__device__ inline Counts countAt(const Bench& bench, Cell cell) {
  const Frame frame(bench.tile, cell.board);
  const Point* centre = bench.playouts.points + frame.pointAt(cell.x, cell.y);
  Counts counts;
  for (int turn = 0; turn < LANE_SETS; turn++) {
    // Threads begin at different words, to keep out of each other's banks.
    const int set = (turn + laneIndex() / 2) % LANE_SETS;
    uint32_t north = 0, south = 0, west = 0, east = 0;
#pragma unroll
    for (int side = 0; side < 6; side++) {
      const Point& point = centre[frame.step(side)];
      const uint32_t own = point.own[set];
      north |= point.joined[0][set] & own, west |= point.joined[0][set] & ~own;
      south |= point.joined[1][set] & own, east |= point.joined[1][set] & ~own;
    }
    const uint32_t won = bench.playouts.won[cell.board][set];
    counts.own.add(north, south, won), counts.other.add(west, east, ~won);
    counts.owned += __popc(centre->own[set]);
  }
  counts.pivotal = cell.holder ? 0 : counts.own.pivotal + counts.other.pivotal;
  return counts;
}

__device__ inline void describeCell(Bench& bench, int at, const Counts& counts) {
  constexpr float SHARE = 1.0f / LANES;
  const Cell cell = bench.tile.cells[at];
  const Board board = bench.tile.boards[cell.board];
  const float wins = bench.wins[cell.board];
  int pair = 0;
  const auto put = [&](float low, float high) {
    pairAt(bench.layers.plane.rows, at, pair++) = pairOf(low, high);
  };
  const auto putTally = [&](const Tally& tally, float losses) {
    put(tally.near * SHARE, tally.far * SHARE);
    put(tally.winning * SHARE, sqrtf(tally.pivotal / (losses + 2)));
  };
  put(cell.holder == MOVER, cell.holder == OPPONENT), put(cell.holder == NOBODY, 0);
  putTally(counts.own, LANES - wins), putTally(counts.other, wins);
  put(counts.pivotal / float(bench.mostPivotal[cell.board]), counts.owned * SHARE);
  put(wins * SHARE, playoutLogOddsOf(bench, cell.board) / 4);
  const float north = cell.y, south = board.rows - 1 - north;
  const float west = cell.x, east = board.columns - 1 - west;
  put(3 / (north + 3), 3 / (south + 3)), put(3 / (west + 3), 3 / (east + 3));
  put(north / 12, south / 12), put(west / 12, east / 12);
}

/** Brings the tile to the bench, and writes its features to the plane. */
__device__ inline void describe(Bench& bench, const Tile& tile) {
  constexpr int EACH = (TILE_CELLS + THREADS - 1) / THREADS;
  copyAll(bench.tile, tile);
  __syncthreads();
  playOut(bench);
  // The plane lies where the playouts do, so all counting comes first.
  Counts counts[EACH];
  const auto forEachCell = [&](auto visit) {
#pragma unroll
    for (int turn = 0; turn < EACH; turn++) {
      const int at = turn * THREADS + threadIdx.x;
      if (at < TILE_CELLS && bench.tile.cells[at].board < TILE_BOARDS) visit(at, counts[turn]);
    }
    __syncthreads();
  };
  forEachCell([&](int at, Counts& own) {
    own = countAt(bench, bench.tile.cells[at]);
    atomicMax(&bench.mostPivotal[bench.tile.cells[at].board], own.pivotal);
  });
  Row* rows = bench.layers.plane.rows;
  clearRows(rows, TILE_CELLS + BORDER_ROWS);
  __syncthreads();
  if (const int border = threadIdx.x; border < BORDER_ROWS) {
    const float ownShare = border < BANKS ? 1 : border < 2 * BANKS ? 0 : 0.5f;
    pairAt(rows, TILE_CELLS + border, 0) = pairOf(ownShare, 1 - ownShare);
    pairAt(rows, TILE_CELLS + border, 1) = pairOf(0, 1);
  }
  forEachCell([&](int at, Counts& own) { describeCell(bench, at, own); });
}
