// The Rings core. Its binding, src/games/rings/engine/wasm/wasm-fills.ts, lends it memory.
export { codesBytes, createCodes, setBox } from './box';
export { bitPlaneBytes, fillBitPlanes, unpackBitPlanes } from './bit-parallel';
export { fillMoveCodes } from './plain';
export { createLayers, fillTable, layersBytes, setMove, setRules } from './table';
