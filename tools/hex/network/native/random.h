// Seeded chance, by SplitMix64.
#pragma once
#include <cstdint>
#include <iterator>

/** Scrambles a word, or each word of a vector. */
template <class Words>
Words scramble(Words words) {
  words = (words ^ words >> 30) * 0xbf58476d1ce4e5b9;
  words = (words ^ words >> 27) * 0x94d049bb133111eb;
  return words ^ words >> 31;
}

class Random {
  uint64_t state;

 public:
  static constexpr uint64_t STRIDE = 0x9e3779b97f4a7c15;

  explicit Random(uint64_t seed) : state(scramble(seed)) {}

  uint64_t bits() { return scramble(state += STRIDE); }
  int below(int count) { return (bits() >> 32) * count >> 32; }
  /** Above 0 and below 1. */
  float fraction() { return ((bits() >> 41) + 0.5f) / (1 << 23); }

  const auto& pick(const auto& choices) { return std::begin(choices)[below(std::size(choices))]; }
};
