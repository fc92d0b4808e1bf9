// `RoughKernel` is a convolution in bytes, for games. Its rounding is finer than the playouts'
// noise. It takes no negative inputs.
#pragma once

#if defined(__AVX512VNNI__)
#include "rough-vnni.h"
#elif defined(__AVX2__)
#include "rough-avx2.h"
#else
#include "convolve.h"

/** Without instructions for bytes, the exact kernel is the faster. */
struct RoughKernel : Kernel {
  RoughKernel(const Parameters& parameters, const Layer& layer) { pack(parameters, layer, false); }
};
#endif
