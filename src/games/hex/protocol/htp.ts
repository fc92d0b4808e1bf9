// Our engine for HexGui and other programs that speak the Hex Text Protocol.
import { CommandQueue } from '../../../base/command-queue.js';
import { InputError, messageOf, quote } from '../../../base/errors.js';
import { MAX_PROTOCOL_LINE } from '../../../base/limits.js';
import type { Peer } from '../../../game/protocol.js';
import { ANALYSIS_COMMANDS } from './analysis-commands.js';
import type { HtpCommand, HtpCommands, Reply } from './command.js';
import { GAME_COMMANDS } from './game-commands.js';
import { LIVE_COMMANDS } from './live-analysis.js';
import { PARAMETER_COMMANDS } from './parameter-commands.js';
import { HtpSession, type HtpSetting } from './session.js';
import { TIME_COMMANDS } from './time-commands.js';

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
  'hexgui-analyze_commands': {
    run({ board }) {
      // HexGui asks this as soon as it has started an engine.
      board.isUnderHexGui = true;
      return listOverlays();
    },
  },
  quit: { run() {} },
  ...GAME_COMMANDS,
  ...TIME_COMMANDS,
  ...ANALYSIS_COMMANDS,
  ...LIVE_COMMANDS,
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

function commandOf({ name }: HtpRequest): HtpCommand | undefined {
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
}

async function run(session: HtpSession, request: HtpRequest, signal: AbortSignal): Promise<Reply> {
  const { name, args } = request;
  if (request.isTooLong) throw new InputError(`a line has at most ${MAX_PROTOCOL_LINE} characters`);
  const command = commandOf(request);
  if (!command) throw new InputError(`unknown command ${quote(name)}`);
  const expected = command.usage?.split(' ') ?? [];
  const least = expected.filter((word) => /^\w/.test(word)).length;
  const most = expected.includes('…') ? Infinity : expected.length;
  if (args.length < least || args.length > most) {
    throw new InputError(`${name} takes ${command.usage ?? 'no arguments'}`);
  }
  return command.run(session, args, signal);
}

async function answer(peer: Peer, id: string, pending: Promise<Reply>): Promise<void> {
  let reply;
  try {
    reply = await pending;
  } catch (error) {
    return peer.write(`?${id} ${messageOf(error)}\n\n`);
  }
  if (typeof reply !== 'object') return peer.write(`=${id} ${reply ?? ''}\n\n`);
  await peer.write(`=${id}\n`);
  try {
    for await (const line of reply) await peer.write(`${line}\n`);
  } catch (error) {
    // The reply has begun as a success, and the protocol cannot take that back.
    peer.warn(messageOf(error));
  }
  await peer.write('\n');
}

/** Answers `peer` until it quits or its lines end. */
export async function serveHtp(peer: Peer, setting: HtpSetting): Promise<void> {
  const session = new HtpSession(setting);
  const queue = new CommandQueue(peer.warn);
  let endless: AbortController | undefined;
  for await (const line of peer.lines) {
    endless?.abort();
    if (INTERRUPT.test(line)) queue.interrupt();
    const request = parseRequest(line);
    if (!request) continue;
    endless = commandOf(request)?.isEndless ? new AbortController() : undefined;
    const nextLine = endless?.signal;
    await queue.add((signal) =>
      answer(peer, request.id, run(session, request, nextLine ?? signal)),
    );
    if (request.name === 'quit' && request.args.length === 0) break;
  }
  endless?.abort();
  await queue.finish(peer.isScript);
}
