// What ../native.test.ts asks of the trainer's parts.
#include "jobs.h"
#include "learner.h"
#include "starts.h"

/** From the words after the first two: COLUMNS ROWS CELL... */
static Position positionOf(const Arguments& words) {
  Position position = {uint8_t(std::stoi(words[2])), uint8_t(std::stoi(words[3]))};
  for (const std::string& cell : std::span(words).subspan(4)) position.play(std::stoi(cell));
  return position;
}

/** WEIGHTS RUNS POSITION. Answers with the mean win rate, and then the mean priors. */
template <bool ROUGH>
static void look(const Arguments& words, Random& random) {
  /** As in assembly/hex/player/evaluator.ts. */
  constexpr float PRIOR_POWER = 0.65;
  Network network(readWeights(words[0]));
  if (ROUGH) network.roughen();
  Pass pass(network.layerCount(), 2);
  const Position position = positionOf(words);
  std::vector<float> means(1 + position.cellCount());
  for (int run = 0, runs = std::stoi(words[1]); run < runs; run++) {
    float priors[MAX_CELLS];
    pass.begin(position, random);
    network.run({&pass, 1});
    predictMoves(pass, POLICY, position, PRIOR_POWER, priors);
    means[0] += sigmoid(pass.logOdds) / runs;
    for (int cell = 0; cell < position.cellCount(); cell++) means[1 + cell] += priors[cell] / runs;
  }
  printList(means);
}

/**
 * WEIGHTS STEP POSITION. For each matrix, a step along its slopes should change a loss by `STEP`.
 * Answers with how many times that it did.
 */
static void slopes(const Arguments& words, Random& random) {
  const Parameters first = readWeights(words[0]);
  const Position position = positionOf(words);
  std::vector<Pass> passes(2, Pass(first.layers.size(), first.plan.size()));
  std::vector<Errors> errors(2);
  const auto weightOf = [](int cell) { return cell % 3 - 0.75f; };
  for (const int at : {0, 1}) {
    passes[at].begin(position, random);
    errors[at].logOdds = 10;
    errors[at].heads.clear(*passes[at].grid, 1);
    for (int cell = 0; cell < position.cellCount(); cell++) {
      *errors[at].heads[passes[at].grid->points[cell]] = blockOf(Floats{weightOf(cell)});
    }
  }
  const Network network(first);
  Gradient gradient(network);
  gradient.begin();
  network.run(passes);
  gradient.add(passes, errors);

  const auto lossAfter = [&](const Matrix& matrix, float step) {
    Parameters moved = first;
    Floats squares = {};
    const std::span own(&gradient.slopes[matrix.start], matrix.size());
    for (const Floats& slope : own) squares += slope * slope;
    for (int at = 0; at < matrix.size(); at++)
      moved.values[matrix.start + at] += step / totalOf(squares) * own[at];
    Network(moved).run(passes);
    float loss = 0;
    for (const Pass& pass : passes) {
      loss += errors[0].logOdds * pass.logOdds;
      for (int cell = 0; cell < position.cellCount(); cell++)
        loss += weightOf(cell) * pass.logitOf(POLICY, cell);
    }
    return loss;
  };
  std::vector<Matrix> matrices = {first.hidden, first.value};
  for (const Layer& layer : first.layers)
    matrices.insert(matrices.end(), {layer.weights, layer.biases});
  std::vector<float> ratios;
  const float step = std::stof(words[1]);
  for (const Matrix& matrix : matrices) {
    ratios.push_back((lossAfter(matrix, step) - lossAfter(matrix, -step)) / (2 * step));
  }
  printList(ratios);
}

/** WEIGHTS STEPS. Pushes every weight up, far too fast. Answers with the largest. */
static void strain(const Arguments& words, Random&) {
  Parameters parameters = readWeights(words[0]);
  Optimiser optimiser(parameters);
  const std::vector<Floats> slopes(parameters.values.size(), Floats{} - 1);
  for (int left = std::stoi(words[1]); left > 0; left--)
    optimiser.descend(parameters, slopes, 1000);
  float largest = 0;
  parameters.forEachStored([&](float weight) { largest = std::max(largest, weight); });
  printList({largest});
}

/** WEIGHTS CELL POSITION. Teaches the weights that the cell is the move, and wins 9 games in 10. */
static void teach(const Arguments& words, Random& random) {
  constexpr int STEPS = 100;
  const Position position = positionOf(words);
  Turn turn = {position, std::vector<float>(position.cellCount()), 0, 0};
  turn.policy[std::stoi(words[1])] = 1;
  Pool pool;
  pool.add({{&turn, &turn, 0.9}});
  Learner learner(readWeights(words[0]));
  for (int left = STEPS; left > 0; left--) learner.learnBatch(pool, 0.06f * left, random);
  writeWeights(words[0], learner.network.parameters);
  printList({});
}

/**
 * BEST PLAYED ... ENDING. A game of 11×11 with these win rates, for the side to move: two a turn,
 * and one for its last position. Answers with the value that each turn is taught.
 */
static void targets(const Arguments& words, Random&) {
  Position position = {11, 11};
  Game game;
  const int turns = words.size() / 2;
  for (int ply = 0; ply < turns; position.play(ply++)) {
    game.push_back({position, {1}, std::stof(words[2 * ply]), std::stof(words[2 * ply + 1])});
  }
  game.push_back({position, {}, std::stof(words.back()), std::stof(words.back())});
  std::vector<Sample> samples;
  addSamples(game, samples);
  std::vector<float> values(turns);
  for (const Sample& sample : samples) values.at(sample.turn - game.data()) = sample.value;
  printList(values);
}

/**
 * CELLS STARTS. A stone on any of the first CELLS of 11×11 makes the game lopsided. Draws so many
 * fair starts, and answers with the cells of their stones.
 */
static void fairStarts(const Arguments& words, Random& random) {
  const auto look = [&](const Position& position, float* logits) {
    std::fill_n(logits, position.cellCount(), 0);
    const auto first = std::span(position.cells).first(std::stoi(words[0]));
    return std::ranges::count(first, EMPTY) == std::ssize(first) ? 0 : 3;
  };
  Searcher searcher(look, random);
  std::vector<float> taken;
  for (int left = std::stoi(words[1]); left > 0; left--) {
    const auto start = drawFairStart(searcher, {11, 11});
    for (int cell = 0; start && cell < start->cellCount(); cell++) {
      if (start->cells[cell]) taken.push_back(cell);
    }
  }
  printList(taken);
}

int main(int count, char** words) {
  return runJob({{"fair-starts", fairStarts},
                 {"look", look<false>},
                 {"look-roughly", look<true>},
                 {"slopes", slopes},
                 {"strain", strain},
                 {"targets", targets},
                 {"teach", teach}},
                {words, words + count});
}
