// The one hot loop: a row of bfloat16 pairs, most of them zero, times some matrices.
#pragma once
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "vectors.h"
#ifdef __AVX512F__
#include <immintrin.h>
#endif

/** A bit for each pair that is not zero. */
inline uint16_t marksOf(Pairs pairs) {
#ifdef __AVX512F__
  return _mm512_test_epi32_mask(__m512i(pairs), __m512i(pairs));
#else
  uint16_t marks = 0;
  for (int index = 0; index < WIDTH; index++) marks |= (pairs[index] != 0) << index;
  return marks;
#endif
}

inline Floats addDot(Floats sums, Pairs left, Pairs right) {
#ifdef __AVX512BF16__
  return _mm512_dpbf16_ps(sums, __m512bh(left), __m512bh(right));
#else
  return sums + lowsOf(left) * lowsOf(right) + highsOf(left) * highsOf(right);
#endif
}

/** The left side of products. Marking it ahead lets the processor foresee where each loop ends. */
class Factors {
  static constexpr int MARKS_AT_ONCE = sizeof(uint64_t) / sizeof(uint16_t);
  const Pairs* values = nullptr;
  std::vector<uint16_t> marks;

  uint64_t marksFrom(int first, int count) const {
    uint64_t some;
    memcpy(&some, &marks[first], sizeof some);
    return count < MARKS_AT_ONCE ? some & ~(~0ull << WIDTH * count) : some;
  }

 public:
  void take(std::span<const Pairs> all) {
    values = all.data();
    marks.resize(all.size() + MARKS_AT_ONCE);
    for (size_t at = 0; at < all.size(); at++) marks[at] = marksOf(all[at]);
  }

  bool areZero(int first, int count) const { return marksFrom(first, count) == 0; }

  /**
   * Multiplies `count` vectors, as one row, by a matrix for each tap, and adds the products to the
   * taps' sums. A row of a matrix is two `Pairs`, and a sum is two `Floats`.
   */
  template <int TAP_COUNT>
  [[gnu::always_inline]] void addProducts(int first, int count, auto matrixOf, auto sumsOf) const {
    Floats lows[TAP_COUNT] = {}, highs[TAP_COUNT] = {};
    const uint32_t* row = reinterpret_cast<const uint32_t*>(values + first);
    for (int done = 0; done < count; done += MARKS_AT_ONCE) {
      for (uint64_t left = marksFrom(first + done, count - done); left; left &= left - 1) {
        const size_t index = done * WIDTH + std::countr_zero(left);
        const Pairs factor = Pairs{} + row[index];
#pragma GCC unroll 8
        for (int tap = 0; tap < TAP_COUNT; tap++) {
          lows[tap] = addDot(lows[tap], factor, matrixOf(tap)[2 * index]);
          highs[tap] = addDot(highs[tap], factor, matrixOf(tap)[2 * index + 1]);
        }
      }
    }
#pragma GCC unroll 8
    for (int tap = 0; tap < TAP_COUNT; tap++) {
      Floats* sums = sumsOf(tap);
      sums[0] += lows[tap], sums[1] += highs[tap];
    }
  }
};
