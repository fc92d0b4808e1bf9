// How much of the tree is left out: the twin of assembly/checkers/search/selectivity.ts.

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

export const ROUGH_ERROR = 30;

export function roughMargin(depth: number): number {
  return ROUGH_MARGIN + ROUGH_A_PLY * depth;
}

export function isFutile(depth: number, lead: number, threatened: boolean): boolean {
  const margin = FUTILITY_MARGIN + FUTILITY_A_PLY * depth + (threatened ? THREAT_MARGIN : 0);
  return depth <= FUTILITY_DEPTH && lead >= margin;
}

export function isHopeless(depth: number, lead: number): boolean {
  return depth <= HOPELESS_DEPTH && 0 - lead > HOPELESS_MARGIN + HOPELESS_A_PLY * depth;
}

export function shallowMargin(depth: number): number {
  return SHALLOW_CUT_MARGIN + ((7 * depth) >> 2);
}

export function shallowDepth(depth: number, lead: number): number {
  return depth >= SHALLOW_CUT_DEPTH && lead >= SHALLOW_CUT_MARGIN ? ((2 * depth) / 5) | 0 : 0;
}

export function singularMargin(depth: number, foundAt: number): number {
  return depth >= SINGULAR_DEPTH && foundAt >= depth - 3 ? SINGULAR_MARGIN + (depth >> 1) : 0;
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
  const lateness = REDUCTION_FOR_LATENESS * Math.min(depth, 16) * Math.min(tried, 6);
  const deficit = REDUCTION_FOR_DEFICIT * Math.max(-20, Math.min(0 - lead, 60));
  const relief = ((merit / MERIT_FOR_RELIEF) | 0) + (principal ? RELIEF_ON_PRINCIPAL : 0);
  return Math.max(
    0,
    Math.min((REDUCTION_BASE + lateness + deficit - relief) >> REDUCTION_BITS, depth - 1),
  );
}
