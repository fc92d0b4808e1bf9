// The checkers core. Its bindings are src/checkers/engine/wasm-searcher.ts and tables/.
export { perft } from './perft';
export { haltHelpers } from './search/budget';
export {
  WORKSPACE_SIZE,
  attach,
  forgetOrdering,
  help,
  replyAt,
  searchMove,
  setEarlier,
  setRoot,
} from './search/thread';
export { P0, P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13 } from './search/search';
export * from './tables/index';
