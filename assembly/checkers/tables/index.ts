// The endgame tables. Their binding is src/games/checkers/tables/core.ts.
export { kingsOfArmy, menOfArmy, turn } from './armies';
export { beginSlices, continueSlices, scratchBytes } from './build';
export { DRAW, UNKNOWN, probe, publishSlice, resetTables } from './probe';
export { checksum, countEntries } from './survey';
