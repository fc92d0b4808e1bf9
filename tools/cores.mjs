/**
 * @typedef {object} CoreBuild
 * @property {string} entry The AssemblyScript entry file.
 * @property {string} output The module's path, without `.wasm`. It stands beside its binding.
 * @property {string} [types] Its types' path, without `.generated.ts`, if that is not `output`.
 * @property {Record<string, number>} [constants] Compile-time constants.
 */

/** Every WASM module of the project. @type {CoreBuild[]} */
export const CORES = [
  { entry: 'assembly/common/testing/contention.ts', output: 'tools/testing/contention' },

  { entry: 'assembly/rings/index.ts', output: 'src/games/rings/engine/wasm/core' },

  { entry: 'assembly/checkers/index.ts', output: 'src/games/checkers/engine/wasm/core' },
  { entry: 'assembly/checkers/training/index.ts', output: 'tools/checkers/training' },
  { entry: 'assembly/gomoku/index.ts', output: 'src/games/gomoku/engine/wasm/core' },
  { entry: 'assembly/gomoku/training/index.ts', output: 'tools/gomoku/training' },

  // One source, specialised to bitboards of one, two and three 128-bit vectors.
  ...[1, 2, 3].map((vectors) => ({
    entry: 'assembly/hex/index.ts',
    output: `src/games/hex/engine/wasm/core-${vectors}`,
    types: 'src/games/hex/engine/wasm/core',
    constants: { BOARD_VECTORS: vectors },
  })),

  {
    entry: 'assembly/hex/solver/training/index.ts',
    output: 'tools/hex/guide-trainer',
    constants: { BOARD_VECTORS: 1 },
  },
];
