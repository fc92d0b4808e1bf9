// The numbers that the trainers for a processor and for a GPU share.
#pragma once

constexpr int MAX_SIDE = 19, MAX_CELLS = MAX_SIDE * MAX_SIDE;
/** The playouts behind a position's features. */
constexpr int LANES = 512;
constexpr int FEATURES = 24, TAPS = 7, HIDDEN = 32, HEAD_CHANNELS = 8;
enum Head { POLICY, REPLY, OWNER, HEADS };

/** A summary is 1, the playouts' log odds, and then each channel's sum and each one's maximum. */
constexpr int FIRST_SUM = 2;
/** A sum is divided by this, and by the root of the count of cells. */
constexpr float SUM_DIVISOR = 8;
constexpr float MAXIMUM_SCALE = 0.5;

constexpr float WEIGHT_ONE = 2048, WEIGHT_LIMIT = 32767 / WEIGHT_ONE;

namespace loss {
constexpr float VALUE_WEIGHT = 5, REPLY_WEIGHT = 0.15, OWNER_WEIGHT = 3;
/**
 * A softmax ignores what is added to all its logits, so nothing would keep them from drifting out
 * of the engine's int16. This weak pull towards zero does.
 */
constexpr float ANCHOR = 0.001;
/** A silent hidden unit gets no error but this, without which it would stay silent for good. */
constexpr float REVIVAL = -0.0001;
}  // namespace loss

/** sparsity.h says how these are used. */
namespace silence {
/** How hard a pair is drawn to the share of cells on which it should be active. */
constexpr float CHARGE = 2;
/** An aim of zero would silence some channels for good. */
constexpr float AIM = 0.2;
/** An outlier is so many times a pair's typical length. */
constexpr float OUTLIER = 3;
/** Over all cells: the share that is active, and the lengths of each kind. */
enum Mean { ACTIVE, FAINT, STRONG, OUTLYING, MEANS };
}  // namespace silence

namespace descent {
constexpr float MUON_RATE = 0.003, ADAM_RATE = 0.0015;
/** A summary's entries are large and alike, so a step on all of its weights goes a long way. */
constexpr float SUMMARY_RATE = 0.00015;
constexpr float WEIGHT_DECAY = 0.03, MOMENTUM = 0.9, SQUARES_MOMENTUM = 0.99;
/** A new optimiser knows nothing of the slopes yet, so its steps begin small. */
constexpr float WARMING_STEPS = 100;
/** A running average over so many steps plays better than the parameters do. */
constexpr float AVERAGED_STEPS = 250;
/** The quintic Newton–Schulz iteration, from Keller Jordan's description of Muon. */
constexpr float LINEAR = 3.4445, CUBIC = -4.775, QUINTIC = 2.0315;
constexpr int ITERATIONS = 5;
}  // namespace descent
