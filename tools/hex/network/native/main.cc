// The heavy half of training the network. ../run.ts says which job to do when.
#include <deque>

#include "gauge.h"
#include "grow.h"
#include "jobs.h"
#include "learner.h"
#include "self-play.h"

static Position squareOf(const std::string& side) {
  return {uint8_t(std::stoi(side)), uint8_t(std::stoi(side))};
}

static Searcher searcherOf(const Path& weights, Random& random) {
  const auto network = std::make_shared<Network>(readWeights(weights));
  network->roughen();
  const auto look = [network, &random, pass = Pass(network->layerCount(), 2)](
                        const Position& position, float* logits) mutable {
    pass.begin(position, random);
    network->run({&pass, 1});
    for (int cell = 0; cell < position.cellCount(); cell++)
      logits[cell] = pass.logitOf(POLICY, cell);
    return pass.logOdds;
  };
  return {look, random};
}

/** FROM TO CHANNELS PLAN */
static void start(const Arguments& words, Random& random) {
  Parameters grown = widen(deepen(readWeights(words[0]), words[3]), std::stoi(words[2]), random);
  writeWeights(words[1], grown);
  printList({});
}

/** WEIGHTS GAMES POSITIONS EFFORT SIDE, where a side of 0 mixes the boards. */
static void play(const Arguments& words, Random& random) {
  Searcher searcher = searcherOf(words[0], random);
  const Position board = squareOf(words[4]);
  std::vector<Game> games;
  for (std::vector<Sample> samples; samples.size() < std::stoul(words[2]);) {
    games.push_back(
        playGame(searcher, board.columns ? board : drawBoard(random), std::stoi(words[3])));
    addSamples(games.back(), samples);
  }
  writeGames(words[1], games);
  printList({});
}

/**
 * WEIGHTS CHECKPOINT POSITIONS PACE GAMES..., the newest first. Learns from so many positions, and
 * replaces the first two files. Answers with the losses on the newest games, before that.
 */
static void learn(const Arguments& words, Random& random) {
  Learner learner(readWeights(words[0]));
  if (std::filesystem::exists(words[1])) {
    Reader checkpoint(words[1]);
    learner.forEachKept([&](auto* values, size_t count) { checkpoint.read(values, count); });
  }
  std::deque<std::vector<Game>> files;
  Pool newest, window;
  for (const std::string& path : std::span(words).subspan(4)) {
    std::vector<Sample> samples;
    for (const Game& game : files.emplace_back(readGames(path))) addSamples(game, samples);
    if (files.size() == 1) newest.add(samples);
    window.add(samples);
  }
  const auto step = [&](const Pool& pool) {
    const float warmth = std::min((learner.optimiser.steps + 1) / descent::WARMING_STEPS, 1.0f);
    return learner.learnBatch(pool, std::stof(words[3]) * warmth, random);
  };
  const Losses unseen = step(newest);
  for (int done = BATCH; done < std::stoi(words[2]); done += BATCH) step(window);
  Writer checkpoint;
  learner.forEachKept([&](auto* values, size_t count) { checkpoint.write(values, count); });
  checkpoint.save(words[1]);
  writeWeights(words[0], learner.averaged);
  printList({unseen.policy, unseen.value});
}

/** WEIGHTS RIVAL PAIRS SIDE. Answers with the points of each pair of games. */
static void gauge(const Arguments& words, Random& random) {
  Searcher searchers[] = {searcherOf(words[0], random), searcherOf(words[1], random)};
  std::vector<float> points;
  while (points.size() < std::stoul(words[2])) {
    points.push_back(playPair(searchers, squareOf(words[3]), points.size() % 2));
  }
  printList(points);
}

int main(int count, char** words) {
  return runJob({{"start", start}, {"play", play}, {"learn", learn}, {"gauge", gauge}},
                {words, words + count});
}
