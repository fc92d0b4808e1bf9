// How the kernels of rough.h round their weights.
#pragma once
#include "convolve.h"

/** Less than a byte holds, which leaves room for what is carried. */
constexpr float LARGEST_WEIGHT = 125;
/** A cell's own tap has weights about twice as large as the others, and counts in larger steps. */
constexpr float OWN_STEP = 2;

/** A layer's weights for one `half` of a block of outputs, by tap and input channel. */
inline auto rowsOf(const Parameters& parameters, const Layer& layer, int half) {
  return [&parameters, &layer, half](int tap, int channel) {
    return parameters.rowOf(layer.weights, tap * layer.inputs * BLOCK + slotOf(channel))[half];
  };
}

/**
 * A channel's weights at each tap, as the bits of bytes. They count `unit`s, and at the first tap
 * `OWN_STEP` of them. Each rounding error is carried to the next tap. Nearby cells have like
 * inputs, so the errors then mostly cancel.
 */
inline std::array<Pairs, TAPS> roundTaps(auto rowAt, int channel, const Floats& unit) {
  using Wholes = int32_t __attribute__((vector_size(sizeof(Floats))));
  std::array<Pairs, TAPS> bytes;
  Floats owed = {};
  for (int tap = 0; tap < TAPS; tap++) {
    const float step = tap ? 1 : OWN_STEP;
    owed += rowAt(tap, channel) / unit;
    bytes[tap] = roundedBits(owed / step) & 0xff;
    owed -= step * __builtin_convertvector(Wholes(bytes[tap] << 24) >> 24, Floats);
  }
  return bytes;
}
