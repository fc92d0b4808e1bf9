import type { Command } from 'commander';
import { serveHub } from '../../../games/checkers/protocol/hub.js';
import type { CheckersTasks } from '../../../games/checkers/tasks.js';
import { addBookOption, bookFileOf } from '../../book.js';
import { addExample } from '../../options.js';
import { addProtocolOptions, speak, type ProtocolFlags } from '../../protocol.js';
import { openBook } from './book/files.js';
import { checkersCli } from './cli-game.js';

async function hub(flags: ProtocolFlags): Promise<void> {
  // Also under --no-book, since the parameter `book` may switch it on.
  const book = await openBook(bookFileOf(flags));
  await speak<CheckersTasks>(checkersCli, flags, (peer, setting) =>
    serveHub(peer, { ...setting, book }),
  );
}

export function addHub(parent: Command): void {
  const command = parent
    .command('hub')
    .description('be an engine for a program that speaks Hub (1 s a move unless limited)');
  addBookOption(addProtocolOptions(command, checkersCli), checkersCli);
  addExample(command, 'plybench checkers hub --threads 2');
  command.action(hub);
}
