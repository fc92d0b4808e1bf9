// The endgame tables. Their bindings are in src/games/checkers/tables.
export { kingsOfArmy, menOfArmy, turn } from './armies';
export { auditRow } from './audit';
export { blockSize, publishSlots, takeWanted } from './blocks/directory';
export { createMenOrders, menOrdersBytes } from './blocks/men';
export { codesOf, markRuns, runsBytes } from './blocks/runs';
export { beginSlices, continueSlices, scratchBytes } from './build';
export { probe, progress } from './probe';
export { DRAW, UNKNOWN, publishSlice, resetTables } from './slices';
export { packBlock } from './solving/pack';
export { createPlan, planBytes, wordsBytes } from './solving/plan';
export { helpToSolve, solveStages } from './solving/solve';
export { checksum, countEntries } from './survey';
export { probeEach } from './trial';
