// Rows of channels in shared memory, and their products on the tensor cores.
#pragma once
#include "instructions.cuh"

constexpr int WARP = 32;
/** The tensor cores multiply squares of this side. */
constexpr int SQUARE = 16, SQUARES = CHANNELS / SQUARE;

__device__ inline int laneIndex() { return threadIdx.x % WARP; }
__device__ inline int warpIndex() { return threadIdx.x / WARP; }

__device__ inline float2 floatsOf(uint32_t pair) {
  return {__uint_as_float(pair << 16), __uint_as_float(pair & 0xffff0000)};
}

/** Each row is shuffled in its own way, so that a column of eight rows lies in eight banks. */
__device__ inline auto& pairAt(auto* rows, int row, int pair) {
  return rows[row].pairs[pair ^ (row & (BANKS - 1)) * 4];
}

/** All threads of the block take part. */
template <class Value>
__device__ void copyAll(Value& to, const Value& from) {
  for (int at = threadIdx.x; at < int(sizeof(Value) / sizeof(uint4)); at += blockDim.x) {
    reinterpret_cast<uint4*>(&to)[at] = reinterpret_cast<const uint4*>(&from)[at];
  }
}

__device__ inline void fetchRows(Row* to, const Row* from, int count) {
  for (int at = threadIdx.x; at < count * int(sizeof(Row) / sizeof(uint4)); at += blockDim.x) {
    fetch(reinterpret_cast<uint4*>(to) + at, reinterpret_cast<const uint4*>(from) + at);
  }
}

__device__ inline void clearRows(Row* rows, int count) {
  for (int at = threadIdx.x; at < count * int(sizeof(Row) / sizeof(uint4)); at += blockDim.x) {
    reinterpret_cast<uint4*>(rows)[at] = {};
  }
}

struct Offset {
  int x, y;
};
/** To the neighbours and to the bridges, as in ../native/grid.h. */
__constant__ const Offset OFFSETS[2][TAPS] = {
    {{0, 0}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}},
    {{0, 0}, {1, 1}, {-1, 2}, {-2, 1}, {-1, -1}, {1, -2}, {2, -1}}};

/** The row at an offset from a cell: a cell's, or the mover's border, the opponent's or a corner.
 */
__device__ inline int rowBeside(const Tile& tile, int at, Offset offset) {
  const Cell cell = tile.cells[at];
  const Board board = tile.boards[cell.board];
  const int row = at + offset.y * board.columns + offset.x;
  const int border = (unsigned(cell.y + offset.y) >= board.rows) +
                     2 * (unsigned(cell.x + offset.x) >= board.columns);
  return border ? TILE_CELLS + (border - 1) * BANKS + (row & (BANKS - 1)) : row;
}

/** Threads n and n + 16 both name the square's nth row. */
template <bool TRANSPOSED>
__device__ uint4 loadSquare(const Row* rows, int row, int square) {
  return loadMatrices<TRANSPOSED>(
      &pairAt(rows, row, square * SQUARE / 2 + laneIndex() / SQUARE * 4));
}

/** Its quarters, row by row in place of column by column. */
__device__ inline uint4 crossed(uint4 square) { return {square.x, square.z, square.y, square.w}; }

/** A warp's sums: so many strips of 16 rows, each of all channels. */
template <int STRIPS>
struct Sums {
  float4 parts[STRIPS][2 * SQUARES] = {};

  __device__ void add(const uint4 (&lefts)[STRIPS], uint4 right, int square) {
#pragma unroll
    for (int strip = 0; strip < STRIPS; strip++) {
      multiplyAdd(parts[strip][2 * square], lefts[strip], right.x, right.y);
      multiplyAdd(parts[strip][2 * square + 1], lefts[strip], right.z, right.w);
    }
  }

  /** Calls `visit(row, pair, sums)` with those that this thread holds. */
  __device__ void forEach(int firstRow, auto visit) const {
#pragma unroll
    for (int half = 0; half < 2 * STRIPS; half++) {
#pragma unroll
      for (int part = 0; part < 2 * SQUARES; part++) {
        const float4 own = parts[half / 2][part];
        visit(firstRow + 8 * half + laneIndex() / 4, 4 * part + laneIndex() % 4,
              half % 2 ? float2{own.z, own.w} : float2{own.x, own.y});
      }
    }
  }
};
