// The instructions that emulator.h stands in for. A warp's 32 threads run the first two together.
#pragma once
#include "device.h"

#ifndef EMULATED
__device__ inline uint32_t sharedAddressOf(const void* pointer) {
  return __cvta_generic_to_shared(pointer);
}

/** Four matrices of 8 by 8 bfloat16. Each thread gives the address of one of their rows. */
template <bool TRANSPOSED>
__device__ uint4 loadMatrices(const void* row) {
  uint4 m;
  if (TRANSPOSED) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(m.x), "=r"(m.y), "=r"(m.z), "=r"(m.w)
                 : "r"(sharedAddressOf(row)));
  } else {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(m.x), "=r"(m.y), "=r"(m.z), "=r"(m.w)
                 : "r"(sharedAddressOf(row)));
  }
  return m;
}

/** Adds the product of 16 by 16 and 16 by 8 to `sums`. */
__device__ inline void multiplyAdd(float4& sums, uint4 left, uint32_t upper, uint32_t lower) {
  asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 "
      "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : "+f"(sums.x), "+f"(sums.y), "+f"(sums.z), "+f"(sums.w)
      : "r"(left.x), "r"(left.y), "r"(left.z), "r"(left.w), "r"(upper), "r"(lower));
}

/** Two bfloat16. */
__device__ inline uint32_t pairOf(float low, float high) {
  uint32_t pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  return pair;
}

/** Into shared memory, in the background. */
__device__ inline void fetch(uint4* to, const uint4* from) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(sharedAddressOf(to)), "l"(from)
               : "memory");
}

__device__ inline void awaitFetches() { asm volatile("cp.async.wait_all;" ::: "memory"); }

template <class Memory>
__device__ Memory& shared() {
  extern __shared__ __align__(128) uint4 memory[];
  return *reinterpret_cast<Memory*>(memory);
}

/** Each block gets a `Memory` to share. */
template <auto KERNEL, class Memory = char>
void launch(Stream& stream, int blocks, int threads, auto... arguments) {
  static const cudaError_t allowed =
      cudaFuncSetAttribute(KERNEL, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Memory));
  check(allowed);
  KERNEL<<<blocks, threads, sizeof(Memory), stream.handle>>>(arguments...);
  check(cudaGetLastError());
}
#endif
