// Holds the GPU's kernels to the trainer in ../native. ../gpu.test.ts runs them by emulator.h.
#include "../native/jobs.h"
#include "../native/learner.h"
#include "crowd.h"
#include "student.h"

#ifdef EMULATED
#include "kernels.cu"
#endif

/** A board with a stone on so many cells, after which it is White's turn if they are odd. */
static Position scattered(uint8_t columns, uint8_t rows, int stones, Random& random) {
  Position position = {columns, rows};
  while (stones > 0) {
    const int cell = random.below(position.cellCount());
    if (!position.cells[cell]) position.play(cell), stones--;
  }
  return position;
}

/** Four positions that fill one tile, and one that fills another. */
static std::vector<Position> somePositions(Random& random) {
  return {scattered(11, 11, 20, random), scattered(10, 9, 13, random), scattered(8, 9, 30, random),
          scattered(7, 7, 5, random), scattered(19, 19, 61, random)};
}

/** How far `found` is from `expected`, as a share of the length of that. */
struct Distance {
  double misses = 0, squares = 1e-30;

  void add(float found, float expected) {
    misses += std::pow(found - expected, 2), squares += std::pow(expected, 2);
  }
  float share() const { return std::sqrt(misses / squares); }
};

/** A distance for each matrix. */
static std::vector<float> distancesOf(const Parameters& found,
                                      const std::vector<Floats>& expected) {
  std::vector<Matrix> matrices = {found.hidden, found.value};
  for (const Layer& layer : found.layers)
    matrices.insert(matrices.end(), {layer.weights, layer.biases});
  std::vector<float> shares;
  for (const Matrix& matrix : matrices) {
    Distance distance;
    for (int at = matrix.start * WIDTH; at < (matrix.start + matrix.size()) * WIDTH; at++) {
      distance.add(entriesOf(found.values.data())[at], entriesOf(expected.data())[at]);
    }
    shares.push_back(distance.share());
  }
  return shares;
}

/** WEIGHTS RUNS. Answers with how far apart each position's mean log odds are, and its logits. */
static void looks(const Arguments& words, Random& random) {
  const std::vector<Position> positions = somePositions(random);
  const int runs = std::stoi(words[1]), count = positions.size();
  const Network network(readWeights(words[0]));
  Stream stream;
  const LoadedModel model(network.parameters, stream);
  Crowd crowd(count, random);
  const Look look = crowd.lookBy(model.view());
  std::vector<float> distances(2 * count);
  crowd.run([&](int index) {
    const Position& position = positions[index];
    std::vector<Pass> passes(2, Pass(network.layerCount(), 2));
    float logits[MAX_CELLS], found[MAX_CELLS] = {}, expected[MAX_CELLS] = {};
    for (int run = 0; run < runs; run++) {
      const float logOdds = look(position, logits);
      // The GPU had the board one way up or the other.
      for (const bool turned : {false, true}) {
        Pass& pass = passes[turned];
        pass.grid = &Grid::of(position, turned);
        pass.playoutLogOdds = describe(position, *pass.grid, random, pass.features);
      }
      network.run(passes);
      const Pass& pass = *std::ranges::min_element(passes, {}, [&](const Pass& each) {
        Distance distance;
        for (int cell = 0; cell < position.cellCount(); cell++)
          distance.add(each.logitOf(POLICY, cell), logits[cell]);
        return distance.share();
      });
      distances[index] += (logOdds - pass.logOdds) / runs;
      for (int cell = 0; cell < position.cellCount(); cell++)
        found[cell] += logits[cell], expected[cell] += pass.logitOf(POLICY, cell);
    }
    Distance distance;
    for (int cell = 0; cell < position.cellCount(); cell++)
      distance.add(found[cell], expected[cell]);
    distances[count + index] = distance.share();
  });
  printList(distances);
}

/** A position of a batch that has been considered, as the GPU saw it. */
struct Seen {
  Pass pass;
  /** From the processor's own playouts. */
  Distance features;

