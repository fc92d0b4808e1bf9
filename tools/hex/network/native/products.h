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

/** A register holds a *part* of a row. With seven taps, the sums of so many fill the registers. */
#ifdef __AVX512F__
constexpr int PART_BYTES = 64, PARTS_AT_ONCE = 2;
#else
constexpr int PART_BYTES = 32, PARTS_AT_ONCE = 1;
#endif
using FloatPart = float __attribute__((vector_size(PART_BYTES), aligned(16)));
using PairPart = uint32_t __attribute__((vector_size(PART_BYTES), aligned(16)));

inline FloatPart addDot(FloatPart sums, PairPart left, PairPart right) {
#ifdef __AVX512BF16__
  return _mm512_dpbf16_ps(sums, __m512bh(left), __m512bh(right));
#else
  return sums + (FloatPart(left << 16) * FloatPart(right << 16) +
                 FloatPart(left & HIGH_HALF) * FloatPart(right & HIGH_HALF));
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
    constexpr int PARTS = 2 * sizeof(Pairs) / PART_BYTES, SUMS = TAP_COUNT * PARTS_AT_ONCE;
    const uint32_t* row = reinterpret_cast<const uint32_t*>(values + first);
    for (int part = 0; part < PARTS; part += PARTS_AT_ONCE) {
      FloatPart sums[SUMS] = {};
      for (int done = 0; done < count; done += MARKS_AT_ONCE) {
        for (uint64_t left = marksFrom(first + done, count - done); left; left &= left - 1) {
          const size_t index = done * WIDTH + std::countr_zero(left);
          const PairPart factor = PairPart{} + row[index];
#pragma GCC unroll 16
          for (int at = 0; at < SUMS; at++) {
            const auto* right = reinterpret_cast<const PairPart*>(matrixOf(at / PARTS_AT_ONCE));
            sums[at] = addDot(sums[at], factor, right[PARTS * index + part + at % PARTS_AT_ONCE]);
          }
        }
      }
#pragma GCC unroll 16
      for (int at = 0; at < SUMS; at++) {
        reinterpret_cast<FloatPart*>(sumsOf(at / PARTS_AT_ONCE))[part + at % PARTS_AT_ONCE] +=
            sums[at];
      }
    }
  }
};
