// rough.h for AVX-512 VNNI. It multiplies the zeros too, but four channels at a time and with few
// loads.
#pragma once
#include "rough-weights.h"

constexpr float LARGEST_ACTIVATION = 255;
/** A *quad* is four channels in a word. A block has so many. */
constexpr int QUADS = BLOCK / 4;

struct RoughKernel {
  int inputs, outputs;
  /** [output block][tap][input quad][half] */
  std::vector<Pairs> weights;
  /** What their 1 is worth, for each output. */
  Floats units[2 * MAX_BLOCKS];

  RoughKernel(const Parameters& parameters, const Layer& layer)
      : inputs(layer.inputs), outputs(layer.outputs), weights(outputs * TAPS * inputs * QUADS * 2) {
    const int rows = layer.weights.rows, channels = inputs * BLOCK;
    for (int half = 0; half < 2 * outputs; half++) {
      const auto rowAt = rowsOf(parameters, layer, half);
      Floats largest = Floats{} + 1e-9f;
      for (int row = 0; row < rows; row++) {
        const Floats each = rowAt(row / channels, row % channels) / (row < channels ? OWN_STEP : 1);
        largest = larger(largest, larger(each, -each));
      }
      units[half] = largest / LARGEST_WEIGHT;
      for (int channel = 0; channel < channels; channel++) {
        const auto bytes = roundTaps(rowAt, channel, units[half]);
        for (int tap = 0, row = channel; tap < TAPS; tap++, row += channels) {
          weights[(half / 2 * rows + row) / 4 * 2 + half % 2] |= bytes[tap] << row % 4 * 8;
        }
      }
    }
  }
};

using Bytes = uint8_t __attribute__((vector_size(BLOCK)));

/** Rounds activations, none of them negative, to bytes. Returns what their 1 is worth. */
inline float toBytes(std::span<const Pairs> from, Bytes* to) {
  using Halves = uint16_t __attribute__((vector_size(sizeof(Pairs))));
  // Positive floats are in the same order as their bits, which are quicker to compare.
  int16_t largest = 0;
  const auto* halves = reinterpret_cast<const int16_t*>(from.data());
  for (size_t at = 0; at < from.size() * BLOCK; at++) largest = std::max(largest, halves[at]);
  const float scale = LARGEST_ACTIVATION / (std::bit_cast<float>(largest << 16) + 1e-9f);
  for (const Pairs pairs : from)
    *to++ = __builtin_convertvector(Halves(rounded(pairs, scale)), Bytes);
  return 1 / scale;
}

/** So many cells share each load of weights, as far as there are registers for their sums. */
constexpr int TILE = 8;
/** Where each cell's quads begin. */
using TileInputs = std::array<const int32_t*, TILE>;

/** A tile's products with a block of outputs: [cell][half]. Inlined, it runs out of registers. */
[[gnu::noinline]] inline void multiplyTile(const TileInputs tile, const Taps& taps, long quads,
                                           const Pairs* weights, Floats* products) {
  const auto* right = reinterpret_cast<const __m512i*>(weights);
  Part sums[2 * TILE] = {};
  for (const int tap : taps) {
    for (long quad = tap * quads; quad < (tap + 1) * quads; quad++, right += 2) {
#pragma GCC unroll 16
      for (int at = 0; at < 2 * TILE; at++) {
        const Part left = Part{} + tile[at / 2][quad];
        sums[at] = Part(_mm512_dpbusd_epi32(__m512i(sums[at]), __m512i(left), right[at % 2]));
      }
    }
    if (tap != 0) continue;
#pragma GCC unroll 16
    for (int at = 0; at < 2 * TILE; at++) sums[at] *= int(OWN_STEP);
  }
#pragma GCC unroll 16
  for (int at = 0; at < 2 * TILE; at++) products[at] = __builtin_convertvector(sums[at], Floats);
}

/** As `convolve` in convolve.h. */
inline void convolve(const Grid& grid, const Plane& input, const RoughKernel& kernel,
                     const Taps& taps, const Floats* biases, auto finisherOf) {
  static Bytes bytes[MAX_POINTS * MAX_BLOCKS];
  const float unit = toBytes(input.values, bytes);
  const int cells = grid.points.size(), quads = kernel.inputs * QUADS;
  for (int first = 0; first < cells; first += TILE) {
    const int *points = &grid.points[first], count = std::min(TILE, cells - first);
    TileInputs tile;
    for (int at = 0; at < TILE; at++)
      tile[at] = reinterpret_cast<const int32_t*>(bytes) + points[std::min(at, count - 1)] * quads;
    for (int block = 0; block < kernel.outputs; block++) {
      Floats products[2 * TILE];
      multiplyTile(tile, taps, quads, &kernel.weights[2 * block * TAPS * quads], products);
      const Floats *own = biases + 2 * block, *units = kernel.units + 2 * block;
      const auto finish = finisherOf(block);
      for (int at = 0; at < count; at++) {
        finish(points[at], own[0] + unit * units[0] * products[2 * at],
               own[1] + unit * units[1] * products[2 * at + 1]);
      }
    }
  }
}
