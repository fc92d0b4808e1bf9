import type { Command } from 'commander';

interface Entry {
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<{ register(command: Command): void }>;
}

function entry(name: string, summary: string, load: Entry['load']): Entry {
  return { name, summary, load };
}

/** One line a game or command. */
export const COMMANDS: readonly Entry[] = [
  entry('bench', 'race WASM against TypeScript', () => import('./bench.js')),
  entry('serve', 'open the workbench in a browser', () => import('./serve.js')),
  entry('rings', 'Rings, a game of three piles', () => import('./games/rings/index.js')),
  entry('hex', 'Hex, from 1×1 to 19×19', () => import('./games/hex/index.js')),
  entry('checkers', 'English checkers', () => import('./games/checkers/index.js')),
  entry('gomoku', 'five in a row, from 3×3 to 20×20', () => import('./games/gomoku/index.js')),
  entry('tictactoe', 'tic-tac-toe, on 3×3 and 3×3×3', () => import('./games/tictactoe/index.js')),
  entry('merge', 'join the results of the shards of a job', () => import('./jobs/merge.js')),
];
