// How much of the tree is left out: the twin of assembly/checkers/search/selectivity.ts.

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

export const UNGUIDED_DEPTH = 7;

export function isFutile(depth: number, lead: number, threatened: boolean): boolean {
  const margin = FUTILITY_MARGIN + FUTILITY_A_PLY * depth + (threatened ? THREAT_MARGIN : 0);
  return depth <= FUTILITY_DEPTH && lead >= margin;
}

export function shallowMargin(depth: number): number {
  return SHALLOW_CUT_MARGIN + ((5 * depth) >> 1);
}

export function shallowDepth(depth: number, lead: number): number {
  return depth >= SHALLOW_CUT_DEPTH && lead >= 0 ? ((2 * depth) / 5) | 0 : 0;
}

export function hasTriedEnough(depth: number, tried: number): boolean {
  return depth <= SKIPPING_DEPTH && tried >= STEPS_NEVER_SKIPPED + depth;
}

export function reduction(
  depth: number,
  tried: number,
  merit: number,
  lead: number,
  principal: boolean,
): number {
  if (depth <= 2) return 0;
  const lateness = REDUCTION_FOR_LATENESS * Math.min(depth, 16) * Math.min(tried, 6);
  const deficit = REDUCTION_FOR_DEFICIT * Math.max(-20, Math.min(0 - lead, 60));
  const relief = ((merit / MERIT_FOR_RELIEF) | 0) + (principal ? RELIEF_ON_PRINCIPAL : 0);
  const plies = (REDUCTION_BASE + lateness + deficit - relief) >> REDUCTION_BITS;
  return Math.max(0, Math.min(plies, depth - 2));
}
