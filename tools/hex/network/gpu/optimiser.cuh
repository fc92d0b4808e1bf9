// Muon and Adam, as in ../native/optimiser.h.
#pragma once
#include "bench.cuh"

constexpr int OPTIMISER_THREADS = 256;
using Square = float[CHANNELS][CHANNELS];

struct MuonBench {
  Square gram, whitening, factor, spare;
};

/** The learning rate of a parameter if Adam steps it, and 0 if Muon does. */
__device__ inline float adamRateOf(Shape shape, int layer, int row, int column) {
  const bool isBias = row >= WEIGHT_ROWS && row < VALUE_ROW;
  if (layer == shape.layers - 1 && isBias) return column < FIRST_HIDDEN ? descent::SUMMARY_RATE : 0;
  const bool byMuon =
      isBias ? has(shape.pools, layer) : row < WEIGHT_ROWS && layer < shape.layers - 1;
  return byMuon ? 0 : descent::ADAM_RATE;
}

/** Calls `put(row, column, sum)` with the square of products. No `put` comes before any read. */
__device__ void multiply(int length, auto left, auto right, auto put) {
  const int row = threadIdx.x / 16 * 4, column = threadIdx.x % 16 * 4;
  float sums[4][4] = {};
#pragma unroll 4
  for (int inner = 0; inner < length; inner++) {
#pragma unroll
    for (int at = 0; at < 16; at++)
      sums[at / 4][at % 4] += left(row + at / 4, inner) * right(inner, column + at % 4);
  }
  __syncthreads();
#pragma unroll
  for (int at = 0; at < 16; at++) put(row + at / 4, column + at % 4, sums[at / 4][at % 4]);
  __syncthreads();
}

__device__ inline auto readerOf(const Square& square) {
  return [&square](int row, int column) { return square[row][column]; };
}

__device__ inline auto writerOf(Square& square) {
  return [&square](int row, int column, float value) { square[row][column] = value; };
}

/** Finds the square that brings a matrix's singular values near 1, from its Gram matrix. */
__device__ inline void whiten(MuonBench& bench) {
  using namespace descent;
  float squares = 1e-20f;
  for (int at = 0; at < CHANNELS; at++) squares += bench.gram[at][at];
  __syncthreads();
  for (int at = threadIdx.x; at < CHANNELS * CHANNELS; at += OPTIMISER_THREADS) {
    const int row = at / CHANNELS, column = at % CHANNELS;
    bench.gram[row][column] /= squares;
    bench.whitening[row][column] = row == column ? 1 / sqrtf(squares) : 0;
  }
  __syncthreads();
  const auto gram = readerOf(bench.gram), factor = readerOf(bench.factor);
  for (int iteration = 0; iteration < ITERATIONS; iteration++) {
    multiply(CHANNELS, gram, gram, [&](int row, int column, float sum) {
      bench.factor[row][column] =
          QUINTIC * sum + CUBIC * gram(row, column) + (row == column) * LINEAR;
    });
    multiply(CHANNELS, readerOf(bench.whitening), factor, writerOf(bench.whitening));
    multiply(CHANNELS, factor, gram, writerOf(bench.gram));
    multiply(CHANNELS, gram, factor, writerOf(bench.gram));
  }
}

/** Puts Muon's directions in place of the slopes, in so many rows of a layer. */
__device__ inline void orthogonalise(Study study, int layer, int first, int count) {
  using namespace descent;
  MuonBench& bench = shared<MuonBench>();
  const auto isOwn = [&](int row, int column) {
    return row < first + count && !adamRateOf(study.shape, layer, row, column);
  };
  if (!isOwn(first, CHANNELS - 1)) return;
  auto& slopes = study.slopes[layer].rows;
  auto& momentum = study.momentum[layer].rows;
  /** Takes 64 rows at a time to `spare`. */
  const auto forEachSquare = [&](auto valueAt, auto visit) {
    for (int top = first; top < first + count; top += CHANNELS) {
#pragma unroll
      for (int turn = 0; turn < CHANNELS * CHANNELS / OPTIMISER_THREADS; turn++) {
        const int at = turn * OPTIMISER_THREADS + threadIdx.x, row = at / CHANNELS,
                  column = at % CHANNELS;
        bench.spare[row][column] = isOwn(top + row, column) ? valueAt(top + row, column) : 0;
      }
      __syncthreads();
      visit(top);
    }
  };
  const auto movedAt = [&](int row, int column) {
    return MOMENTUM * momentum[row][column] + (1 - MOMENTUM) * slopes[row][column];
  };
  const auto aheadAt = [&](int row, int column) {
    return MOMENTUM * movedAt(row, column) + (1 - MOMENTUM) * slopes[row][column];
  };
  const auto ahead = readerOf(bench.spare);
  forEachSquare(aheadAt, [&](int top) {
    multiply(
        CHANNELS, [&](int row, int inner) { return ahead(inner, row); }, ahead,
        [&](int row, int column, float sum) {
          bench.gram[row][column] = sum + (top > first ? bench.gram[row][column] : 0);
        });
  });
  whiten(bench);
  forEachSquare(aheadAt, [&](int top) {
    multiply(CHANNELS, ahead, readerOf(bench.whitening), [&](int row, int column, float sum) {
      if (!isOwn(top + row, column)) return;
      momentum[top + row][column] = movedAt(top + row, column);
      slopes[top + row][column] = sum;
    });
  });
}

/** After `orthogonalise`. */
__device__ inline void stepParameter(Study study, int layer, int row, int column, int step,
                                     float pace) {
  using namespace descent;
  const auto of = [&](Sheet* sheets) -> float& { return sheets[layer].rows[row][column]; };
  float direction = of(study.slopes), rate = MUON_RATE;
  if (const float adamRate = adamRateOf(study.shape, layer, row, column)) {
    const float momentum = of(study.momentum) += (1 - MOMENTUM) * (direction - of(study.momentum));
    const float squares = of(study.squares) +=
        (1 - SQUARES_MOMENTUM) * (direction * direction - of(study.squares));
    direction = momentum / sqrtf(squares / (1 - powf(SQUARES_MOMENTUM, step)) + 1e-12f);
    rate = adamRate;
  }
  const float moved =
      of(study.values) - pace * rate * (direction + WEIGHT_DECAY * of(study.values));
  of(study.values) = fminf(fmaxf(moved, -WEIGHT_LIMIT), WEIGHT_LIMIT);
  of(study.averaged) += (of(study.values) - of(study.averaged)) / AVERAGED_STEPS;
  of(study.slopes) = 0;
}

/** Takes in what the last batch showed of a pair. */
__device__ inline void follow(Activity& activity, int pair) {
  float& cells = activity.sums[silence::MEANS][pair];
  for (int mean = 0; mean < silence::MEANS; mean++) {
    activity.means[mean][pair] +=
        (activity.sums[mean][pair] / fmaxf(cells, 1) - activity.means[mean][pair]) / 2;
    activity.sums[mean][pair] = 0;
  }
  cells = 0;
}
