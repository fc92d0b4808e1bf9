// Trains the evaluation and the policy of five in a row. docs/gomoku.md gives the schedule.
import { Command } from 'commander';
import { MAX_SEED } from '../../src/base/limits.js';
import { integer } from '../../src/cli/options.js';
import { toolHost } from '../host.js';
import { share } from '../options.js';
import type { Errors } from './fitter.js';
import { train, type Schedule } from './generations.js';

function describe({ value, policy }: Errors): string {
  return `value ${value.toFixed(4)}, policy ${policy.toFixed(3)}`;
}

await new Command('train')
  .argument('<folder>', 'where the games and weights are kept; a second run goes on from them')
  .option('--generations <count>', 'rounds of play and fitting', integer(1), 10)
  .option('--games <count>', 'new games in each', integer(1), 2000)
  .option('--nodes <count>', 'nodes a move', integer(1, 1e9), 1000)
  .option('--draws <count>', 'positions to learn from in each', integer(1), 500_000)
  .option('--window <share>', 'the latest share of all games to draw from', share, 0.7)
  .option('--rate <rate>', 'the learning rate', share, 0.004)
  .option('--seed <number>', 'the seed of all chance', integer(0, MAX_SEED), 1)
  .action(async (folder: string, schedule: Schedule) => {
    for await (const { games, unseen, fitted } of train(toolHost, folder, schedule)) {
      const seconds = Math.round(process.cpuUsage().user / 1e6);
      console.log(
        `${games} games, ${seconds} s of CPU; unseen ${describe(unseen)}; fitted ${describe(fitted)}`,
      );
    }
  })
  .parseAsync();
