// Plays out a proved win from each of many seeded games. docs/gomoku.md has the figures.
import { Command } from 'commander';
import { integer } from '../../src/cli/options.js';
import { Searcher } from '../../src/games/gomoku/engine/wasm/searcher.js';
import { loadWeights } from '../../src/games/gomoku/engine/weights.js';
import { formatPosition } from '../../src/games/gomoku/rules/notation.js';
import { toolHost } from '../host.js';
import { tryProof } from './proofs.js';

await new Command('check-proofs')
  .option('--games <count>', 'how many games', integer(1), 1000)
  .action(async ({ games }: { games: number }) => {
    const searcher = await Searcher.load(toolHost, await loadWeights(toolHost));
    let [total, failures] = [0, 0];
    for (let seed = 1; seed <= games; seed++) {
      const { claim, defences, failure } = await tryProof(searcher, seed);
      total += defences;
      failures += Number(failure !== null);
      if (failure) console.log(`${formatPosition(claim)}\n  fails at ${formatPosition(failure)}`);
      if (seed % 100 === 0 || seed === games) {
        console.log(`${seed} wins, ${total} defences played out, ${failures} failures`);
      }
    }
    process.exitCode = Number(failures > 0);
  })
  .parseAsync();
