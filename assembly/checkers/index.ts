// The checkers core. Its bindings are src/games/checkers/engine/wasm/wasm-searcher.ts, tables/
// and solver/.
export { perft } from './perft/perft';
export { rule } from './search/rulings';
export {
  attach,
  forgetOrdering,
  help,
  replyAt,
  searchMove,
  setEarlier,
  setRoot,
} from './search/thread';
export { createWorkspaces, workspaceOf, workspacesBytes } from './search/workspace';
export * from './tables/index';
export * from './solver/index';
