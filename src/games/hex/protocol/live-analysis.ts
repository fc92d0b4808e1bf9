// `lz-analyze` and `kata-analyze`, as Leela Zero and KataGo define them: a line of the best moves,
// again and again, until the next command.
import { InputError, quote } from '../../../base/errors.js';
import { MAX_LINES, MAX_TIMEOUT_MS } from '../../../base/limits.js';
import { parseWhole } from '../../../base/values.js';
import type { Line } from '../../../game/analysis.js';
import type { Move } from '../../../game/game.js';
import { parseColour } from './board.js';
import type { HtpCommand, HtpCommands } from './command.js';
import type { HtpSession } from './session.js';
import type { HexPosition } from '../rules/position.js';
import type { HexAnalysis } from '../tasks.js';

const CENTISECOND_MS = 10;
const USUAL_INTERVAL_MS = 1000;
/** The engine reports no more often than this. */
const LEAST_INTERVAL_MS = 100;
const USUAL_MOVES = 50;

interface LiveRequest {
  readonly position: HexPosition;
  intervalMs: number;
  mostMoves: number;
  /** A move is shown only if it passes all of these. */
  readonly filters: ((move: Move) => boolean)[];
}

/** `[COLOUR] [INTERVAL]`, then names with their values. Those for Go alone are ignored. */
function parseRequest(session: HtpSession, args: readonly string[]): LiveRequest {
  const words = [...args];
  const colour = /^(b|w|black|white)$/i.test(words[0] ?? '') ? words.shift() : undefined;
  if (/^\d/.test(words[0] ?? '')) words.unshift('interval');
  const position = session.overlayPosition(colour);
  const request: LiveRequest = {
    position,
    intervalMs: USUAL_INTERVAL_MS,
    mostMoves: USUAL_MOVES,
    filters: [],
  };
  while (words.length > 0) {
    const [name, value] = words.splice(0, 2);
    if (value === undefined) throw new InputError(`syntax error: ${quote(name)} has no value`);
    if (name === 'interval') {
      const most = Math.floor(MAX_TIMEOUT_MS / CENTISECOND_MS);
      const ms = CENTISECOND_MS * parseWhole('the interval', value, 0, most);
      request.intervalMs = Math.max(ms, LEAST_INTERVAL_MS);
    } else if (name === 'maxmoves') {
      request.mostMoves = parseWhole(name, value, 1, Number.MAX_SAFE_INTEGER);
    } else if (name === 'allow' || name === 'avoid') {
      const [list = ''] = words.splice(0, 2);
      const cells = list.toLowerCase().match(/\(.*?\)|[^,]+/g) ?? [];
      const listed = cells.map((cell) => session.notation.read(position, cell));
      if (parseColour(value) !== position.toMove) continue;
      request.filters.push((move) => listed.includes(move) === (name === 'allow'));
    }
  }
  return request;
}

/** Waits for `ms`, or until the signal. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    }
  });
}

/** The lines go on after a proof has ended the search, since board programs keep time by them. */
async function* reports(
  session: HtpSession,
  { position, intervalMs, mostMoves, filters }: LiveRequest,
  signal: AbortSignal,
): AsyncGenerator<readonly Line[]> {
  const failure = new AbortController();
  const ended = AbortSignal.any([signal, failure.signal]);
  let latest: readonly Line[] = [];
  const keep = ({ lines }: HexAnalysis): void => {
    latest = lines
      .filter(({ move }) => filters.every((passes) => passes(move)))
      .slice(0, mostMoves);
  };
  const lines = filters.length > 0 ? MAX_LINES : Math.min(mostMoves, MAX_LINES);
  const unlimited = { timeMs: undefined, depth: undefined, nodes: undefined };
  const search = session
    .analyse(position, { ...unlimited, lines, signal, onProgress: keep })
    .then(keep, (error) => failure.abort(error));
  do {
    await pause(intervalMs, ended);
    if (ended.aborted) await search;
    failure.signal.throwIfAborted();
    if (latest.length > 0) yield latest;
  } while (!ended.aborted);
  await search;
}

function liveCommand(formatWinRate: (winRate: number) => string): HtpCommand {
  async function* run(session: HtpSession, request: LiveRequest, signal: AbortSignal) {
    const name = (move: Move): string => session.notation.write(request.position, move);
    // The solver may prove a move that the tree never tried, and programs weigh moves by visits.
    const describe = ({ move, visits = 0, winRate, pv }: Line, order: number): string =>
      `info move ${name(move)} visits ${Math.max(1, visits)} winrate ${formatWinRate(winRate)} order ${order} pv ${pv.map(name).join(' ')}`;
    for await (const lines of reports(session, request, signal))
      yield lines.map(describe).join(' ');
  }
  return {
    usage: '[COLOUR] [INTERVAL] …',
    isEndless: true,
    run: (session, args, signal) => run(session, parseRequest(session, args), signal),
  };
}

export const LIVE_COMMANDS: HtpCommands = {
  'lz-analyze': liveCommand((winRate) => (10_000 * winRate).toFixed(0)),
  'kata-analyze': liveCommand((winRate) => winRate.toFixed(4)),
  // Any command ends an analysis. This one does nothing else.
  stop: { run() {} },
};
