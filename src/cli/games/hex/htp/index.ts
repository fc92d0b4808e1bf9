// `hex htp`: our engine for HexGui and other programs that speak the Hex Text Protocol.
import type { Command } from 'commander';
import { InputError, messageOf, quote } from '../../../../base/errors.js';
import type { Setup } from '../../../../game/game.js';
import { MAX_PROTOCOL_LINE } from '../../../../base/limits.js';
import { readLines } from '../../../lines.js';
import { addExample } from '../../../options.js';
import { harmless, write } from '../../../output.js';
import { CommandQueue } from '../../../protocol/command-queue.js';
import { addProtocolOptions, type ProtocolFlags } from '../../../protocol/options.js';
import { VERSION } from '../../../version.js';
import { hexCli } from '../cli-game.js';
import { ANALYSIS_COMMANDS } from './analysis-commands.js';
import type { HtpCommands } from './command.js';
import { GAME_COMMANDS } from './game-commands.js';
import { PARAMETER_COMMANDS } from './parameter-commands.js';
import { HtpSession } from './session.js';

/** A comment to any other engine, which is why it can be sent in the middle of a search. */
const INTERRUPT = /^\s*#\s*interrupt\s*$/;

function listOverlays(): string {
  const overlays = Object.entries(COMMANDS).filter(([, { overlay }]) => overlay);
  // HexGui puts the side to move in the place of %m.
  return overlays
    .map(([name, { overlay, usage }]) => `${overlay}/${name}${usage === '[COLOUR]' ? ' %m' : ''}`)
    .join('\n');
}

const COMMANDS: HtpCommands = {
  protocol_version: { run: () => '2' },
  name: { run: () => 'plybench' },
  version: { run: () => VERSION },
  known_command: { usage: 'NAME', run: (_, [name]) => `${Object.hasOwn(COMMANDS, name)}` },
  list_commands: { run: () => Object.keys(COMMANDS).join('\n') },
  'hexgui-analyze_commands': { run: listOverlays },
  quit: { run() {} },
  ...GAME_COMMANDS,
  ...ANALYSIS_COMMANDS,
  ...PARAMETER_COMMANDS,
};

interface Request {
  /** The command's number, which its reply repeats; empty if it has none. */
  readonly id: string;
  readonly name: string;
  readonly args: string[];
  readonly isTooLong: boolean;
}

/** `null` for a blank line or a comment, which get no reply. */
function parseRequest(line: string): Request | null {
  const words = line.split('#')[0].match(/[^\s\p{Cc}]+/gu);
  if (!words) return null;
  const [id, name = '', ...args] = /^\d+$/.test(words[0]) ? words : ['', ...words];
  return { id, name, args, isTooLong: line.length > MAX_PROTOCOL_LINE };
}

async function run(session: HtpSession, request: Request, signal: AbortSignal): Promise<string> {
  const { name, args } = request;
  if (request.isTooLong) throw new InputError(`a line has at most ${MAX_PROTOCOL_LINE} characters`);
  if (!Object.hasOwn(COMMANDS, name)) throw new InputError(`unknown command ${quote(name)}`);
  const { usage } = COMMANDS[name];
  const expected = usage?.split(' ') ?? [];
  const required = expected.filter((word) => !word.startsWith('['));
  if (args.length < required.length || args.length > expected.length) {
    throw new InputError(`${name} takes ${usage ?? 'no arguments'}`);
  }
  return (await COMMANDS[name].run(session, args, signal)) ?? '';
}

async function answer(session: HtpSession, request: Request, signal: AbortSignal): Promise<void> {
  const reply = await run(session, request, signal).then(
    (text) => `=${request.id} ${text}`,
    (error) => `?${request.id} ${messageOf(error)}`,
  );
  await write(`${harmless(reply)}\n\n`);
}

async function serve(flags: ProtocolFlags & Setup): Promise<void> {
  const session = new HtpSession(flags);
  const queue = new CommandQueue();
  for await (const line of readLines(process.stdin, MAX_PROTOCOL_LINE)) {
    if (INTERRUPT.test(line)) queue.interrupt();
    const request = parseRequest(line);
    if (request) await queue.add((signal) => answer(session, request, signal));
    if (request?.name === 'quit' && request.args.length === 0) break;
  }
  await queue.finish();
  session.engine.close();
}

export function addHtp(parent: Command): void {
  const command = parent
    .command('htp')
    .description('be an engine for HexGui or another HTP program (1 s a move unless limited)');
  for (const option of hexCli.setupOptions()) command.addOption(option);
  addExample(addProtocolOptions(command, hexCli), 'plybench hex htp --time 5000 --threads 2');
  command.action(serve);
}
