// Games that stop at each position to be evaluated, so that thousands can share one batch.
#pragma once
#include <ucontext.h>

#include <utility>

#include "self-play.h"

/** Plays one game after another, on a stack of its own. Any thread may take it further. */
class Seat {
  /** `isOver` may recurse once for each cell. Only what is used of this is touched. */
  static constexpr size_t STACK_BYTES = 256 << 10;
  static inline thread_local Seat* starting;

  Position board;
  int effort;
  Random random;
  std::unique_ptr<char[]> stack = std::make_unique_for_overwrite<char[]>(STACK_BYTES);
  ucontext_t own, caller;
  float* logits = nullptr;
  float logOdds = 0;

  float wait(const Position& position, float* into) {
    question = &position, logits = into;
    swapcontext(&own, &caller);
    return logOdds;
  }

  [[noreturn]] void play() {
    Searcher searcher(std::bind_front(&Seat::wait, this), random);
    for (;;) finished.push_back(playGame(searcher, board, effort));
  }

 public:
  /** The position that it waits for. */
  const Position* question = nullptr;
  std::vector<Game> finished;

  Seat(const Position& board, int effort, uint64_t seed)
      : board(board), effort(effort), random(seed) {
    getcontext(&own);
    own.uc_stack = {stack.get(), 0, STACK_BYTES};
    makecontext(&own, [] { starting->play(); }, 0);
    starting = this;
    swapcontext(&caller, &own);
  }

  /** Plays on until the next question. */
  void answer(const float* foundLogits, float foundLogOdds) {
    std::copy_n(foundLogits, board.cellCount(), logits);
    logOdds = foundLogOdds;
    swapcontext(&caller, &own);
  }
};
