// The playouts of ../native/playouts.h, for all boards of a tile. A thread has 32 of a board's.
#pragma once
#include "bench.cuh"

__device__ inline uint32_t hashOf(uint32_t word) {
  word = (word ^ word >> 16) * 0x7feb352d;
  word = (word ^ word >> 15) * 0x846ca68b;
  return word ^ word >> 16;
}

/** A board's points, with a border of one. */
struct Frame {
  int columns, rows, stride;
  /** The point of its first cell. */
  int origin;

  __device__ Frame(const Tile& tile, int index) {
    columns = tile.boards[index].columns, rows = tile.boards[index].rows, stride = columns + 2;
    origin = stride + 1;
    for (int earlier = 0; earlier < index; earlier++) {
      origin += (tile.boards[earlier].columns + 2) * (tile.boards[earlier].rows + 2);
    }
  }

  __device__ int pointAt(int x, int y) const { return origin + y * stride + x; }

  /** From a point to its six neighbours, going round. */
  __device__ int step(int side) const {
    const int away = side % 3 == 0 ? 1 : side % 3 == 1 ? stride : stride - 1;
    return side < 3 ? away : -away;
  }
};

/** Calls `visit(point, x, y, set)` for each word of each point of a board. */
__device__ void forEachWord(Bench& bench, const Frame& frame, auto visit) {
  const int count = frame.stride * (frame.rows + 2);
  for (int at = threadIdx.x / LANE_SETS; at < count; at += THREADS / LANE_SETS) {
    const int x = at % frame.stride - 1, y = at / frame.stride - 1;
    visit(bench.playouts.points[frame.pointAt(x, y)], x, y, threadIdx.x % LANE_SETS);
  }
}

__device__ inline void setStones(Bench& bench, int index) {
  const Frame frame(bench.tile, index);
  const Cell* cells = bench.tile.cells + bench.tile.boards[index].first;
  forEachWord(bench, frame, [&](Point& point, int x, int y, int set) {
    const Holder holder = y < 0 || y == frame.rows      ? MOVER
                          : x < 0 || x == frame.columns ? OPPONENT
                                                        : cells[y * frame.columns + x].holder;
    point.own[set] = -(holder == MOVER), point.joined[0][set] = -(holder == OPPONENT);
  });
}

/** Shuffles each board's empty cells. */
__device__ inline void drawLots(Bench& bench) {
  const Tile& tile = bench.tile;
  PlayoutBench& playouts = bench.playouts;
  if (threadIdx.x < TILE_BOARDS) playouts.empties[threadIdx.x] = 0;
  for (int at = threadIdx.x; at < TILE_CELLS; at += THREADS) {
    playouts.lots[at] = tile.cells[at].holder ? ~0u : hashOf(tile.seed - 1 - at) << 9 | at;
  }
  __syncthreads();
  for (int at = threadIdx.x; at < TILE_CELLS; at += THREADS) {
    const Cell cell = tile.cells[at];
    if (cell.holder || cell.board == TILE_BOARDS) continue;
    const Board board = tile.boards[cell.board];
    const uint32_t lot = playouts.lots[at], *lots = playouts.lots + board.first;
    int rank = 0;
    for (int other = 0; other < cellCountOf(board); other++) rank += lots[other] < lot;
    playouts.order[board.first + rank] = Frame(tile, cell.board).pointAt(cell.x, cell.y);
    atomicAdd(&playouts.empties[cell.board], 1);
  }
  __syncthreads();
}

/** Tosses a coin for each empty cell, and answers the stones that intrude on a bridge. */
__device__ inline void fill(Bench& bench, int index, int set) {
  const Frame frame(bench.tile, index);
  const uint16_t* order = bench.playouts.order + bench.tile.boards[index].first;
  const uint32_t seed = bench.tile.seed;
  int steps[6];
#pragma unroll
  for (int side = 0; side < 6; side++) steps[side] = frame.step(side);
  for (int left = bench.playouts.empties[index]; left > 0; left--) {
    const int at = order[left - 1];
    Point* centre = bench.playouts.points + at;
    const uint32_t empty = ~(centre->own[set] | centre->joined[0][set]);
    const uint32_t ownMoves = empty & hashOf(seed + at * LANE_SETS + set);
    const uint32_t otherMoves = empty ^ ownMoves;
    uint32_t own[6], other[6], held[6], waiting = ~0u;
#pragma unroll
    for (int side = 0; side < 6; side++) {
      own[side] = centre[steps[side]].own[set], other[side] = centre[steps[side]].joined[0][set];
      held[side] = (own[side] & otherMoves) | (other[side] & ownMoves);
    }
    centre->own[set] |= ownMoves, centre->joined[0][set] |= otherMoves;
#pragma unroll
    for (int turn = 0; turn < 6; turn++) {
      const int side = turn < 3 ? 2 * turn + 1 : 2 * turn - 6;
      const uint32_t flanked = held[(side + 1) % 6] & held[(side + 5) % 6];
      const uint32_t replies = flanked & waiting & ~(own[side] | other[side]);
      centre[steps[side]].own[set] = own[side] | (replies & otherMoves);
      centre[steps[side]].joined[0][set] = other[side] | (replies & ownMoves);
      waiting ^= replies;
    }
    // The cells come in a random order, so turning the ring each time favours no bridge.
    const int first = steps[0];
#pragma unroll
    for (int side = 0; side < 6; side++) steps[side] = side < 5 ? steps[side + 1] : first;
  }
}

