// Trains the Hex network by self-play. docs/hex-training.md gives the commands.
import { Command } from 'commander';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../../src/base/errors.js';
import { MAX_HEX_SIZE, MAX_SEED } from '../../../src/base/limits.js';
import { parseShard } from '../../../src/cli/jobs/options.js';
import { signed } from '../../../src/cli/match/text.js';
import { integer } from '../../../src/cli/options.js';
import { NETWORK } from '../../../src/games/hex/engine/wasm/weights.js';
import type { Shard } from '../../../src/runs/job.js';
import { RunFolder } from './folder.js';
import { compile } from './native.js';
import { Run, type Generation, type Plan } from './run.js';

function describe({ generation, positions, losses, gain }: Generation): string {
  const [elo, low, high] = [gain.elo, gain.low, gain.high].map(signed);
  return (
    `generation ${generation}: ${positions} positions, ` +
    `losses ${losses.policy.toFixed(3)} (policy) and ${losses.value.toFixed(3)} (value), ` +
    `${elo} Elo over the last (${low} to ${high})`
  );
}

async function train(path: string, { shard, ...plan }: Plan & { shard?: Shard }): Promise<void> {
  // Shards may run on different processors, so each compiles a program of its own.
  const scratch = mkdtempSync(join(tmpdir(), 'plybench-trainer-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  const run = new Run(await compile('native/main', scratch), new RunFolder(path), plan);
  if (shard && shard.number > 1) return run.help(shard.number);
  for await (const generation of run.lead()) console.log(describe(generation));
}

const command = new Command('train')
  .argument('<folder>', 'for the games and the weights; a second run goes on from them')
  .option('--generations <count>', 'the generation to stop at', integer(1), 20)
  .option('--shard <i/n>', 'be part I of N on one folder; part 1 also learns', parseShard)
  .option('--positions <count>', 'what a shard plays at a time', integer(1, 40_000), 4000)
  .option('--effort <times>', 'multiplies the simulations a move', integer(1, 1000), 1)
  .option(
    '--pace <percent>',
    'the first learning rates; a new network takes 100',
    integer(1, 100),
    20,
  )
  .option('--size <side>', 'play on this board alone', integer(5, MAX_HEX_SIZE))
  .option('--pairs <count>', 'pairs of games that measure a generation', integer(1, 10_000), 200)
  .option('--from <file>', 'the weights that a new run starts from', fileURLToPath(NETWORK))
  .option('--channels <count>', 'widen them, to a multiple of 32', integer(1))
  .option('--plan <letters>', 'deepen them')
  .option('--seed <number>', 'the seed of all chance', integer(0, MAX_SEED), 1)
  .action(train);

await command.parseAsync().catch((error: unknown) => command.error(`train: ${messageOf(error)}`));
