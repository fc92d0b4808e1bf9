// What the processor and the GPU hand each other.
//
// One block of threads takes a *tile* through the whole network, in its shared memory. A tile is a
// few boards of any size, cell after cell, each as its side to move sees it.
#pragma once
#include <cstdint>

#include "../native/recipe.h"

constexpr int CHANNELS = 64, PAIRS = CHANNELS / 2;
constexpr int TILE_CELLS = 384, TILE_BOARDS = 4;

struct alignas(4) Board {
  uint8_t columns, rows;
  /** Its first cell in the tile. */
  uint16_t first;
};

enum Holder : uint8_t { NOBODY, MOVER, OPPONENT };

struct alignas(4) Cell {
  uint8_t x = 0, y = 0;
  /** A spare cell belongs to the board after the last, which has no size. */
  uint8_t board = TILE_BOARDS;
  Holder holder = NOBODY;
};

struct alignas(16) Tile {
  uint32_t seed = 0;
  int boardCount = 0;
  Board boards[TILE_BOARDS + 1] = {};
  Cell cells[TILE_CELLS];
};

struct Answer {
  float logOdds[TILE_BOARDS];
  float logits[TILE_CELLS];
};

struct alignas(16) Targets {
  float cells[HEADS][TILE_CELLS];
  /** What the policy and the reply count for, by board. */
  float weights[OWNER][TILE_BOARDS];
  float values[TILE_BOARDS];
};

struct Lesson {
  Tile tile;
  Targets targets;
  /** The GPU fills these in. */
  float policyLosses[TILE_BOARDS], valueLosses[TILE_BOARDS];
};

/** The heads are the last layer: it has one tap, and the hidden units are its last biases. */
struct Shape {
  int layers;
  /** A bit a layer. */
  uint64_t bridges, pools;
};

constexpr int WEIGHT_ROWS = TAPS * CHANNELS, SUMMARY_ROWS = FIRST_SUM + 2 * CHANNELS;
constexpr int FIRST_HIDDEN = CHANNELS - HIDDEN;
/** The rows of a layer: its weights, its biases by the summary, and what weighs the hidden units.
 */
constexpr int VALUE_ROW = WEIGHT_ROWS + SUMMARY_ROWS, LAYER_ROWS = VALUE_ROW + 1;

/** A float for each parameter of a layer. */
struct alignas(16) Sheet {
  float rows[LAYER_ROWS][CHANNELS];
};

/** 64 bfloat16, in the order of `pairAt`. */
struct alignas(16) Row {
  uint32_t pairs[PAIRS];
};

/** A layer as the kernels run it. */
struct Packed {
  Row weights[WEIGHT_ROWS];
  float biases[SUMMARY_ROWS][CHANNELS];
  float value[CHANNELS];
};

struct Model {
  Shape shape;
  const Packed* layers;
};

/** After the cells come eight copies of each kind of border, one for each bank of shared memory. */
constexpr int BANKS = 8, BORDER_ROWS = 3 * BANKS;

struct TilePlane {
  Row rows[TILE_CELLS + BORDER_ROWS];
};

/** Of the whole of each board. */
struct alignas(16) Overview {
  float summaries[TILE_BOARDS][SUMMARY_ROWS];
  /** Each channel's maximum as a bfloat16, and below that the cell that has it. */
  uint32_t peaks[TILE_BOARDS][CHANNELS];
};

/** What learning keeps of one tile at one layer. */
struct Trace {
  TilePlane input, errors;
  Overview overview;
};

/** How active each pair of a layer's inputs is: see ../native/sparsity.h. */
struct Activity {
  float means[silence::MEANS][PAIRS];
  /** Since the last step. The last row counts the cells. */
  float sums[silence::MEANS + 1][PAIRS];
};

/** All that a learner keeps on the GPU. Each is an array by layer, and `traces` by tile first. */
struct Study {
  Shape shape;
  Sheet *values, *averaged, *slopes, *momentum, *squares;
  Packed* packed;
  Activity* activity;
  Trace* traces;
  /** By tile: the lessons' own, where they are quick to read. */
  Tile* tiles;
};
