// A tile's way through the network of ../native/network.h.
#pragma once
#include "inputs.cuh"

__device__ inline int firstCellOfWarp() { return warpIndex() * STRIPS * SQUARE; }

__device__ inline float sumScaleOf(Board board) {
  return 1 / (SUM_DIVISOR * sqrtf(cellCountOf(board)));
}

__device__ inline void fetchWeights(Bench& bench, Model model, int layer) {
  fetchRows(bench.layers.weights, model.layers[layer].weights,
            tapCountOf(model.shape, layer) * CHANNELS);
}

/** Waits for the weights. Afterwards both they and the plane may be written over. */
template <bool BACKWARDS>
__device__ Sums<STRIPS> convolve(const Bench& bench, Shape shape, int layer) {
  awaitFetches();
  __syncthreads();
  Sums<STRIPS> sums;
  const int own = laneIndex() % SQUARE, sign = BACKWARDS ? -1 : 1;
#pragma unroll 1
  for (int tap = 0; tap < tapCountOf(shape, layer); tap++) {
    const Offset offset = OFFSETS[has(shape.bridges, layer)][tap];
    const Row* weights = bench.layers.weights + tap * CHANNELS;
    int rows[STRIPS];
#pragma unroll
    for (int strip = 0; strip < STRIPS; strip++) {
      const int at = firstCellOfWarp() + strip * SQUARE + own;
      rows[strip] = rowBeside(bench.tile, at, {sign * offset.x, sign * offset.y});
    }
#pragma unroll
    for (int from = 0; from < SQUARES; from++) {
      uint4 inputs[STRIPS];
#pragma unroll
      for (int strip = 0; strip < STRIPS; strip++) {
        inputs[strip] = loadSquare<false>(bench.layers.plane.rows, rows[strip], from);
      }
#pragma unroll
      for (int to = 0; to < SQUARES; to++) {
        sums.add(inputs,
                 BACKWARDS ? crossed(loadSquare<false>(weights, to * SQUARE + own, from))
                           : loadSquare<true>(weights, from * SQUARE + own, to),
                 to);
      }
    }
  }
  __syncthreads();
  return sums;
}

/** Calls `visit(board, channel)` for each, shared among the threads. */
__device__ void forEachChannel(auto visit) {
  for (int at = threadIdx.x; at < TILE_BOARDS * CHANNELS; at += THREADS) {
    visit(at / CHANNELS, at % CHANNELS);
  }
}

__device__ inline void summarise(Bench& bench) {
  auto& [summaries, peaks] = bench.layers.overview;
  forEachChannel([&](int board, int channel) {
    bench.layers.overview.summaries[board][FIRST_SUM + channel] = 0;
    bench.layers.overview.peaks[board][channel] = 0;
  });
  __syncthreads();
  const int pair = laneIndex();
  for (int index = 0; index < bench.tile.boardCount; index++) {
    const Board board = bench.tile.boards[index];
    float2 sums = {};
    uint32_t lowPeak = 0, highPeak = 0;
#pragma unroll 4
    for (int at = board.first + warpIndex(); at < board.first + cellCountOf(board); at += WARPS) {
      const uint32_t both = pairAt(bench.layers.plane.rows, at, pair);
      sums.x += floatsOf(both).x, sums.y += floatsOf(both).y;
      lowPeak = max(lowPeak, both << 16 | at), highPeak = max(highPeak, (both & 0xffff0000) | at);
    }
    atomicAdd(&summaries[index][FIRST_SUM + 2 * pair], sums.x * sumScaleOf(board));
    atomicAdd(&summaries[index][FIRST_SUM + 2 * pair + 1], sums.y * sumScaleOf(board));
    atomicMax(&peaks[index][2 * pair], lowPeak), atomicMax(&peaks[index][2 * pair + 1], highPeak);
  }
  __syncthreads();
  forEachChannel([&](int board, int channel) {
    Overview& overview = bench.layers.overview;
    float* summary = overview.summaries[board];
    summary[FIRST_SUM + CHANNELS + channel] =
        MAXIMUM_SCALE * floatsOf(overview.peaks[board][channel]).y;
    if (channel == 0) summary[0] = 1, summary[1] = playoutLogOddsOf(bench, board);
  });
  __syncthreads();
}

__device__ inline void setBiases(Bench& bench, const Packed& layer, bool pools) {
  forEachChannel([&](int board, int channel) {
    bench.layers.biases[board][channel] = layer.biases[0][channel];
  });
  if (!pools) return;
  summarise(bench);
  const int channel = threadIdx.x % CHANNELS;
  float sums[TILE_BOARDS] = {};
#pragma unroll 16
  for (int row = 1 + threadIdx.x / CHANNELS; row < SUMMARY_ROWS; row += THREADS / CHANNELS) {
    const float weight = __ldg(&layer.biases[row][channel]);
    for (int board = 0; board < TILE_BOARDS; board++) {
      sums[board] += bench.layers.overview.summaries[board][row] * weight;
    }
  }
  for (int board = 0; board < TILE_BOARDS; board++)
    atomicAdd(&bench.layers.biases[board][channel], sums[board]);
}

/** Leaves the logits and the hidden units on the bench. `traces` may be null. */
__device__ inline void runLayers(Bench& bench, Model model, Trace* traces) {
  LayerBench& layers = bench.layers;
  fetchWeights(bench, model, 0);
  for (int layer = 0; layer < model.shape.layers; layer++) {
    const bool pools = has(model.shape.pools, layer);
    setBiases(bench, model.layers[layer], pools);
    if (traces) copyAll(traces[layer].input, layers.plane);
    if (traces && pools) copyAll(traces[layer].overview, layers.overview);
    const Sums<STRIPS> sums = convolve<false>(bench, model.shape, layer);
    const auto biasesOf = [&](int board, int pair) {
      return reinterpret_cast<const float2*>(layers.biases[board % TILE_BOARDS])[pair];
    };
    if (layer + 1 < model.shape.layers) {
      fetchWeights(bench, model, layer + 1);
      if (layer == 0) clearRows(layers.plane.rows + TILE_CELLS, BORDER_ROWS);
      // No cell reads a spare one, so those need no care.
      int board = 0;
      sums.forEach(firstCellOfWarp(), [&](int at, int pair, float2 sum) {
        if (pair < 4) board = bench.tile.cells[at].board;
        const float2 bias = biasesOf(board, pair);
        pairAt(layers.plane.rows, at, pair) =
            pairOf(fmaxf(sum.x + bias.x, 0), fmaxf(sum.y + bias.y, 0));
      });
    } else {
      sums.forEach(firstCellOfWarp(), [&](int at, int pair, float2 sum) {
        if (2 * pair >= HEADS) return;
        const float2 bias = biasesOf(bench.tile.cells[at].board, pair);
        layers.heads.logits[2 * pair][at] = sum.x + bias.x;
        if (2 * pair + 1 < HEADS) layers.heads.logits[2 * pair + 1][at] = sum.y + bias.y;
      });
    }
    __syncthreads();
  }
}

/** By a whole warp, a thread a hidden unit. */
__device__ inline float logOddsOf(const Bench& bench, Model model, int board) {
  const int unit = FIRST_HIDDEN + laneIndex();
  const float weight = model.layers[model.shape.layers - 1].value[unit];
  return playoutLogOddsOf(bench, board) +
         warpTotalOf(fmaxf(bench.layers.biases[board][unit], 0) * weight);
}
