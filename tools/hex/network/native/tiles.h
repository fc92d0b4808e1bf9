// The one hot loop: a product of bfloat16 tiles, by AMX, by AVX-512, or by any processor.
//
// A *tile* is 16 `Pairs` in a row. In a left tile each is a row of 32 factors. In a right tile,
// the i-th holds rows i and 16 + i of 16 columns.
#pragma once
#include "vectors.h"
#if defined(__AVX512BF16__) || defined(__AMX_BF16__)
#include <immintrin.h>
#endif

#ifdef __AMX_BF16__
#include <sys/syscall.h>
#include <unistd.h>

#include <stdexcept>

/** Linux wants to be asked for the tile registers. */
inline void enableTiles() {
  constexpr int REQUEST_PERMISSION = 0x1023, TILE_DATA = 18;
  if (syscall(SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA) != 0) {
    throw std::runtime_error("the system does not allow AMX: compile with -mno-amx-bf16");
  }
  struct alignas(64) {
    uint8_t palette[16] = {1};
    uint16_t rowBytes[16] = {64, 64, 64, 64, 64, 64, 64, 64};
    uint8_t rows[16] = {16, 16, 16, 16, 16, 16, 16, 16};
  } shapes;
  asm volatile("ldtilecfg %0" ::"m"(shapes));
}

/** Sums in 16 × `TILES` rows of 32 columns. A `pitch` counts the `Floats` from row to row. */
template <int TILES>
struct Sums {
  void load(const Floats* from, long pitch) {
    asm volatile("" ::: "memory");  // The compiler does not know that a tile load reads memory.
    _tile_loadd(0, from, 64 * pitch);
    _tile_loadd(1, from + 1, 64 * pitch);
    if (TILES == 1) return;
    _tile_loadd(2, from + WIDTH * pitch, 64 * pitch);
    _tile_loadd(3, from + WIDTH * pitch + 1, 64 * pitch);
  }

  /** `left` has `TILES` tiles, one above the other. */
  void add(const Pairs* left, const Pairs* lowColumns, const Pairs* highColumns) {
    _tile_loadd(4, left, 64);
    _tile_loadd(6, lowColumns, 64);
    _tile_dpbf16ps(0, 4, 6);
    _tile_loadd(7, highColumns, 64);
    _tile_dpbf16ps(1, 4, 7);
    if (TILES == 1) return;
    _tile_loadd(5, left + WIDTH, 64);
    _tile_dpbf16ps(2, 5, 6);
    _tile_dpbf16ps(3, 5, 7);
  }

  void store(Floats* to, long pitch) {
    _tile_stored(0, to, 64 * pitch);
    _tile_stored(1, to + 1, 64 * pitch);
    if (TILES == 1) return;
    _tile_stored(2, to + WIDTH * pitch, 64 * pitch);
    _tile_stored(3, to + WIDTH * pitch + 1, 64 * pitch);
  }
};

#else

inline void enableTiles() {}

inline Floats addDot(Floats sums, uint32_t left, Pairs right) {
  const Pairs lefts = Pairs{} + left;
#ifdef __AVX512BF16__
  return _mm512_dpbf16_ps(sums, __m512bh(lefts), __m512bh(right));
#else
  return sums + lowsOf(lefts) * lowsOf(right) + highsOf(lefts) * highsOf(right);
#endif
}

template <int TILES>
struct Sums {
  static constexpr int ROWS = TILES * WIDTH, AT_ONCE = 8;
  Floats lows[ROWS], highs[ROWS];

  void load(const Floats* from, long pitch) {
    for (int row = 0; row < ROWS; row++, from += pitch) lows[row] = from[0], highs[row] = from[1];
  }

  void add(const Pairs* __restrict left, const Pairs* __restrict lowColumns,
           const Pairs* __restrict highColumns) {
    for (int first = 0; first < ROWS; first += AT_ONCE) {
#pragma GCC unroll 16
      for (int inner = 0; inner < WIDTH; inner++) {
#pragma GCC unroll 8
        for (int row = first; row < first + AT_ONCE; row++) {
          lows[row] = addDot(lows[row], left[row][inner], lowColumns[inner]);
          highs[row] = addDot(highs[row], left[row][inner], highColumns[inner]);
        }
      }
    }
  }

  void store(Floats* to, long pitch) {
    for (int row = 0; row < ROWS; row++, to += pitch) to[0] = lows[row], to[1] = highs[row];
  }
};

#endif
