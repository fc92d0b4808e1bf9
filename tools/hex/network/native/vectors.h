// The trainer's numbers: vectors of floats, and of bfloat16 in pairs.
#pragma once
#include <cmath>
#include <cstdint>

constexpr int WIDTH = 16;
/** The channels that one `Pairs` holds. */
constexpr int BLOCK = 2 * WIDTH;

using Floats = float __attribute__((vector_size(4 * WIDTH)));
/** A word holds two bfloat16: an even channel in its low half, and the next in its high half. */
using Pairs = uint32_t __attribute__((vector_size(4 * WIDTH)));

constexpr uint32_t HIGH_HALF = 0xffff0000;

inline Floats lowsOf(Pairs pairs) { return Floats(pairs << 16); }
inline Floats highsOf(Pairs pairs) { return Floats(pairs & HIGH_HALF); }

inline Pairs pairUp(Floats lows, Floats highs) {
  constexpr uint32_t ROUNDING = 0x8000;
  return (Pairs(lows) + ROUNDING) >> 16 | ((Pairs(highs) + ROUNDING) & HIGH_HALF);
}

/** As floats, a block is its lows and then its highs. This is a channel's place among them. */
inline int slotOf(int channel) {
  return channel / BLOCK * BLOCK + channel % 2 * WIDTH + channel % BLOCK / 2;
}

inline float channelOf(Pairs pairs, int channel) {
  return (channel % 2 ? highsOf(pairs) : lowsOf(pairs))[channel / 2];
}

/** A block from its first channels and its last, in their own order. */
inline Pairs blockOf(Floats first, Floats last = Floats{}) {
  return pairUp(__builtin_shufflevector(first, last, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24,
                                        26, 28, 30),
                __builtin_shufflevector(first, last, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25,
                                        27, 29, 31));
}

inline Floats larger(Floats a, Floats b) { return a > b ? a : b; }

inline Floats rootsOf(Floats values) {
  for (int index = 0; index < WIDTH; index++) values[index] = std::sqrt(values[index]);
  return values;
}

inline float totalOf(Floats values) {
  float total = 0;
  for (int index = 0; index < WIDTH; index++) total += values[index];
  return total;
}

inline float* entriesOf(Floats* vectors) { return reinterpret_cast<float*>(vectors); }
inline const float* entriesOf(const Floats* vectors) {
  return reinterpret_cast<const float*>(vectors);
}

/** Transposes 16 by 16 words: four perfect shuffles bring each to its place. */
inline void transpose(Pairs* rows) {
#pragma GCC unroll 4
  for (int pass = 0; pass < 4; pass++) {
    Pairs mixed[WIDTH];
#pragma GCC unroll 8
    for (int row = 0; row < WIDTH / 2; row++) {
      const Pairs a = rows[row], b = rows[row + WIDTH / 2];
      mixed[2 * row] =
          __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      mixed[2 * row + 1] = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13,
                                                   29, 14, 30, 15, 31);
    }
#pragma GCC unroll 16
    for (int row = 0; row < WIDTH; row++) rows[row] = mixed[row];
  }
}
