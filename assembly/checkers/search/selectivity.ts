// How much of the tree is left out. `lead` is the evaluation minus the score that would beat alpha.

// The margins and reductions were tuned together, by matches.
const ROUGH_MARGIN = 60;
const ROUGH_A_PLY = 6;
const FUTILITY_DEPTH = 12;
const FUTILITY_MARGIN = 8;
const FUTILITY_A_PLY = 5;
const THREAT_MARGIN = 20;
const HOPELESS_DEPTH = 8;
const HOPELESS_MARGIN = 16;
const HOPELESS_A_PLY = 9;
const SHALLOW_CUT_DEPTH = 4;
const SHALLOW_CUT_MARGIN = 6;
const SINGULAR_DEPTH = 6;
const SINGULAR_MARGIN = 3;
const SKIPPING_DEPTH = 3;
const STEPS_NEVER_SKIPPED = 5;
// A reduction is summed in 1024ths of a ply.
const REDUCTION_BITS = 10;
const REDUCTION_BASE = 1500;
const REDUCTION_FOR_LATENESS = 60;
const REDUCTION_FOR_DEFICIT = 27;
const RELIEF_ON_PRINCIPAL = 1300;
const MERIT_FOR_RELIEF = 7;

/** An evaluation by material alone is trusted to within this. */
export const ROUGH_ERROR = 30;

/** So far from beta, the material may stand in for the network. @inline */
export function roughMargin(depth: i32): i32 {
  return ROUGH_MARGIN + ROUGH_A_PLY * depth;
}

/** Whether the mover is so far ahead that the remaining plies will hardly change it. @inline */
export function isFutile(depth: i32, lead: i32, threatened: bool): bool {
  const margin = FUTILITY_MARGIN + FUTILITY_A_PLY * depth + select(THREAT_MARGIN, 0, threatened);
  return depth <= FUTILITY_DEPTH && lead >= margin;
}

/** Whether the mover is so far behind that only a step that forces a capture can help. @inline */
export function isHopeless(depth: i32, lead: i32): bool {
  return depth <= HOPELESS_DEPTH && -lead > HOPELESS_MARGIN + HOPELESS_A_PLY * depth;
}

/** By how much a search of `shallowDepth` must clear beta to stand for the full one. @inline */
export function shallowMargin(depth: i32): i32 {
  return SHALLOW_CUT_MARGIN + ((7 * depth) >> 2);
}

/** 0 if no shallow search is worth trying. @inline */
export function shallowDepth(depth: i32, lead: i32): i32 {
  return depth >= SHALLOW_CUT_DEPTH && lead >= SHALLOW_CUT_MARGIN ? (2 * depth) / 5 : 0;
}

/**
 * By how much the table's step, which was found at `foundAt`, must beat all the others to be searched
 * a ply more deeply. 0 if that is not worth asking.
 * @inline
 */
export function singularMargin(depth: i32, foundAt: i32): i32 {
  return depth >= SINGULAR_DEPTH && foundAt >= depth - 3 ? SINGULAR_MARGIN + (depth >> 1) : 0;
}

/** Whether, so near the horizon, enough steps have failed to give up on the rest. @inline */
export function hasTriedEnough(depth: i32, tried: i32): bool {
  return depth <= SKIPPING_DEPTH && tried >= STEPS_NEVER_SKIPPED + depth;
}

/** The plies by which a step that is not the first is searched less deeply at first. @inline */
export function reduction(depth: i32, tried: i32, merit: i32, lead: i32, principal: bool): i32 {
  const lateness = REDUCTION_FOR_LATENESS * min(depth, 16) * min(tried, 6);
  const deficit = REDUCTION_FOR_DEFICIT * max(-20, min(-lead, 60));
  const relief = merit / MERIT_FOR_RELIEF + select(RELIEF_ON_PRINCIPAL, 0, principal);
  return max(0, min((REDUCTION_BASE + lateness + deficit - relief) >> REDUCTION_BITS, depth - 1));
}
