// The shape of the evaluation network, and where its weights stand, counted in weights.
//
//   pieces on squares ──► 256 sums, as the mover sees the board ──► 128 products ─┐
//                    └──► 256 sums, as the other player sees it ──► 128 products ─┤
//   mobility, threat and opposition ──► two context rows ─────────────────────────┴► 32 ──► score
//
// The sums change little with a move, so they are updated, not recomputed. A product of two
// clipped sums acts as a pattern: it is zero unless both of its halves are present. The layers
// after the products (a "head") come in eight versions, by stage of the game.

/** Own man, own king, enemy man, enemy king, each on 32 squares, as Black sees the board. */
export const FEATURES = 128;
/** XOR with this gives a feature as White sees it: colours exchanged and the board turned. */
export const WHITE_VIEW = 64 | 31;
export const BIAS_ROW = FEATURES;
/** A row of zeros, which stands in when a move adds fewer pieces than it removes. */
export const ZERO_ROW = FEATURES + 1;

export const SUMS = 256;
/** Bytes in the int16 sums of both views. */
export const SUMS_SIZE: usize = 2 * SUMS * sizeof<i16>();
export const PRODUCTS = SUMS;
export const HIDDEN = 32;
export const CONTEXT_ROWS = 32;
export const HEADS = 8;

export const FIRST_HEAD = (FEATURES + 2) * SUMS;
/** A head holds the products' weights, then the context rows, then the output weights. */
export const CONTEXT_OFFSET = PRODUCTS * HIDDEN;
export const OUTPUT_OFFSET = CONTEXT_OFFSET + CONTEXT_ROWS * HIDDEN;
export const HEAD_WEIGHTS = OUTPUT_OFFSET + HIDDEN;
export const WEIGHTS = FIRST_HEAD + HEADS * HEAD_WEIGHTS;

// Fixed point. A sum has 8 fractional bits, so it is clipped to 255; products, hidden values and
// their weights have 10; an output weight is in sixteenths of a point.
export const SUM_BITS = 8;
export const SUM_CEILING = 255;
export const HIDDEN_BITS = 10;
export const PRODUCT_SHIFT = 2 * SUM_BITS - HIDDEN_BITS;
export const OUTPUT_BITS = 4;
