// The work that device.h offers.
#include "backward.cuh"
#include "optimiser.cuh"
#include "slopes.cuh"

/** So many rows of a layer make a block, with a thread a parameter or a pair. */
constexpr int BLOCK_ROWS = 3, LAYER_BLOCKS = LAYER_ROWS / BLOCK_ROWS;
static_assert(LAYER_ROWS % BLOCK_ROWS == 0);

__global__ void packRows(const Sheet* values, Packed* packed) {
  const int layer = blockIdx.x / LAYER_BLOCKS, pair = laneIndex();
  const int row = blockIdx.x % LAYER_BLOCKS * BLOCK_ROWS + warpIndex();
  const float* from = values[layer].rows[row] + 2 * pair;
  if (row < WEIGHT_ROWS) {
    pairAt(packed[layer].weights, row, pair) = pairOf(from[0], from[1]);
  } else {
    float* to = row == VALUE_ROW ? packed[layer].value : packed[layer].biases[row - WEIGHT_ROWS];
    to[2 * pair] = from[0], to[2 * pair + 1] = from[1];
  }
}

void pack(Stream& stream, Shape shape, const Sheet* values, Packed* packed) {
  launch<packRows>(stream, shape.layers * LAYER_BLOCKS, BLOCK_ROWS * PAIRS, values, packed);
}

__global__ void __launch_bounds__(THREADS, 2)
    lookAtTile(Model model, const Tile* tiles, Answer* answers) {
  Bench& bench = shared<Bench>();
  Answer& answer = answers[blockIdx.x];
  describe(bench, tiles[blockIdx.x]);
  runLayers(bench, model, nullptr);
  for (int at = threadIdx.x; at < TILE_CELLS; at += THREADS)
    answer.logits[at] = bench.layers.heads.logits[POLICY][at];
  if (warpIndex() >= bench.tile.boardCount) return;
  const float logOdds = logOddsOf(bench, model, warpIndex());
  if (laneIndex() == 0) answer.logOdds[warpIndex()] = logOdds;
}

void look(Stream& stream, Model model, const Tile* tiles, int count, Answer* answers) {
  launch<lookAtTile, Bench>(stream, count, THREADS, model, tiles, answers);
}

__global__ void __launch_bounds__(THREADS, 2) learnTile(Study study, Lesson* lessons) {
  Bench& bench = shared<Bench>();
  Trace* traces = study.traces + blockIdx.x * study.shape.layers;
  describe(bench, lessons[blockIdx.x].tile);
  copyAll(study.tiles[blockIdx.x], bench.tile);
  runLayers(bench, {study.shape, study.packed}, traces);
  compare(bench, study, lessons[blockIdx.x]);
  passBack(bench, study, traces);
}

/** So many tiles' slopes are summed in registers. */
constexpr int RUN = 16;

__global__ void __launch_bounds__(SLOPE_THREADS, 1) sumRun(Study study, int count) {
  const int first = blockIdx.x / study.shape.layers * RUN;
  addWeightSlopes(study, blockIdx.x % study.shape.layers, first, min(first + RUN, count));
}

void addSlopes(Stream& stream, Study study, Lesson* lessons, int count) {
  const int runs = (count + RUN - 1) / RUN;
  launch<learnTile, Bench>(stream, count, THREADS, study, lessons);
  launch<sumRun, SlopeBench>(stream, runs * study.shape.layers, SLOPE_THREADS, study, count);
}

__global__ void __launch_bounds__(OPTIMISER_THREADS) orthogonaliseMatrix(Study study) {
  const bool biases = blockIdx.x % 2;
  orthogonalise(study, blockIdx.x / 2, biases ? WEIGHT_ROWS : 0,
                biases ? SUMMARY_ROWS : WEIGHT_ROWS);
}

__global__ void stepRows(Study study, int step, float pace) {
  const int layer = blockIdx.x / LAYER_BLOCKS, column = threadIdx.x % CHANNELS;
  const int row = blockIdx.x % LAYER_BLOCKS * BLOCK_ROWS + threadIdx.x / CHANNELS;
  stepParameter(study, layer, row, column, step, pace);
  if (row == 0 && column < PAIRS) follow(study.activity[layer], column);
}

void descend(Stream& stream, Study study, int step, float pace) {
  const int layers = study.shape.layers;
  launch<orthogonaliseMatrix, MuonBench>(stream, 2 * layers, OPTIMISER_THREADS, study);
  launch<stepRows>(stream, layers * LAYER_BLOCKS, BLOCK_ROWS * CHANNELS, study, step, pace);
  pack(stream, study.shape, study.values, study.packed);
}
