// Many games on one thread. Each pauses when it needs the network, and the GPU answers all at once.
#pragma once
#include <atomic>
#include <deque>
#include <stop_token>

#include "../native/tree.h"
#include "device.h"
#include "fiber.h"
#include "packing.h"

class Crowd {
  struct Reply {
    float *logits, logOdds;
  };
  struct Queue {
    Model model;
    std::vector<const Position*> positions = {};
    std::vector<Reply*> replies = {};
  };
  int size;
  Random& random;
  Stream stream;
  Buffer<Tile> tiles;
  Buffer<Answer> answers;
  std::deque<Queue> queues;

  void answer(Queue& queue) {
    if (queue.positions.empty()) return;
    const Packing packing(queue.positions, random, [&](int at) -> Tile& { return tiles[at]; });
    look(stream, queue.model, tiles.get(), packing.tiles, answers.get());
    stream.wait();
    for (size_t index = 0; index < queue.positions.size(); index++) {
      const Place& place = packing.places[index];
      const Answer& answer = answers[place.tile];
      Reply& reply = *queue.replies[index];
      reply.logOdds = answer.logOdds[place.board];
      place.forEachCell(*queue.positions[index],
                        [&](int cell, int at) { reply.logits[cell] = answer.logits[at]; });
    }
    answered += queue.positions.size();
    queue.positions.clear(), queue.replies.clear();
  }

 public:
  /** By all crowds. */
  static inline std::atomic<long> answered = 0;

  Crowd(int size, Random& random)
      : size(size), random(random), tiles(onHost<Tile>(size)), answers(onHost<Answer>(size)) {}

  /** For use inside `run`. */
  Look lookBy(Model model) {
    return [&queue = queues.emplace_back(Queue{model})](const Position& position, float* logits) {
      Reply reply = {logits, 0};
      queue.positions.push_back(&position), queue.replies.push_back(&reply);
      Fiber::pause();
      return reply.logOdds;
    };
  }

  /** Runs `body(index)` for each member. A stop abandons them, and leaks what they hold. */
  void run(std::function<void(int)> body, std::stop_token stop = {}) {
    std::deque<Fiber> fibers;
    for (int index = 0; index < size; index++) fibers.emplace_back([&body, index] { body(index); });
    for (bool goesOn = true; goesOn && !stop.stop_requested();) {
      goesOn = false;
      for (Fiber& fiber : fibers) goesOn |= fiber.resume();
      for (Queue& queue : queues) answer(queue);
    }
  }
};
