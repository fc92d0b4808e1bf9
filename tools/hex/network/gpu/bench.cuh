// The shared memory in which a block works on its tile. Two such blocks fit a multiprocessor.
#pragma once
#include "rows.cuh"

constexpr int WARPS = 6, THREADS = WARPS * WARP;
constexpr int STRIPS = TILE_CELLS / SQUARE / WARPS;
constexpr int LANE_SETS = LANES / 32;

/** A cell or a point of the border. Bit n of word m belongs to playout 32 m + n. */
struct Point {
  uint32_t own[LANE_SETS];
  /**
   * Whether the stone is joined to the first of its colour's edges, and to the second. While the
   * board is filled, the first holds the opponent's stones.
   */
  uint32_t joined[2][LANE_SETS];
};
/** Of four near-square boards, with their borders. */
constexpr int TILE_POINTS = 560;

struct PlayoutBench {
  Point points[TILE_POINTS];
  uint32_t lots[TILE_CELLS];
  /** Each board's empty cells, as points, in the order of their lots. */
  uint16_t order[TILE_CELLS];
  int empties[TILE_BOARDS];
  uint32_t won[TILE_BOARDS][LANE_SETS];
};

/** The heads have one tap, which leaves room for their answers. */
struct HeadBench {
  Row weights[CHANNELS];
  float logits[HEADS][TILE_CELLS];
  Targets targets;
};

struct LayerBench {
  TilePlane plane;
  union {
    Row weights[WEIGHT_ROWS];
    HeadBench heads;
  };
  Overview overview;
  /** On the way back these are the biases' errors. */
  float biases[TILE_BOARDS][CHANNELS];
};

struct Bench {
  union {
    PlayoutBench playouts;
    LayerBench layers;
  };
  Tile tile;
  int wins[TILE_BOARDS], mostPivotal[TILE_BOARDS];
};

__device__ inline int cellCountOf(Board board) { return board.columns * board.rows; }

__device__ inline float playoutLogOddsOf(const Bench& bench, int board) {
  return logf((bench.wins[board] + 1.0f) / (LANES - bench.wins[board] + 1.0f));
}

__device__ inline bool has(uint64_t layers, int layer) { return layers >> layer & 1; }

__device__ inline int tapCountOf(Shape shape, int layer) {
  return layer == shape.layers - 1 ? 1 : TAPS;
}

__device__ inline float warpTotalOf(float value) {
  for (int span = 1; span < WARP; span *= 2) value += __shfl_xor_sync(~0u, value, span);
  return value;
}
