// `checkers hub`: our engine for programs that speak the Hub protocol, on 32 squares.
import type { Command } from 'commander';
import { MAX_PROTOCOL_LINE } from '../../../../base/limits.js';
import { readLines } from '../../../lines.js';
import { addExample } from '../../../options.js';
import { addProtocolOptions, type ProtocolFlags } from '../../../protocol/options.js';
import { checkersCli } from '../cli-game.js';
import { parseHubLine } from './notation.js';
import { HubSession, sayError } from './session.js';

async function serve(flags: ProtocolFlags): Promise<void> {
  const session = new HubSession(flags);
  for await (const text of readLines(process.stdin, MAX_PROTOCOL_LINE)) {
    const line = parseHubLine(text);
    if (line.command === 'quit') {
      session.stop();
      break;
    }
    if (text.length <= MAX_PROTOCOL_LINE) await session.obey(line).catch(sayError);
    else sayError(`a line has at most ${MAX_PROTOCOL_LINE} characters`);
  }
  await session.close();
}

export function addHub(parent: Command): void {
  const command = parent
    .command('hub')
    .description('be an engine for a program that speaks Hub (1 s a move unless limited)');
  addExample(addProtocolOptions(command, checkersCli), 'plybench checkers hub --threads 2');
  command.action(serve);
}
