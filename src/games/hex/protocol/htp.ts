// Our engine for HexGui and other programs that speak the Hex Text Protocol.
import { CommandQueue } from '../../../base/command-queue.js';
import { InputError, messageOf, quote } from '../../../base/errors.js';
import { MAX_PROTOCOL_LINE } from '../../../base/limits.js';
import type { Peer } from '../../../game/protocol.js';
import { ANALYSIS_COMMANDS } from './analysis-commands.js';
import type { HtpCommands } from './command.js';
import { GAME_COMMANDS } from './game-commands.js';
import { PARAMETER_COMMANDS } from './parameter-commands.js';
import { HtpSession, type HtpSetting } from './session.js';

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
  version: { run: ({ version }) => version },
  known_command: { usage: 'NAME', run: (_, [name]) => `${Object.hasOwn(COMMANDS, name)}` },
  list_commands: { run: () => Object.keys(COMMANDS).join('\n') },
  'hexgui-analyze_commands': { run: listOverlays },
  quit: { run() {} },
  ...GAME_COMMANDS,
  ...ANALYSIS_COMMANDS,
  ...PARAMETER_COMMANDS,
};

interface HtpRequest {
  /** The command's number, which its reply repeats; empty if it has none. */
  readonly id: string;
  readonly name: string;
  readonly args: string[];
  readonly isTooLong: boolean;
}

/** `null` for a blank line or a comment, which get no reply. */
function parseRequest(line: string): HtpRequest | null {
  const words = line.split('#')[0].match(/[^\s\p{Cc}]+/gu);
  if (!words) return null;
  const [id, name = '', ...args] = /^\d+$/.test(words[0]) ? words : ['', ...words];
  return { id, name, args, isTooLong: line.length > MAX_PROTOCOL_LINE };
}

async function run(session: HtpSession, request: HtpRequest, signal: AbortSignal): Promise<string> {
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

function answer(session: HtpSession, request: HtpRequest, signal: AbortSignal): Promise<string> {
  return run(session, request, signal).then(
    (text) => `=${request.id} ${text}\n\n`,
    (error) => `?${request.id} ${messageOf(error)}\n\n`,
  );
}

/** Answers `peer` until it quits or its lines end. */
export async function serveHtp(peer: Peer, setting: HtpSetting): Promise<void> {
  const session = new HtpSession(setting);
  const queue = new CommandQueue(peer.warn);
  for await (const line of peer.lines) {
    if (INTERRUPT.test(line)) queue.interrupt();
    const request = parseRequest(line);
    if (!request) continue;
    await queue.add(async (signal) => peer.write(await answer(session, request, signal)));
    if (request.name === 'quit' && request.args.length === 0) break;
  }
  await queue.finish(peer.isScript);
}
