// Trains the checkers evaluation by self-play. docs/checkers-engine.md gives the schedule.
import { Command } from 'commander';
import { integer } from '../../src/cli/options.js';
import { MAX_SEED, MAX_TABLE_PIECES } from '../../src/base/limits.js';
import { toolHost } from '../host.js';
import { share } from '../options.js';
import { train, type Schedule } from './generations.js';

await new Command('train')
  .argument('<folder>', 'where the samples and weights are kept; a second run goes on from them')
  .option('--generations <count>', 'rounds of play and fitting', integer(1), 20)
  .option('--samples <count>', 'new positions in each', integer(1), 300_000)
  .option('--nodes <count>', 'nodes a move', integer(1, 1e9), 300)
  .option('--draws <count>', 'positions to learn from in each; 0 only plays', integer(0), 2_400_000)
  .option('--window <share>', 'the latest share of all positions to draw from', share, 0.6)
  .option('--rate <rate>', 'the learning rate', share, 0.0015)
  .option('--tables <pieces>', 'endgame tables in self-play', integer(0, MAX_TABLE_PIECES), 5)
  .option('--seed <number>', 'the seed of all chance', integer(0, MAX_SEED), 1)
  .option('--fresh', 'start a new folder from material alone, not from the shipped weights')
  .action(async (folder: string, schedule: Schedule) => {
    for await (const { samples, unseenError, fittedError } of train(toolHost, folder, schedule)) {
      const fitted = fittedError === null ? '' : `, ${fittedError.toFixed(5)} fitted`;
      console.log(`${samples} positions, error ${unseenError.toFixed(5)} unseen${fitted}`);
    }
  })
  .parseAsync();
