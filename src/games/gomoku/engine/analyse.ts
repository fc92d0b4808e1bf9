// The tasks of the engine.
import type { Analysis, Proof } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { opponentOf } from '../../../game/game.js';
import type { GomokuPosition } from '../rules/position.js';
import { outcome } from '../rules/rules.js';
import type { Solution, SolveRequest } from '../tasks.js';
import { Deepening, type Request } from './deepening.js';
import { planSearch } from './plan.js';
import type { Searcher } from './wasm/searcher.js';

function finishedGame(position: GomokuPosition): Analysis | null {
  const { winner } = outcome(position) ?? {};
  if (winner === undefined) return null;
  const proven: Proof = winner
    ? { result: winner === position.toMove ? 'win' : 'loss', plies: 0 }
    : { result: 'draw', plies: null };
  return { bestMove: null, lines: [], depth: 0, nodes: 0, ms: 0, proven };
}

export async function analyse(
  searcher: Searcher,
  request: Request,
  control: TaskControl<Analysis>,
): Promise<Analysis> {
  const { position, threads = 1, reuse = false } = request;
  const finished = finishedGame(position);
  if (finished) return finished;

  const plan = planSearch(request);
  await searcher.begin({ ...plan, position, threads, reuse }, control);
  control.startClock(plan.timeMs);
  const deepening = new Deepening(request, plan, searcher, control);
  try {
    await deepening.run();
    return deepening.analysis();
  } finally {
    await searcher.end();
  }
}

function solutionOf({ position, all }: SolveRequest, analysis: Analysis): Solution {
  const { proven, bestMove, lines, nodes, ms } = analysis;
  const side = proven?.result === 'win' ? position.toMove : opponentOf(position.toMove);
  const colour = side === 'first' ? 'black' : 'white';
  const wins = lines.filter((line) => line.proven?.result === 'win').map(({ move }) => move);
  const isComplete = proven && (proven.result !== 'win' || lines.every((line) => line.proven));
  return {
    winner: proven && (proven.result === 'draw' ? 'draw' : colour),
    bestMove: proven && bestMove,
    ...(all && { winningMoves: isComplete ? wins.sort(inBoardOrder) : null }),
    line: (proven && lines[0]?.pv) ?? [],
    nodes,
    ms,
  };
}

function inBoardOrder(one: string, other: string): number {
  return Number(one.slice(1)) - Number(other.slice(1)) || one.localeCompare(other);
}

/** An analysis that answers only with what it has proved. */
export async function solve(
  searcher: Searcher,
  request: SolveRequest,
  control: TaskControl<Solution>,
): Promise<Solution> {
  const lines = request.all ? request.position.cells.length : 1;
  const report = (analysis: Analysis): void => control.report(solutionOf(request, analysis));
  return solutionOf(
    request,
    await analyse(searcher, { ...request, lines }, { ...control, report }),
  );
}
