// Averages generations of the Hex network. docs/hex-training.md gives the command.
import { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '../../../src/base/errors.js';
import { meanNetwork } from './mean.js';

async function average(paths: string[], { out }: { out: string }): Promise<void> {
  await writeFileAtomic(out, Buffer.from(await meanNetwork(paths)));
}

const command = new Command('average')
  .argument('<weights...>', 'generations of one run; a file that is named twice counts twice')
  .requiredOption('--out <file>', 'where their mean goes')
  .action(average);

await command.parseAsync().catch((error: unknown) => command.error(`average: ${messageOf(error)}`));
