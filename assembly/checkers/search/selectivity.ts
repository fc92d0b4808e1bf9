// How much of the tree is left out. `lead` is the evaluation minus beta.

// The margins and reductions were tuned together, by matches.
const FUTILITY_DEPTH = 8;
const FUTILITY_MARGIN = 10;
const FUTILITY_A_PLY = 8;
const THREAT_MARGIN = 40;
const SHALLOW_CUT_DEPTH = 4;
const SHALLOW_CUT_MARGIN = 6;
const SKIPPING_DEPTH = 3;
const STEPS_NEVER_SKIPPED = 5;
// A reduction is summed in 1024ths of a ply.
const REDUCTION_BITS = 10;
const REDUCTION_BASE = 1090;
const REDUCTION_FOR_LATENESS = 95;
const REDUCTION_FOR_DEFICIT = 14;
const RELIEF_ON_PRINCIPAL = 900;
const MERIT_FOR_RELIEF = 6;

/** From this depth on, a node that the table knows no move for is searched a ply less deeply. */
export const UNGUIDED_DEPTH = 7;

/** Whether the mover is so far ahead that the remaining plies will hardly change it. @inline */
export function isFutile(depth: i32, lead: i32, threatened: bool): bool {
  const margin = FUTILITY_MARGIN + FUTILITY_A_PLY * depth + select(THREAT_MARGIN, 0, threatened);
  return depth <= FUTILITY_DEPTH && lead >= margin;
}

/** By how much a search of `shallowDepth` must clear beta to stand for the full one. @inline */
export function shallowMargin(depth: i32): i32 {
  return SHALLOW_CUT_MARGIN + ((5 * depth) >> 1);
}

/** 0 if no shallow search is worth trying. @inline */
export function shallowDepth(depth: i32, lead: i32): i32 {
  return depth >= SHALLOW_CUT_DEPTH && lead >= 0 ? (2 * depth) / 5 : 0;
}

/** Whether, so near the horizon, enough steps have failed to give up on the rest. @inline */
export function hasTriedEnough(depth: i32, tried: i32): bool {
  return depth <= SKIPPING_DEPTH && tried >= STEPS_NEVER_SKIPPED + depth;
}

/** The plies by which a step that is not the first is searched less deeply at first. @inline */
export function reduction(depth: i32, tried: i32, merit: i32, lead: i32, principal: bool): i32 {
  if (depth <= 2) return 0;
  const lateness = REDUCTION_FOR_LATENESS * min(depth, 16) * min(tried, 6);
  const deficit = REDUCTION_FOR_DEFICIT * max(-20, min(-lead, 60));
  const relief = merit / MERIT_FOR_RELIEF + select(RELIEF_ON_PRINCIPAL, 0, principal);
  return max(0, min((REDUCTION_BASE + lateness + deficit - relief) >> REDUCTION_BITS, depth - 2));
}
