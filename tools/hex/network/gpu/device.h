// The GPU's queues and memory, and the work that kernels.cu does there.
#pragma once
#include <memory>
#include <stdexcept>

#ifdef EMULATED
#include "emulator.h"
#else
#include <cuda_runtime.h>
#endif

#include "tile.h"

inline void check(cudaError_t error) {
  if (error) throw std::runtime_error(cudaGetErrorString(error));
}

/** Does its work in order, and beside that of other streams. */
class Stream {
 public:
  cudaStream_t handle;

  explicit Stream(bool urgent = false) {
    check(cudaStreamCreateWithPriority(&handle, cudaStreamNonBlocking, urgent ? -1 : 0));
  }
  Stream(const Stream&) = delete;
  ~Stream() { cudaStreamDestroy(handle); }

  void wait() { check(cudaStreamSynchronize(handle)); }

  template <class Value>
  void copy(Value* to, const Value* from, size_t count) {
    check(cudaMemcpyAsync(to, from, count * sizeof(Value), cudaMemcpyDefault, handle));
    wait();
  }
};

template <class Value>
using Buffer = std::unique_ptr<Value[], cudaError_t (*)(void*)>;

/** Zeros, in the GPU's own memory. */
template <class Value>
Buffer<Value> onDevice(size_t count, Stream& stream) {
  void* memory;
  check(cudaMalloc(&memory, count * sizeof(Value)));
  check(cudaMemsetAsync(memory, 0, count * sizeof(Value), stream.handle));
  return {static_cast<Value*>(memory), cudaFree};
}

/** In the processor's memory, where the GPU can reach it. */
template <class Value>
Buffer<Value> onHost(size_t count) {
  void* memory;
  check(cudaMallocHost(&memory, count * sizeof(Value)));
  return {static_cast<Value*>(memory), cudaFreeHost};
}

void pack(Stream&, Shape, const Sheet* values, Packed* packed);
void look(Stream&, Model, const Tile* tiles, int count, Answer* answers);
/** Adds to the study's slopes. */
void addSlopes(Stream&, Study, Lesson* lessons, int count);
/** Takes the `step`th step down the slopes, counted from 1, and clears them. */
void descend(Stream&, Study, int step, float pace);
