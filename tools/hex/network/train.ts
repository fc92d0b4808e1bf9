// Trains the Hex network by self-play. docs/hex-training.md gives the commands.
import { Command } from 'commander';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../../src/base/errors.js';
import { MAX_SEED } from '../../../src/base/limits.js';
import { seededRandom } from '../../../src/base/random.js';
import { parseShard } from '../../../src/cli/jobs/options.js';
import { integer } from '../../../src/cli/options.js';
import { NETWORK, type Shape } from '../../../src/games/hex/engine/wasm/weights.js';
import type { Shard } from '../../../src/runs/job.js';
import { toolHost } from '../../host.js';
import { RunFolder } from './folder.js';
import { dequantise, grow } from './parameters.js';
import { help, lead, type Generation, type Plan } from './run.js';

interface Options extends Plan, Partial<Shape> {
  readonly from?: string;
  readonly shard?: Shard;
}

function describe({ generation, positions, losses, gain }: Generation): string {
  const [elo, low, high] = [gain.elo, gain.low, gain.high].map((each) => each.toFixed(0));
  return (
    `generation ${generation}: ${positions} positions, ` +
    `losses ${losses.policy.toFixed(3)} (policy) and ${losses.value.toFixed(3)} (value), ` +
    `${elo} Elo over the last (${low} to ${high})`
  );
}

async function train(path: string, options: Options): Promise<void> {
  const shard = options.shard?.number ?? 1;
  if (shard > 1) return help(toolHost, new RunFolder(path), options, shard);
  const old = dequantise(await readFile(options.from ?? fileURLToPath(NETWORK)));
  const { channels = old.shape.channels, plan = old.shape.plan } = options;
  const first = grow(old, { channels, plan }, seededRandom(options.seed));
  for await (const generation of lead(toolHost, new RunFolder(path), options, first)) {
    console.log(describe(generation));
  }
}

const command = new Command('train')
  .argument('<folder>', 'for the games and the weights; a second run goes on from them')
  .option('--generations <count>', 'the generation to stop at', integer(1), 20)
  .option('--shard <i/n>', 'be part I of N on one folder; part 1 also learns', parseShard)
  .option('--positions <count>', 'what a shard plays at a time', integer(1, 40_000), 1000)
  .option('--effort <times>', 'multiplies the simulations a move', integer(1, 1000), 1)
  .option('--pairs <count>', 'pairs of games that measure a generation', integer(1), 75)
  .option('--from <file>', "the weights that a new run starts from (default: the engine's)")
  .option('--channels <count>', 'widen them', integer(1))
  .option('--plan <letters>', 'deepen them')
  .option('--seed <number>', 'the seed of all chance', integer(0, MAX_SEED), 1)
  .action(train);

await command.parseAsync().catch((error: unknown) => command.error(`train: ${messageOf(error)}`));
