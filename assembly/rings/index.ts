// The Rings core. Its binding, src/games/rings/engine/wasm/wasm-fills.ts, lays out the memory.
export { setBox } from './box';
export { bitPlaneBytes, fillBitPlanes, unpackBitPlanes } from './bit-parallel';
export { fillMoveCodes } from './plain';
export { fillTable, setMove, setRules } from './table';
