// Trains the Hex network on a GPU. docs/hex-training.md gives the commands.
#include <chrono>
#include <future>
#include <thread>

#include "../native/gauge.h"
#include "../native/jobs.h"
#include "../native/self-play.h"
#include "crowd.h"
#include "student.h"

constexpr int BATCH = 1024;
/** How often a position is learnt from, on average. */
constexpr int PASSES = 4;
/** A trained network waits for so many positions, or it would forget what it knew. */
constexpr long FIRST_POSITIONS = 300'000;
/** So many of the newest are learnt from. */
constexpr long WINDOW_POSITIONS = 3'000'000;
constexpr float COOLING_SHARE = 0.6;
constexpr int GAMES_A_THREAD = 384;
constexpr int GENERATION_SECONDS = 90;

static void play(std::stop_token stop, Model model, Window& window, int effort, Random random) {
  Crowd crowd(GAMES_A_THREAD, random);
  Searcher searcher(crowd.lookBy(model), random);
  crowd.run(
      [&](int) {
        for (;;) window.add(playGame(searcher, drawBoard(random), effort));
      },
      stop);
}

/** Prints the share of games that `latest` wins against `first`, on each of some boards. */
static void gauge(int generation, Model latest, Model first, Random random) {
  constexpr uint8_t SIDES[] = {11, 11, 13, 13, 19};
  constexpr int PAIRS_EACH = 150;
  Crowd crowd(std::size(SIDES) * PAIRS_EACH, random);
  Searcher searchers[] = {{crowd.lookBy(latest), random}, {crowd.lookBy(first), random}};
  std::map<int, std::pair<int, int>> scores;
  crowd.run([&](int index) {
    const uint8_t side = SIDES[index / PAIRS_EACH];
    const int points = playPair(searchers, {side, side}, index % 2);
    scores[side].first += points, scores[side].second += 2;
  });
  for (const auto& [side, score] : scores) {
    printf("generation %d won %d of %d on %d×%d\n", generation, score.first, score.second, side,
           side);
  }
}

/** WEIGHTS FOLDER SECONDS EFFORT PACE. The pace is in per cent of the full learning rates. */
static void train(const Arguments& words, Random& random) {
  if (words.size() != 5) throw std::runtime_error("give WEIGHTS FOLDER SECONDS EFFORT PACE\n");
  const Path folder = words[1];
  const float seconds = std::stof(words[2]), pace = std::stof(words[4]) / 100;
  const auto elapsed = [start = std::chrono::steady_clock::now()] {
    return std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
  };
  setlinebuf(stdout);
  // A queue for each stream, or the learner could wait behind the players.
  setenv("CUDA_DEVICE_MAX_CONNECTIONS", "32", false);
  std::filesystem::create_directories(folder);
  const Parameters parameters = readWeights(words[0]);
  Stream stream;
  const LoadedModel first(parameters, stream);
  Student student(parameters, BATCH);
  Window window(WINDOW_POSITIONS);
  std::vector<std::jthread> players(std::max<int>(std::thread::hardware_concurrency() - 3, 1));
  for (std::jthread& player : players) {
    player = std::jthread(play, student.player(), std::ref(window), std::stoi(words[3]),
                          Random(random.bits()));
  }

  std::future<void> gauging;
  long learnt = 0;
  const int generations = std::ceil(seconds / GENERATION_SECONDS);
  for (int generation = 1; generation <= generations; generation++) {
    while (elapsed() < seconds * generation / generations) {
      if (learnt >= PASSES * (window.added - FIRST_POSITIONS)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        continue;
      }
      student.consider(window.draw(BATCH, random), random);
      student.step(pace * std::clamp((1 - elapsed() / seconds) / COOLING_SHARE, 0.0f, 1.0f));
      learnt += BATCH;
    }
    if (generation == generations) players.clear();
    Parameters latest = student.read(student.study().averaged);
    writeWeights(folder / ("network-" + std::to_string(generation) + ".bin"), latest);
    const Losses losses = student.takeLosses();
    printf(
        "generation %d: %ld simulations, %ld positions, %ld lessons, "
        "losses %.4f (policy) and %.4f (value), %.0f%% active\n",
        generation, Crowd::answered.load(), window.added.load(), learnt, losses.policy,
        losses.value, 100 * student.activeShare());
    gauging = std::async(std::launch::async, [=, &first, &stream, earlier = std::move(gauging),
                                              seed = random.bits()]() mutable {
      if (earlier.valid()) earlier.get();
      gauge(generation, LoadedModel(latest, stream).view(), first.view(), Random(seed));
    });
  }
  if (gauging.valid()) gauging.get();
}

int main(int count, char** words) { return runJob({{"train", train}}, {words, words + count}); }
