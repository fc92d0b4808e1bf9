// Self-play for a network that runs on a GPU: a library, which ../gpu/hall.py calls.
//
// A hall has *tables*, each with one size of board. A table's seats play in *shifts*, so that the
// cores work on one shift while the GPU evaluates another. Each batch of lessons has one position
// from each table's own recent games. So no two tables share anything, and batches keep one shape.
#include <deque>

#include "batch.h"
#include "seat.h"

class Table {
  /** The newest share of the samples is learnt from: older ones came from a weaker player. */
  static constexpr double WINDOW_SHARE = 0.25;
  static constexpr double LEAST_WINDOW = 400, MOST_WINDOW = 6000;
  Random random;
  std::deque<Game> games;
  std::deque<Sample> window;

  void remember(Game game) {
    std::vector<Sample> samples;
    addSamples(games.emplace_back(std::move(game)), samples);
    if (samples.empty()) games.pop_back();
    window.insert(window.end(), samples.begin(), samples.end());
    sampleCount += samples.size();
    while (window.size() > std::clamp(WINDOW_SHARE * sampleCount, LEAST_WINDOW, MOST_WINDOW)) {
      window.pop_front();
      if (window.front().last != &games.front().back()) games.pop_front();
    }
  }

 public:
  Position board;
  /** By shift. */
  std::vector<std::deque<Seat>> seats;
  long sampleCount = 0;

  Table(uint64_t seed, int shifts, int seatsInShift, int effort)
      : random(seed), board(drawBoard(random)), seats(shifts) {
    for (auto& shift : seats) {
      while (int(shift.size()) < seatsInShift) shift.emplace_back(board, effort, random.bits());
    }
  }

  /** Gives a seat its answer, if there are `answers`, and writes its next question in that place.
   */
  void play(Seat& seat, Place place, const Answers* answers, const Inputs& questions) {
    if (answers) seat.answer(answers->logits + place.row, answers->logOdds[place.board]);
    for (Game& game : std::exchange(seat.finished, {})) {
      if (!game.empty()) remember(std::move(game));
    }
    writeInputs(*seat.question, random, place, questions);
  }

  void teach(Place place, const Inputs& inputs, const Targets& targets) {
    const Sample& sample = random.pick(window);
    writeInputs(sample.turn->position, random, place, inputs);
    writeTargets(sample, place, targets);
  }
};

struct Hall {
  std::deque<Table> tables;
  /** Each table's first row in a batch of lessons, and then their count. */
  std::vector<int> rows = {0};
};

extern "C" {

/** Writes the number of cells of each table's board. A hall lasts as long as its process. */
Hall* openHall(int seed, int tables, int shifts, int seats, int effort, int* cellCounts) {
  Hall* hall = new Hall;
  Random random(seed);
  for (int index = 0; index < tables; index++) {
    const Table& table = hall->tables.emplace_back(random.bits(), shifts, seats, effort);
    hall->rows.push_back(hall->rows.back() + (cellCounts[index] = table.board.cellCount()));
  }
  return hall;
}

/** A batch of questions has each table's first seat, then each one's second, and so on. */
void playShift(Hall* hall, int shift, const Answers* answers, const Inputs* questions) {
  const int tables = hall->tables.size();
#pragma omp parallel for schedule(dynamic)
  for (int index = 0; index < tables; index++) {
    Table& table = hall->tables[index];
    Place place = {index, hall->rows[index]};
    for (Seat& seat : table.seats[shift]) {
      table.play(seat, place, answers, *questions);
      place.board += tables, place.row += hall->rows.back();
    }
  }
}

/** Every table must have a sample. */
void drawLessons(Hall* hall, const Inputs* inputs, const Targets* targets) {
  const int tables = hall->tables.size();
#pragma omp parallel for schedule(dynamic, 4)
  for (int index = 0; index < tables; index++) {
    hall->tables[index].teach({index, hall->rows[index]}, *inputs, *targets);
  }
}

/** Writes how many samples each table has made. */
void countSamples(const Hall* hall, int* counts) {
  for (const Table& table : hall->tables) *counts++ = table.sampleCount;
}
}
