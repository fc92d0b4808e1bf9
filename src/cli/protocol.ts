// What `hex htp` and `checkers hub` have in common.
import type { Command } from 'commander';
import { fstatSync } from 'node:fs';
import { MAX_PROTOCOL_LINE } from '../base/limits.js';
import { readLines } from '../base/node/lines.js';
import type { Peer, ProtocolSetting } from '../game/protocol.js';
import { EngineClient } from '../worker/client.js';
import type { CliGame } from './cli-game.js';
import { addEngineOptions, addLimitOptions, searchOptionsOf, type SearchFlags } from './options.js';
import { harmless, warn, write } from './output.js';
import { VERSION } from './version.js';

export interface ProtocolFlags extends SearchFlags {
  readonly reuse?: boolean;
}

export function addProtocolOptions(command: Command, cli: CliGame): Command {
  return addEngineOptions(addLimitOptions(command), cli)
    .option('--reuse', 'build on the previous search, even under a depth or node limit')
    .option('--no-reuse', 'start every search afresh');
}

/** Speaks a protocol on standard input and output, until it quits or the input ends. */
export async function speak<Tasks>(
  { game }: CliGame,
  flags: ProtocolFlags,
  serve: (peer: Peer, setting: ProtocolSetting<EngineClient<Tasks>>) => Promise<void>,
): Promise<void> {
  const peer: Peer = {
    lines: readLines(process.stdin, MAX_PROTOCOL_LINE),
    isScript: fstatSync(process.stdin.fd).isFile(),
    write: (text) => write(harmless(text)),
    warn: (text) => warn(`plybench: ${text}`),
  };
  const engine = new EngineClient<Tasks>(game.id, { engine: flags.engine });
  const search = { ...searchOptionsOf(flags), reuse: flags.reuse };
  await serve(peer, { engine, search, version: VERSION }).finally(() => engine.close());
}
