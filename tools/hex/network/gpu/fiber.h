// A function that can pause, so that one thread can run hundreds.
#pragma once
#include <ucontext.h>

#include <functional>
#include <memory>

class Fiber {
  static constexpr size_t STACK_BYTES = 256 << 10;
  static inline thread_local Fiber* running;
  std::function<void()> body;
  std::unique_ptr<char[]> stack{new char[STACK_BYTES]};
  ucontext_t own, caller;

  static void enter() {
    running->body();
    running->ended = true;
  }

 public:
  bool ended = false;

  explicit Fiber(std::function<void()> body) : body(std::move(body)) {
    getcontext(&own);
    own.uc_stack.ss_sp = stack.get(), own.uc_stack.ss_size = STACK_BYTES, own.uc_link = &caller;
    makecontext(&own, enter, 0);
  }

  /** Runs it to its next pause. Says whether it has more to do. */
  bool resume() {
    if (!ended) swapcontext(&caller, &(running = this)->own);
    return !ended;
  }

  static void pause() { swapcontext(&running->own, &running->caller); }
};
