// The slopes of a layer's weights: its inputs times its errors, over all cells of many tiles.
#pragma once
#include "bench.cuh"

/** A warp has one tap, and so many squares of its inputs. */
constexpr int SLOPE_STRIPS = 2, SLOPE_THREADS = TAPS * SQUARES / SLOPE_STRIPS * WARP;

struct SlopeBench {
  TilePlane input, errors;
  Tile tile;
};

__device__ inline void addWeightSlopes(Study study, int layer, int first, int end) {
  SlopeBench& bench = shared<SlopeBench>();
  const int tap = warpIndex() * SLOPE_STRIPS / SQUARES, from = warpIndex() * SLOPE_STRIPS % SQUARES;
  const Offset offset = OFFSETS[has(study.shape.bridges, layer)][tap];
  const bool works = tap < tapCountOf(study.shape, layer);
  Sums<SLOPE_STRIPS> sums;
  for (int tile = first; tile < end; tile++) {
    const Trace& trace = study.traces[tile * study.shape.layers + layer];
    fetchRows(bench.input.rows, trace.input.rows, TILE_CELLS + BORDER_ROWS);
    fetchRows(bench.errors.rows, trace.errors.rows, TILE_CELLS);
    copyAll(bench.tile, study.tiles[tile]);
    awaitFetches();
    __syncthreads();
    if (works) {
#pragma unroll 4
      for (int strip = 0; strip < TILE_CELLS / SQUARE; strip++) {
        const int at = strip * SQUARE + laneIndex() % SQUARE,
                  row = rowBeside(bench.tile, at, offset);
        uint4 inputs[SLOPE_STRIPS];
#pragma unroll
        for (int each = 0; each < SLOPE_STRIPS; each++)
          inputs[each] = crossed(loadSquare<true>(bench.input.rows, row, from + each));
#pragma unroll
        for (int to = 0; to < SQUARES; to++)
          sums.add(inputs, loadSquare<true>(bench.errors.rows, at, to), to);
      }
    }
    __syncthreads();
  }
  sums.forEach(tap * CHANNELS + from * SQUARE, [&](int row, int pair, float2 sum) {
    float* slopes = study.slopes[layer].rows[row] + 2 * pair;
    atomicAdd(slopes, sum.x), atomicAdd(slopes + 1, sum.y);
  });
}
