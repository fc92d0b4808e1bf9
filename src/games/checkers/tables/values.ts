// A probe gives plies or one of these; assembly/checkers/tables/probe.ts has the details.
export const DRAW = -1;
export const UNKNOWN = -2;
/** From here on, plies stand for a result whose distance is not known. */
export const FAR = 400;
