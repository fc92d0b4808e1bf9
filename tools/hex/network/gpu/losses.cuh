// The losses of ../native/losses.h. A warp takes a board.
#pragma once
#include "forward.cuh"

__device__ inline float sigmoidOf(float logOdds) {
  return 1 / (1 + expf(-fminf(fmaxf(logOdds, -30), 30)));
}

__device__ inline float divergenceOf(float target, float predicted) {
  return target * logf(fmaxf(target, 1e-6f) / fmaxf(predicted, 1e-6f));
}

__device__ void forEachCellOf(Board board, auto visit) {
  for (int at = board.first + laneIndex(); at < board.first + cellCountOf(board); at += WARP)
    visit(at);
}

/** Puts a head's errors in place of its logits, and returns its loss. */
__device__ inline float compareChoice(Bench& bench, int index, Head head) {
  const Board board = bench.tile.boards[index];
  const Targets& targets = bench.layers.heads.targets;
  const float weight = targets.weights[head][index];
  float* logits = bench.layers.heads.logits[head];
  float highest = -1e9f, total = 0, lost = 0;
  forEachCellOf(board, [&](int at) {
    if (bench.tile.cells[at].holder) logits[at] = -1e9f;
    highest = fmaxf(highest, logits[at]);
  });
  for (int span = 1; span < WARP; span *= 2)
    highest = fmaxf(highest, __shfl_xor_sync(~0u, highest, span));
  forEachCellOf(board, [&](int at) { total += logits[at] = expf(logits[at] - highest); });
  total = warpTotalOf(total);
  const float pull = loss::ANCHOR * (highest + logf(total));
  forEachCellOf(board, [&](int at) {
    const float chance = logits[at] / total, target = targets.cells[head][at];
    lost += divergenceOf(target, chance);
    logits[at] = weight * (chance * (1 + pull) - target);
  });
  return warpTotalOf(lost);
}

/** Writes the heads' errors to the plane, and returns the error of this thread's hidden unit. */
__device__ inline float compareBoard(Bench& bench, Study study, Lesson& lesson, int index) {
  const Model model = {study.shape, study.packed};
  const int heads = study.shape.layers - 1, unit = FIRST_HIDDEN + laneIndex();
  const Board board = bench.tile.boards[index];
  const HeadBench& own = bench.layers.heads;
  const float policyLoss = compareChoice(bench, index, POLICY);
  compareChoice(bench, index, REPLY);
  const float winRate = sigmoidOf(logOddsOf(bench, model, index)),
              value = own.targets.values[index];
  if (laneIndex() == 0) {
    lesson.policyLosses[index] = policyLoss;
    lesson.valueLosses[index] = divergenceOf(value, winRate) + divergenceOf(1 - value, 1 - winRate);
  }
  float sums[HEADS] = {};
  forEachCellOf(board, [&](int at) {
    const float miss = sigmoidOf(own.logits[OWNER][at]) - own.targets.cells[OWNER][at];
    const float owner = loss::OWNER_WEIGHT * miss / cellCountOf(board);
    pairAt(bench.layers.plane.rows, at, 0) = pairOf(own.logits[POLICY][at], own.logits[REPLY][at]);
    pairAt(bench.layers.plane.rows, at, 1) = pairOf(owner, 0);
    sums[POLICY] += own.logits[POLICY][at], sums[REPLY] += own.logits[REPLY][at],
        sums[OWNER] += owner;
  });
  float ofHead = 0;
  for (int head = 0; head < HEADS; head++) {
    const float sum = warpTotalOf(sums[head]);
    if (head == laneIndex()) ofHead = sum;
  }
  float* biases = bench.layers.biases[index];
  const float error = loss::VALUE_WEIGHT * (winRate - value), hidden = fmaxf(biases[unit], 0);
  atomicAdd(&study.slopes[heads].rows[VALUE_ROW][unit], error * hidden);
  biases[laneIndex()] = ofHead;
  return hidden > 0 ? error * study.packed[heads].value[unit] : loss::REVIVAL;
}

/** After `runLayers`. Leaves the last layer's errors in the plane and in the biases. */
__device__ inline void compare(Bench& bench, Study study, Lesson& lesson) {
  copyAll(bench.layers.heads.targets, lesson.targets);
  clearRows(bench.layers.plane.rows, TILE_CELLS);
  __syncthreads();
  const int index = warpIndex();
  if (index < bench.tile.boardCount) {
    const float error = compareBoard(bench, study, lesson, index);
    bench.layers.biases[index][FIRST_HIDDEN + laneIndex()] = error;
  } else if (index < TILE_BOARDS) {
    bench.layers.biases[index][laneIndex()] = bench.layers.biases[index][WARP + laneIndex()] = 0;
  }
  __syncthreads();
}
