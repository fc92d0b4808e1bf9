// The HTP commands that play a game.
import { InputError, messageOf } from '../../../base/errors.js';
import { MAX_HEX_SIZE } from '../../../base/limits.js';
import { parseDecimal, parseWhole } from '../../../base/values.js';
import type { Side } from '../../../game/game.js';
import { hex, RESIGN } from '../rules/game.js';
import type { HexPosition } from '../rules/position.js';
import { parseColour } from './board.js';
import type { HtpCommand, HtpCommands } from './command.js';
import type { HtpSession } from './session.js';

/** We play on in a lost position, and resign only when the game is over. */
async function chooseMove(session: HtpSession, side: Side, signal: AbortSignal): Promise<string> {
  const position = session.board.positionFor(side);
  if (hex.outcome(position)) return RESIGN;
  const clock = session.clocks.clockOf(side);
  const limits = clock ? { clock, timeMs: undefined } : {};
  return (await session.analyse(position, { ...limits, signal })).bestMove ?? RESIGN;
}

function moveCommand({ plays }: { plays: boolean }): HtpCommand {
  return {
    usage: 'COLOUR',
    async run(session, [colour], signal) {
      const { board, clocks, notation } = session;
      const side = parseColour(colour);
      const askedAt = performance.now();
      const move = await chooseMove(session, side, signal);
      if (plays && move !== RESIGN) {
        board.play(side, move, true);
        clocks.spend(side, performance.now() - askedAt);
      }
      return notation.write(board.position, move);
    },
  };
}

function parseEmptyBoard(columns: string, rows = columns): HexPosition {
  try {
    const lengths = [columns, rows].map((text) => parseWhole('a size', text, 1, MAX_HEX_SIZE));
    return hex.start({ size: lengths.join('x') });
  } catch (error) {
    throw new InputError(`unacceptable size: ${messageOf(error)}`);
  }
}

const boardsize: HtpCommand = {
  usage: 'COLUMNS [ROWS]',
  run: (session, [columns, rows]) => session.newGame(parseEmptyBoard(columns, rows)),
};

export const GAME_COMMANDS: HtpCommands = {
  boardsize,
  rectangular_boardsize: boardsize,
  clear_board: { run: (session) => session.newGame() },
  clear_cache: { run: (session) => session.freshenEngine() },
  // Hex has no points, but GTP has every engine accept a komi.
  komi: { usage: 'POINTS', run: (_, [points]) => void parseDecimal('the komi', points) },
  play: {
    usage: 'COLOUR MOVE',
    run: ({ board, notation }, [colour, move]) =>
      board.play(parseColour(colour), notation.read(board.position, move)),
  },
  undo: { run: ({ board }) => board.undo() },
  genmove: moveCommand({ plays: true }),
  reg_genmove: moveCommand({ plays: false }),
  showboard: { overlay: 'string/Board', run: ({ board }) => `\n${hex.draw(board.position)}` },
  all_legal_moves: { run: ({ board }) => hex.legalMoves(board.positionFor()).join(' ') },
  final_score: {
    run({ board }) {
      const winner = hex.outcome(board.position)?.winner;
      return winner ? `${hex.sides[winner][0]}+` : 'cannot score';
    },
  },
};