__device__ inline void joinBorder(Bench& bench, int index) {
  const Frame frame(bench.tile, index);
  forEachWord(bench, frame, [&](Point& point, int x, int y, int set) {
    const bool along = x >= 0 && x < frame.columns, across = y >= 0 && y < frame.rows;
    point.joined[0][set] = -((along && y < 0) || (across && x < 0));
    point.joined[1][set] = -((along && y == frame.rows) || (across && x == frame.columns));
  });
}

/** Joins each stone of a row to the three neighbours behind it. Returns the lanes that changed. */
template <int SIGN>
__device__ uint32_t sweep(Point* __restrict__ row, const Point* __restrict__ behind, int columns) {
  const int set = laneIndex() % LANE_SETS, edge = laneIndex() / LANE_SETS;
  uint32_t changed = 0;
  uint32_t lastOwn = row[-SIGN].own[set], lastJoined = row[-SIGN].joined[edge][set];
#pragma unroll 4
  for (int x = 0; x < columns; x++, row += SIGN, behind += SIGN) {
    const uint32_t own = row->own[set], before = row->joined[edge][set];
    lastJoined = before | (lastJoined & ~(own ^ lastOwn)) |
                 (behind[0].joined[edge][set] & ~(own ^ behind[0].own[set])) |
                 (behind[SIGN].joined[edge][set] & ~(own ^ behind[SIGN].own[set]));
    row->joined[edge][set] = lastJoined;
    changed |= lastJoined ^ before, lastOwn = own;
  }
  return changed;
}

/** Each warp has a band of a board. It may read the next band early or late: bits are only set. */
__device__ inline void flood(Bench& bench) {
  const int boards = bench.tile.boardCount, index = warpIndex() % boards;
  const int band = warpIndex() / boards, bands = (WARPS - index + boards - 1) / boards;
  const Frame frame(bench.tile, index);
  const int top = frame.rows * band / bands, end = frame.rows * (band + 1) / bands;
  uint32_t changed;
  do {
    changed = 0;
    for (int y = top; y < end; y++) {
      Point* row = bench.playouts.points + frame.pointAt(0, y);
      changed |= sweep<1>(row, row - frame.stride, frame.columns);
    }
    for (int y = end - 1; y >= top; y--) {
      Point* row = bench.playouts.points + frame.pointAt(frame.columns - 1, y);
      changed |= sweep<-1>(row, row + frame.stride, frame.columns);
    }
  } while (__syncthreads_or(changed != 0));
}

__device__ inline void countWins(Bench& bench, int index, int set) {
  const Frame frame(bench.tile, index);
  uint32_t won = 0;
  for (int x = 0; x < frame.columns; x++) {
    const Point& point = bench.playouts.points[frame.pointAt(x, frame.rows - 1)];
    won |= point.own[set] & point.joined[0][set];
  }
  bench.playouts.won[index][set] = won;
  atomicAdd(&bench.wins[index], __popc(won));
}

__device__ inline void playOut(Bench& bench) {
  const int boards = bench.tile.boardCount;
  const bool hasSet = warpIndex() < boards && laneIndex() < LANE_SETS;
  if (threadIdx.x < TILE_BOARDS) bench.wins[threadIdx.x] = 0, bench.mostPivotal[threadIdx.x] = 2;
  for (int index = 0; index < boards; index++) setStones(bench, index);
  drawLots(bench);
  if (hasSet) fill(bench, warpIndex(), laneIndex());
  __syncthreads();
  for (int index = 0; index < boards; index++) joinBorder(bench, index);
  __syncthreads();
  flood(bench);
  if (hasSet) countWins(bench, warpIndex(), laneIndex());
  __syncthreads();
}
