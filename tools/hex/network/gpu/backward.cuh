// The way back, as in ../native/gradient.h and sparsity.h.
#pragma once
#include "losses.cuh"

/** The charge on one pair of a layer's inputs. */
class Charge {
  float typical, push, pull;
  float sums[silence::MEANS + 1] = {};

 public:
  __device__ Charge(const Activity& activity, int convolutions) {
    using namespace silence;
    const auto mean = [&](Mean which) { return activity.means[which][laneIndex()]; };
    typical = (mean(FAINT) + mean(STRONG) + mean(OUTLYING) + 1e-3f) / (mean(ACTIVE) + 1e-3f);
    push = mean(ACTIVE) > 0 ? CHARGE / (PAIRS * convolutions) * (mean(ACTIVE) - AIM) / typical : 0;
    pull = -push * mean(FAINT) / fmaxf(mean(STRONG), mean(FAINT) / 2 + 1e-6f);
  }

  /** The slope is this times the input, over the count of cells. */
  __device__ float factorFor(float2 input) {
    using namespace silence;
    const float length = sqrtf(input.x * input.x + input.y * input.y + 1e-12f);
    const bool faint = length < typical, outlying = OUTLIER * typical < length;
    sums[ACTIVE] += input.x + input.y > 0;
    sums[FAINT] += faint ? length : 0;
    sums[STRONG] += faint || outlying ? 0 : length;
    sums[OUTLYING] += outlying ? OUTLIER * typical : 0;
    sums[MEANS]++;
    return (faint ? push : outlying ? 0 : pull) / length;
  }

  __device__ void report(Activity& activity) const {
    for (int sum = 0; sum <= silence::MEANS; sum++)
      atomicAdd(&activity.sums[sum][laneIndex()], sums[sum]);
  }
};

/** Adds the slopes of a layer's biases. If it pools, its summaries give way to their errors. */
__device__ inline void passBiasesBack(Bench& bench, Study study, int layer, const Trace& trace) {
  const auto& errors = bench.layers.biases;
  auto& summaries = bench.layers.overview.summaries;
  const bool pools = has(study.shape.pools, layer);
  if (pools) copyAll(bench.layers.overview, trace.overview);
  __syncthreads();
  const int channel = threadIdx.x % CHANNELS;
  for (int row = threadIdx.x / CHANNELS; row < (pools ? SUMMARY_ROWS : 1);
       row += THREADS / CHANNELS) {
    float slope = 0;
    for (int board = 0; board < TILE_BOARDS; board++)
      slope += (row ? summaries[board][row] : 1) * errors[board][channel];
    atomicAdd(&study.slopes[layer].rows[WEIGHT_ROWS + row][channel], slope);
  }
  if (!pools) return;
  __syncthreads();
  for (int row = FIRST_SUM + threadIdx.x; row < SUMMARY_ROWS; row += THREADS) {
    float sums[TILE_BOARDS] = {};
    const float4* weights = reinterpret_cast<const float4*>(study.packed[layer].biases[row]);
#pragma unroll 8
    for (int four = 0; four < CHANNELS / 4; four++) {
      const float4 weight = weights[four];
      for (int board = 0; board < TILE_BOARDS; board++) {
        const float* error = errors[board] + 4 * four;
        sums[board] +=
            weight.x * error[0] + weight.y * error[1] + weight.z * error[2] + weight.w * error[3];
      }
    }
    for (int board = 0; board < TILE_BOARDS; board++) summaries[board][row] = sums[board];
  }
}

/** Adds what the summary and the charge ask of each input, and takes the errors through the ReLU.
 */
__device__ inline void finishErrors(Bench& bench, Study study, int layer, const TilePlane& input) {
  /** So many tiles of a batch show how active the channels are. */
  constexpr int REPORTING_TILES = 64;
  /** A thread asks for so many inputs before it uses the first. */
  constexpr int AHEAD = 16;
  const bool pools = has(study.shape.pools, layer);
  const int pair = laneIndex();
  Charge charge(study.activity[layer], study.shape.layers - 1);
  for (int index = 0; index < bench.tile.boardCount; index++) {
    const Board board = bench.tile.boards[index];
    const int end = board.first + cellCountOf(board);
    const float share = 1.0f / cellCountOf(board);
    float ofSum[2] = {}, ofPeak[2] = {}, totals[2] = {};
    int peak[2] = {};
    for (int half = 0; half < 2; half++) {
      if (!pools) continue;
      const float* errors = bench.layers.overview.summaries[index] + FIRST_SUM + 2 * pair + half;
      ofSum[half] = errors[0] * sumScaleOf(board), ofPeak[half] = errors[CHANNELS] * MAXIMUM_SCALE;
      peak[half] = bench.layers.overview.peaks[index][2 * pair + half] & 0xffff;
    }
    for (int first = board.first + warpIndex(); first < end; first += AHEAD * WARPS) {
      uint32_t inputs[AHEAD];
#pragma unroll
      for (int turn = 0; turn < AHEAD; turn++)
        inputs[turn] = pairAt(input.rows, min(first + turn * WARPS, end), pair);
#pragma unroll
      for (int turn = 0; turn < AHEAD; turn++) {
        const int at = first + turn * WARPS;
        if (at >= end) break;
        uint32_t& errors = pairAt(bench.layers.plane.rows, at, pair);
        const float2 active = floatsOf(inputs[turn]), error = floatsOf(errors);
        const float factor = share * charge.factorFor(active);
        const auto finish = [&](float error, float active, int half) {
          error += ofSum[half] + (at == peak[half] ? ofPeak[half] : 0) + factor * active;
          totals[half] += active > 0 ? error : 0;
          return active > 0 ? error : 0;
        };
        errors = pairOf(finish(error.x, active.x, 0), finish(error.y, active.y, 1));
      }
    }
    for (int half = 0; half < 2; half++)
      atomicAdd(&bench.layers.biases[index][2 * pair + half], totals[half]);
  }
  if (blockIdx.x < REPORTING_TILES) charge.report(study.activity[layer]);
}

/** After `compare`. Keeps each layer's errors, from which slopes.cuh finds the weights' slopes. */
__device__ inline void passBack(Bench& bench, Study study, Trace* traces) {
  for (int layer = study.shape.layers - 1;; layer--) {
    copyAll(traces[layer].errors, bench.layers.plane);
    passBiasesBack(bench, study, layer, traces[layer]);
    if (layer == 0) return;
    const Sums<STRIPS> sums = convolve<true>(bench, study.shape, layer);
    if (layer > 1) fetchWeights(bench, {study.shape, study.packed}, layer - 1);
    sums.forEach(firstCellOfWarp(), [&](int at, int pair, float2 sum) {
      pairAt(bench.layers.plane.rows, at, pair) = pairOf(sum.x, sum.y);
    });
    forEachChannel([&](int board, int channel) { bench.layers.biases[board][channel] = 0; });
    __syncthreads();
    finishErrors(bench, study, layer, traces[layer].input);
    __syncthreads();
  }
}
