import type { Command } from 'commander';
import { serveHub } from '../../../games/checkers/protocol/hub.js';
import type { CheckersTasks } from '../../../games/checkers/tasks.js';
import { addExample } from '../../options.js';
import { addProtocolOptions, speak, type ProtocolFlags } from '../../protocol.js';
import { checkersCli } from './cli-game.js';

export function addHub(parent: Command): void {
  const command = parent
    .command('hub')
    .description('be an engine for a program that speaks Hub (1 s a move unless limited)');
  addExample(addProtocolOptions(command, checkersCli), 'plybench checkers hub --threads 2');
  command.action((flags: ProtocolFlags) => speak<CheckersTasks>(checkersCli, flags, serveHub));
}
