// The slopes of a convolution's weights: each input channel times the errors, summed over points.
#pragma once
#include "convolve.h"

/** A plane of each of two passes on one grid. A pair is made of a channel in both. */
struct TwoPlanes {
  const Plane *a, *b;

  Pairs lowsAt(int point, int block) const {
    return ((*a)[point][block] & ~HIGH_HALF) | (*b)[point][block] << 16;
  }
  Pairs highsAt(int point, int block) const {
    return (*a)[point][block] >> 16 | ((*b)[point][block] & HIGH_HALF);
  }
};

/** Turns `vectors` × 16 points from the `first` into rows of points, one for each channel. */
inline void turnToRows(TwoPlanes planes, int first, int vectors, Pairs* rows) {
  for (int half = 0; half < 2 * planes.a->blocks; half++) {
    for (int vector = 0; vector < vectors; vector++) {
      Pairs square[WIDTH];
      for (int at = 0; at < WIDTH; at++) {
        const int point = first + vector * WIDTH + at;
        square[at] = half % 2 ? planes.highsAt(point, half / 2) : planes.lowsAt(point, half / 2);
      }
      transpose(square);
      for (int at = 0; at < WIDTH; at++) rows[(half * WIDTH + at) * vectors + vector] = square[at];
    }
  }
}

template <int TAP_COUNT>
void addRows(const Factors& rows, int vectors, const Pairs* errors, float unit, const Taps taps,
             const Layer& layer, Floats* slopes) {
  /** The errors of so many vectors of points stay in the cache. */
  constexpr int CHUNK = 12;
  const int channels = layer.inputs * BLOCK, pitch = layer.weights.pitch;
  for (int done = 0; done < vectors; done += CHUNK, errors += 2 * CHUNK * WIDTH) {
    const Pairs* tapped[TAP_COUNT];
    for (int tap = 0; tap < TAP_COUNT; tap++) tapped[tap] = errors - 2 * taps[tap];
    for (int channel = 0; channel < channels; channel++) {
      rows.addProducts<TAP_COUNT>(
          channel * vectors + done, std::min(vectors - done, CHUNK),
          [&](int tap, size_t point) { return tapped[tap] + 2 * point; }, unit,
          [&](int tap) { return slopes + (tap * channels + channel) * pitch; });
    }
  }
}

inline void addWeightSlopes(const Grid& grid, const Layer& layer, TwoPlanes inputs,
                            TwoPlanes errors, Floats* slopes) {
  static Pairs lefts[MAX_CHANNELS * MAX_POINTS / WIDTH], rights[2 * MAX_POINTS];
  static Factors rows;
  // The features reach into the border.
  const int first = grid.first - grid.stride;
  const int vectors = (grid.last + grid.stride - first) / WIDTH + 1;
  turnToRows(inputs, first, vectors, lefts);
  rows.take({lefts, size_t(layer.inputs * BLOCK * vectors)});
  for (int block = 0; block < layer.outputs; block++) {
    for (int point = 0, end = grid.pointCount; point < end; point++) {
      rights[2 * point] = errors.lowsAt(point, block);
      rights[2 * point + 1] = errors.highsAt(point, block);
    }
    const float unit = toIntegers({rights, size_t(2 * grid.pointCount)}, rights);
    (layer.taps == 1 ? addRows<1> : addRows<TAPS>)(rows, vectors, rights + 2 * first, unit,
                                                   layer.tapsOn(grid), layer, slopes + 2 * block);
  }
}
