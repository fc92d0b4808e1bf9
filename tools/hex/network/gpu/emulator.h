// As much of CUDA as the kernels use, on a processor, so that tests need no GPU. Blocks run one
// after the other, and each thread is a fiber. Fragments are laid out as the PTX manual says.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>

#include "fiber.h"

#define __global__
#define __device__
#define __constant__
#define __launch_bounds__(...)

using cudaError_t = int;
using cudaStream_t = int;
enum { cudaStreamNonBlocking, cudaMemcpyDefault };

inline const char* cudaGetErrorString(int) { return "out of memory"; }
inline int cudaStreamCreateWithPriority(int* stream, int, int) { return *stream = 0; }
inline void cudaStreamDestroy(int) {}
inline int cudaStreamSynchronize(int) { return 0; }
inline int cudaMalloc(void** memory, size_t bytes) { return !(*memory = malloc(bytes)); }
inline int cudaFree(void* memory) { return free(memory), 0; }
constexpr auto cudaMallocHost = cudaMalloc;
constexpr auto cudaFreeHost = cudaFree;
inline int cudaMemsetAsync(void* to, int byte, size_t bytes, int) {
  return !memset(to, byte, bytes);
}
inline int cudaMemcpyAsync(void* to, const void* from, size_t bytes, int, int) {
  return !memcpy(to, from, bytes);
}

struct float2 {
  float x, y;
};
struct float4 {
  float x, y, z, w;
};
struct uint4 {
  uint32_t x, y, z, w;
};
inline thread_local struct {
  int x;
} threadIdx, blockIdx, blockDim;

using std::max, std::min;
inline int __popc(uint32_t word) { return std::popcount(word); }
inline float __uint_as_float(uint32_t word) { return std::bit_cast<float>(word); }
inline float __ldg(const float* from) { return *from; }
inline void atomicAdd(auto* to, auto value) { *to += value; }
inline void atomicMax(auto* to, auto value) { *to = max(*to, value); }
inline void fetch(uint4* to, const uint4* from) { *to = *from; }
inline void awaitFetches() {}

inline uint32_t pairOf(float low, float high) {
  const auto rounded = [](float value) { return (std::bit_cast<uint32_t>(value) + 0x8000) >> 16; };
  return rounded(low) | rounded(high) << 16;
}

namespace emulated {
/** Where threads wait for each other, and each leaves a value for all to see. */
template <class Value>
struct Meeting {
  int arrivals = 0;
  Value values[2][1024];

  const Value* join(int size, Value value) {
    const int round = arrivals++ / size;
    values[round % 2][threadIdx.x % size] = value;
    while (arrivals < (round + 1) * size) Fiber::pause();
    return values[round % 2];
  }
};

template <class Value>
const Value* meetWarp(Value value) {
  static thread_local Meeting<Value> meetings[32];
  return meetings[threadIdx.x / 32].join(32, value);
}

inline thread_local Meeting<bool> barrier;
alignas(128) inline thread_local char memory[1 << 17];

inline float halfOf(uint32_t pair, int half) { return __uint_as_float(pair >> 16 * half << 16); }
}  // namespace emulated

inline bool __syncthreads_or(bool own) {
  const bool* all = emulated::barrier.join(blockDim.x, own);
  return std::count(all, all + blockDim.x, true);
}

inline void __syncthreads() { emulated::barrier.join(blockDim.x, false); }

inline float __shfl_xor_sync(uint32_t, float value, int span) {
  return emulated::meetWarp(value)[threadIdx.x % 32 ^ span];
}

template <bool TRANSPOSED>
uint4 loadMatrices(const void* row) {
  const auto* rows = emulated::meetWarp(*static_cast<const std::array<uint16_t, 8>*>(row));
  const int across = threadIdx.x % 32 / 4, along = threadIdx.x % 4 * 2;
  const auto pairIn = [&](int matrix) {
    const auto at = [&](int step) -> uint32_t {
      return TRANSPOSED ? rows[8 * matrix + step][across] : rows[8 * matrix + across][step];
    };
    return at(along) | at(along + 1) << 16;
  };
  return {pairIn(0), pairIn(1), pairIn(2), pairIn(3)};
}

inline void multiplyAdd(float4& sums, uint4 left, uint32_t upper, uint32_t lower) {
  const auto* all = emulated::meetWarp(std::array{left.x, left.y, left.z, left.w, upper, lower});
  const auto product = [&](int lowerRows, int odd) {
    const int row = threadIdx.x % 32 / 4, column = threadIdx.x % 4 * 2 + odd;
    float sum = 0;
    for (int inner = 0; inner < 16; inner++) {
      const int lane = inner % 8 / 2, later = inner / 8;
      sum += emulated::halfOf(all[4 * row + lane][2 * later + lowerRows], inner % 2) *
             emulated::halfOf(all[4 * column + lane][4 + later], inner % 2);
    }
    return sum;
  };
  sums.x += product(0, 0), sums.y += product(0, 1), sums.z += product(1, 0),
      sums.w += product(1, 1);
}

template <class Memory>
Memory& shared() {
  static_assert(sizeof(Memory) <= sizeof emulated::memory);
  return *reinterpret_cast<Memory*>(emulated::memory);
}

/** A warp runs ahead as far as it can, so that a missing barrier shows. */
template <auto KERNEL, class Memory = char>
void launch(auto&, int blocks, int threads, auto... arguments) {
  blockDim.x = threads;
  for (blockIdx.x = 0; blockIdx.x < blocks; blockIdx.x++) {
    memset(emulated::memory, 0xff, sizeof(Memory));
    emulated::barrier.arrivals = 0;
    std::deque<Fiber> fibers;
    while (int(fibers.size()) < threads) fibers.emplace_back([=] { KERNEL(arguments...); });
    while (!std::ranges::all_of(fibers, &Fiber::ended)) {
      for (int first = 0; first < threads; first += 32) {
        const int awaited = emulated::barrier.arrivals + 32;
        for (bool goesOn = true; goesOn && emulated::barrier.arrivals < awaited;) {
          goesOn = false;
          for (threadIdx.x = first; threadIdx.x < first + 32; threadIdx.x++)
            goesOn |= fibers[threadIdx.x].resume();
        }
      }
    }
  }
}