  Seen(const Network& network, const Position& position, const Tile& tile, const Trace* traces,
       int board, Random& random)
      : pass(network.layerCount(), network.layerCount()) {
    Place place = {0, board, tile.boards[board].first, false};
    place.forEachCell(position, [&](int cell, int at) {
      place.turned |= !position.cells[cell] != !tile.cells[at].holder;
    });
    pass.grid = &Grid::of(position, place.turned);
    describe(position, *pass.grid, random, pass.features);
    pass.playoutLogOdds = traces[network.layerCount() - 1].overview.summaries[board][1];
    place.forEachCell(position, [&](int cell, int at) {
      Pairs &own = *pass.features[pass.grid->points[cell]], seen;
      for (int pair = 0; pair < WIDTH; pair++)
        seen[pair] = traces->input.rows[at].pairs[pair ^ at % BANKS * 4];
      for (int channel = 0; channel < FEATURES; channel++)
        features.add(channelOf(seen, channel), channelOf(own, channel));
      own = seen;
    });
  }
};

/**
 * WEIGHTS. Answers with distances: of each position's features, of the two losses, of each
 * matrix's slopes, and then of each one's step.
 */
static void learning(const Arguments& words, Random& random) {
  const Network network(readWeights(words[0]));
  const int layers = network.layerCount();
  std::vector<Kept> samples;
  for (const Position& position : somePositions(random)) {
    std::vector<float> policy(position.cellCount()), reply(policy);
    policy[std::ranges::find(position.cells, EMPTY) - position.cells.begin()] = 1;
    for (size_t cell = 0; cell < reply.size(); cell++) reply[cell] = !position.cells[cell] * 0.01f;
    if (samples.size() == 1) policy.clear();
    const Position end = scattered(position.columns, position.rows, 40, random);
    const auto game = std::make_shared<Game>(Game{{position, policy, 0, 0}, {end, reply, 0, 0}});
    samples.push_back({{&game->front(), &game->back(), random.fraction()}, game});
  }
  Student student(network.parameters, samples.size());
  student.consider(samples, random);
  const Losses found = student.takeLosses();
  Stream stream;
  std::vector<Tile> tiles(2);
  std::vector<Trace> traces(tiles.size() * layers);
  stream.copy(tiles.data(), student.study().tiles, tiles.size());
  stream.copy(traces.data(), student.study().traces, traces.size());

  std::vector<float> distances;
  Losses expected;
  std::vector<Floats> sums(network.parameters.values.size());
  for (size_t index = 0; index < samples.size(); index++) {
    const int tile = index < TILE_BOARDS;
    const Seen seen(network, samples[index].turn->position, tiles[tile], &traces[tile * layers],
                    index % TILE_BOARDS, random);
    distances.push_back(seen.features.share());
    // The processor learns from two at a time: here the second has no errors.
    std::vector<Pass> passes(2, seen.pass);
    std::vector<Errors> errors(2);
    network.run(passes);
    const Losses losses = compare(passes[0], samples[index], errors[0]);
    expected.policy += losses.policy / samples.size(),
        expected.value += losses.value / samples.size();
    errors[1].heads.clear(*seen.pass.grid, 1);
    Gradient gradient(network);
    gradient.begin();
    gradient.add(passes, errors);
    for (size_t at = 0; at < gradient.slopes.size(); at++) sums[at] += gradient.slopes[at];
  }
  distances.push_back(std::abs(found.policy / expected.policy - 1));
  distances.push_back(std::abs(found.value / expected.value - 1));
  const Parameters slopes = student.read(student.study().slopes);
  for (const float distance : distancesOf(slopes, sums)) distances.push_back(distance);

  Parameters moved = network.parameters;
  Optimiser(moved).descend(moved, slopes.values, 1);
  student.step(descent::WARMING_STEPS);
  Parameters step = student.read(student.study().values);
  for (size_t at = 0; at < step.values.size(); at++) {
    step.values[at] -= network.parameters.values[at],
        moved.values[at] -= network.parameters.values[at];
  }
  for (const float distance : distancesOf(step, moved.values)) distances.push_back(distance);
  printList(distances);
}

int main(int count, char** words) {
  return runJob({{"looks", looks}, {"learning", learning}}, {words, words + count});
}
