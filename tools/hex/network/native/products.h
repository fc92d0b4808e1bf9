// The one hot loop: a row of pairs, most of them zero, times some matrices. It runs in int16,
// which more processors multiply in pairs than do bfloat16.
#pragma once
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "vectors.h"
#ifdef __AVX2__
#include <immintrin.h>
#endif

/** The low half of each word is the nearest integer. */
inline Pairs roundedBits(Floats values) {
  // A float of this size has no fraction, and its low half is the integer that was added to it.
  constexpr float ROUNDING = 3 << 22;
  return Pairs(values + ROUNDING);
}

/** Pairs of bfloat16, times `scale`, as pairs of int16. */
inline Pairs rounded(Pairs pairs, float scale) {
  return (roundedBits(scale * lowsOf(pairs)) & ~HIGH_HALF) | roundedBits(scale * highsOf(pairs))
                                                                 << 16;
}

/** Of all the channels as one vector. Never quite zero. */
inline float lengthOf(std::span<const Pairs> all) {
  Floats squares = {1e-20};
  for (const Pairs pairs : all)
    squares += lowsOf(pairs) * lowsOf(pairs) + highsOf(pairs) * highsOf(pairs);
  return std::sqrt(totalOf(squares));
}

/**
 * Rounds bfloat16 pairs to int16 pairs, and returns what their 1 is worth. As one vector they get
 * a length that fits int16, so no sum of products of two such vectors can overflow int32.
 */
inline float toIntegers(std::span<const Pairs> from, Pairs* to) {
  constexpr float LENGTH = 32000;
  const float scale = LENGTH / lengthOf(from);
  for (const Pairs pairs : from) *to++ = rounded(pairs, scale);
  return 1 / scale;
}

/** A bit for each pair that is not zero. */
inline uint16_t marksOf(Pairs pairs) {
#ifdef __AVX512F__
  return _mm512_test_epi32_mask(__m512i(pairs), __m512i(pairs));
#elif defined(__AVX2__)
  const auto* halves = reinterpret_cast<const __m256i*>(&pairs);
  const auto zerosOf = [](__m256i half) {
    return _mm256_movemask_ps(__m256(_mm256_cmpeq_epi32(half, __m256i{})));
  };
  return ~(zerosOf(halves[0]) | zerosOf(halves[1]) << 8);
#else
  uint16_t marks = 0;
  for (int index = 0; index < WIDTH; index++) marks |= (pairs[index] != 0) << index;
  return marks;
#endif
}

/** A register holds a *part* of a row. */
#ifdef __AVX512VNNI__
constexpr int PART_BYTES = 64;
#else
constexpr int PART_BYTES = 32;
#endif
/** With seven taps, the sums of so many fill the registers. */
constexpr int PARTS_AT_ONCE = 2;
using FloatPart = float __attribute__((vector_size(PART_BYTES), aligned(16)));
using Part = int32_t __attribute__((vector_size(PART_BYTES), aligned(16)));

inline Part addDot(Part sums, Part left, Part right) {
#if defined(__AVX512VNNI__)
  return Part(_mm512_dpwssd_epi32(__m512i(sums), __m512i(left), __m512i(right)));
#elif defined(__AVX2__)
  return sums + Part(_mm256_madd_epi16(__m256i(left), __m256i(right)));
#else
  return sums + (left << 16 >> 16) * (right << 16 >> 16) + (left >> 16) * (right >> 16);
#endif
}

/** The left side of products. Marking it ahead lets the processor foresee where each loop ends. */
class Factors {
  static constexpr int MARKS_AT_ONCE = sizeof(uint64_t) / sizeof(uint16_t);
  std::vector<Pairs> values;
  float unit = 0;
  std::vector<uint16_t> marks;

  uint64_t marksFrom(int first, int count) const {
    uint64_t some;
    memcpy(&some, &marks[first], sizeof some);
    return count < MARKS_AT_ONCE ? some & ~(~0ull << WIDTH * count) : some;
  }

 public:
  void take(std::span<const Pairs> all) {
    if (values.size() < all.size())
      values.resize(all.size()), marks.resize(all.size() + MARKS_AT_ONCE);
    unit = toIntegers(all, values.data());
    for (size_t at = 0; at < all.size(); at++) marks[at] = marksOf(values[at]);
  }

  bool areZero(int first, int count) const { return marksFrom(first, count) == 0; }

  /**
   * Multiplies `count` vectors, as one row, by a matrix for each tap, and adds the products to the
   * taps' sums. `rowOf(tap, pair)` is two `Pairs` from `toIntegers`, and `sumsOf(tap)` two
   * `Floats`.
   */
  template <int TAP_COUNT>
  [[gnu::always_inline]] void addProducts(int first, int count, auto rowOf, float matrixUnit,
                                          auto sumsOf) const {
    constexpr int PARTS = 2 * sizeof(Pairs) / PART_BYTES, SUMS = TAP_COUNT * PARTS_AT_ONCE;
    const int32_t* row = reinterpret_cast<const int32_t*>(&values[first]);
    const float sumUnit = unit * matrixUnit;
    for (int part = 0; part < PARTS; part += PARTS_AT_ONCE) {
      Part sums[SUMS] = {};
      for (int done = 0; done < count; done += MARKS_AT_ONCE) {
        for (uint64_t left = marksFrom(first + done, count - done); left; left &= left - 1) {
          const size_t index = done * WIDTH + std::countr_zero(left);
          const Part factor = Part{} + row[index];
#pragma GCC unroll 16
          for (int at = 0; at < SUMS; at++) {
            const auto* right = reinterpret_cast<const Part*>(rowOf(at / PARTS_AT_ONCE, index));
            sums[at] = addDot(sums[at], factor, right[part + at % PARTS_AT_ONCE]);
          }
        }
      }
#pragma GCC unroll 16
      for (int at = 0; at < SUMS; at++) {
        reinterpret_cast<FloatPart*>(sumsOf(at / PARTS_AT_ONCE))[part + at % PARTS_AT_ONCE] +=
            sumUnit * __builtin_convertvector(sums[at], FloatPart);
      }
    }
  }
};
