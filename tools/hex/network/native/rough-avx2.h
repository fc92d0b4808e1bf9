// rough.h for AVX2. It skips the pairs that are zero, and adds up a cell's products in int16, of
// which a register holds twice as many as of int32.
#pragma once
#include "rough-weights.h"

/** Sixteen pairs of bytes, or as many sums. */
using Shorts = int16_t __attribute__((vector_size(2 * WIDTH)));

/**
 * As vectors, a cell's inputs and the weights of its own tap get lengths whose product fits an
 * int16. The other taps never point quite the way of their inputs, so they may be longer.
 */
constexpr float INPUTS_LENGTH = 200, OWN_LENGTH = 160, OTHERS_LENGTH = 240;

inline Pairs bytePairsOf(Floats lows, Floats highs) {
  return (roundedBits(lows) & 0xff) | (roundedBits(highs) & 0xff) << 8;
}

struct RoughKernel {
  int inputs, outputs;
  /** [output block][input pair][tap][half] */
  std::vector<Shorts> weights;
  /** What their 1 is worth, for each output. */
  Floats units[2 * MAX_BLOCKS];

  RoughKernel(const Parameters& parameters, const Layer& layer)
      : inputs(layer.inputs), outputs(layer.outputs), weights(outputs * inputs * BLOCK * TAPS) {
    const int channels = inputs * BLOCK;
    for (int half = 0; half < 2 * outputs; half++) {
      const auto rowAt = rowsOf(parameters, layer, half);
      Floats& unit = units[half] = Floats{} + 1e-9f;
      for (int tap = 0; tap < TAPS; tap++) {
        Floats squares = {};
        for (int channel = 0; channel < channels; channel++) {
          const Floats row = rowAt(tap, channel) / (tap ? 1 : OWN_STEP);
          squares += row * row;
          unit = larger(unit, larger(row, -row) / LARGEST_WEIGHT);
        }
        unit = larger(unit, rootsOf(squares) / (tap ? OTHERS_LENGTH : OWN_LENGTH));
      }
      Shorts* to = &weights[half / 2 * channels * TAPS + half % 2];
      for (int channel = 0; channel < channels; channel += 2) {
        const auto lows = roundTaps(rowAt, channel, unit);
        const auto highs = roundTaps(rowAt, channel + 1, unit);
        for (int tap = 0; tap < TAPS; tap++, to += 2) {
          *to = __builtin_convertvector(lows[tap] | highs[tap] << 8, Shorts);
        }
      }
    }
  }
};

/** A cell's inputs in bytes. */
struct RoughCell {
  Shorts pairs[MAX_BLOCKS];
  /** A bit for each pair that is not zero. */
  uint64_t marks;
  /** What their 1 is worth. */
  float unit;

  void take(const Pairs* inputs, int blocks) {
    const float scale = INPUTS_LENGTH / lengthOf({inputs, size_t(blocks)});
    marks = 0, unit = 1 / scale;
    for (int block = 0; block < blocks; block++) {
      const Pairs bytes =
          bytePairsOf(scale * lowsOf(inputs[block]), scale * highsOf(inputs[block]));
      pairs[block] = __builtin_convertvector(bytes, Shorts);
      marks |= uint64_t(marksOf(bytes)) << WIDTH * block;
    }
  }
};

inline void addWidened(__m256i shorts, float unit, Floats* sums) {
  auto* parts = reinterpret_cast<FloatPart*>(sums);
  parts[0] += unit * _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(_mm256_castsi256_si128(shorts)));
  parts[1] += unit * _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(_mm256_extracti128_si256(shorts, 1)));
}

/** As `scatter` in convolve.h. Inlined, it runs out of registers. */
[[gnu::noinline]] inline void scatterBytes(const Grid& grid, const RoughCell* cell,
                                           const Shorts* weights, const Taps taps, Floats* sums) {
  for (const int point : grid.points) {
    const auto* pairs = reinterpret_cast<const int16_t*>(cell->pairs);
    __m256i products[2 * TAPS] = {};
    for (uint64_t left = cell->marks; left; left &= left - 1) {
      const size_t pair = std::countr_zero(left);
      const __m256i factor = _mm256_set1_epi16(pairs[pair]);
      const auto* right = reinterpret_cast<const __m256i*>(weights + 2 * TAPS * pair);
      // A rare sum outgrows an int16, so it saturates.
#pragma GCC unroll 16
      for (int at = 0; at < 2 * TAPS; at++)
        products[at] = _mm256_adds_epi16(products[at], _mm256_maddubs_epi16(factor, right[at]));
    }
    const float unit = cell++->unit;
#pragma GCC unroll 16
    for (int at = 0; at < 2 * TAPS; at++) {
      const float step = at < 2 ? OWN_STEP : 1;
      addWidened(products[at], step * unit, sums + 2 * (point - taps[at / 2]) + at % 2);
    }
  }
}

/** As `convolve` in convolve.h. */
inline void convolve(const Grid& grid, const Plane& input, const RoughKernel& kernel,
                     const Taps& taps, const Floats* biases, auto finisherOf) {
  static RoughCell cells[MAX_CELLS];
  static Floats sums[2 * MAX_POINTS];
  RoughCell* cell = cells;
  for (const int point : grid.points) cell++->take(input[point], kernel.inputs);
  for (int block = 0; block < kernel.outputs; block++) {
    memset(sums, 0, 2 * grid.pointCount * sizeof(Floats));
    scatterBytes(grid, cells, &kernel.weights[block * kernel.inputs * BLOCK * TAPS], taps, sums);
    const Floats *own = biases + 2 * block, *units = kernel.units + 2 * block;
    const auto finish = finisherOf(block);
    for (const int point : grid.points) {
      finish(point, own[0] + units[0] * sums[2 * point], own[1] + units[1] * sums[2 * point + 1]);
    }
  }
}
