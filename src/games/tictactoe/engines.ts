import * as v from 'valibot';
import type { Analysis, AnalysisRequest, Line } from '../../game/analysis.js';
import type { Engine, TaskControl } from '../../game/engine.js';
import { positionOf, SEARCH } from '../../game/requests.js';
import { compareValues, rankSolvedLines, solvedLine, valueOfMove } from '../../game/solved.js';
import { BOARDS, richestFirst } from './rules/board.js';
import { tictactoe, type TicTacToePosition } from './rules/game.js';
import { Solver } from './solver/solver.js';

async function analyse(
  request: AnalysisRequest<TicTacToePosition>,
  control: TaskControl<Analysis>,
): Promise<Analysis> {
  const { position } = request;
  const { size, x, o } = position;
  const board = BOARDS[size];
  const { names } = board;
  const [mine, theirs] = tictactoe.toMove(position) === 'first' ? [x, o] : [o, x];
  const solver = new Solver(board);
  control.startClock(request.timeMs);

  const lines: Line[] = [];
  // Moves of equal value keep this order.
  const empty = tictactoe.outcome(position) ? 0 : board.allCells & ~(x | o);
  for (const cell of richestFirst(board, empty)) {
    const move = names[cell];
    if (control.interrupted() && !(await control.resume())) {
      lines.push(solvedLine([move], null));
      continue;
    }
    const after = mine | (1 << cell);
    const value = solver.solve(theirs, after);
    const replies = solver.line(theirs, after, value).map((reply) => names[reply]);
    lines.push(solvedLine([move, ...replies], valueOfMove(value)));
  }

  const values = lines.flatMap((line) => line.proven ?? []).sort(compareValues);
  const proven = values.length === lines.length ? (values[0] ?? solver.solve(mine, theirs)) : null;
  return {
    ...rankSolvedLines(lines, request, x ^ (o << 4)),
    depth: Math.max(0, ...lines.map(({ pv }) => pv.length)),
    nodes: solver.nodes,
    ms: control.elapsedMs(),
    proven,
  };
}

export const game = tictactoe;

export const engines = { ts: (): Engine<TicTacToePosition> => ({ analyse }) };
export const requests = { ts: { analyse: v.object({ position: positionOf(game), ...SEARCH }) } };
