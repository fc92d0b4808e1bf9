// The HTP commands that play a game.
import { MAX_HEX_SIZE } from '../../../base/limits.js';
import { hex, RESIGN } from '../rules/game.js';
import { parseSecondsAsMs, parseWhole } from '../../../base/values.js';
import type { HtpCommands } from './command.js';
import { parseColour, type HtpSession } from './session.js';

/** We play on in a lost position, and resign only when the game is over. */
async function chooseMove(
  session: HtpSession,
  colour: string,
  signal: AbortSignal,
): Promise<string> {
  const position = session.positionFor(colour);
  if (hex.outcome(position)) return RESIGN;
  const { bestMove } = await session.analyse(position, signal, session.clocks[position.toMove]);
  return bestMove ?? RESIGN;
}

export const GAME_COMMANDS: HtpCommands = {
  boardsize: {
    usage: 'COLUMNS [ROWS]',
    run(session, [columns, rows = columns]) {
      const lengths = [columns, rows].map((text) => parseWhole('a size', text, 1, MAX_HEX_SIZE));
      session.clear(hex.start({ size: lengths.join('x') }));
      return session.freshenEngine();
    },
  },
  clear_board: {
    run(session) {
      session.clear();
      return session.freshenEngine();
    },
  },
  play: { usage: 'COLOUR MOVE', run: (session, [colour, move]) => session.play(colour, move) },
  undo: { run: (session) => session.undo() },
  genmove: {
    usage: 'COLOUR',
    async run(session, [colour], signal) {
      const move = await chooseMove(session, colour, signal);
      if (move !== RESIGN) session.play(colour, move);
      return move;
    },
  },
  reg_genmove: {
    usage: 'COLOUR',
    run: (session, [colour], signal) => chooseMove(session, colour, signal),
  },
  showboard: { overlay: 'string/Board', run: ({ position }) => `\n${hex.draw(position)}` },
  all_legal_moves: { run: (session) => hex.legalMoves(session.positionFor()).join(' ') },
  final_score: {
    run({ position }) {
      const winner = hex.outcome(position)?.winner;
      return winner ? `${hex.sides[winner][0]}+` : 'cannot score';
    },
  },
  set_time: {
    usage: 'SECONDS',
    run(session, [seconds]) {
      session.search = { ...session.search, timeMs: parseSecondsAsMs('the time', seconds) };
      session.clocks = {};
    },
  },
  time_left: {
    usage: 'COLOUR SECONDS [MOVES]',
    run(session, [colour, seconds, moves = '0']) {
      session.clocks[parseColour(colour)] = {
        remainingMs: parseSecondsAsMs('the time', seconds),
        movesToGo: parseWhole('the moves', moves, 0, MAX_HEX_SIZE ** 2) || undefined,
      };
    },
  },
};
