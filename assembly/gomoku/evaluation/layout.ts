// Where each part of the int16 weights begins.
import { CROSSINGS } from '../board/crossings';
import { BEARINGS } from '../board/rules';

/** Each colour has this many sums, and each crossing a row of what it adds to them. */
export const SUMS = 16;
export const HIDDEN = 16;

export const SUM_BIASES = CROSSINGS * SUMS;
/** By pair of inputs, then by hidden unit, then the two of the pair. */
export const HIDDEN_WEIGHTS = SUM_BIASES + SUMS;
export const HIDDEN_BIASES = HIDDEN_WEIGHTS + 2 * SUMS * HIDDEN;
export const OUTPUT_WEIGHTS = HIDDEN_BIASES + HIDDEN;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + HIDDEN;

/** There is a policy for each degree of danger. The mover's crossings come first in it. */
export const POLICIES = OUTPUT_BIAS + 1;
export const THEIR_CROSSINGS = CROSSINGS;
export const FROM_LAST = 2 * CROSSINGS;
export const FROM_PREVIOUS = FROM_LAST + BEARINGS;
export const POLICY_WEIGHTS = FROM_PREVIOUS + BEARINGS;

/** Sums, hidden units and biases count in 512ths, and the weights between them in 1024ths. */
export const UNIT_BITS = 9;
export const WEIGHT_BITS = 10;
