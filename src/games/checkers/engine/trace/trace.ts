// Runs an ordinary analysis on the recorder, and puts its notes in the terms of the game.
import { MAX_TRACE_NODES } from '../../../../base/limits.js';
import { createControl } from '../../../../runtime/task-control.js';
import { checkers } from '../../rules/game.js';
import type { CheckersPosition } from '../../rules/position.js';
import { Analyser } from '../analyser.js';
import { toBitboards } from '../bitboards.js';
import { successorsOf } from '../lines.js';
import { EXHAUSTIVE } from '../scores.js';
import { minimax } from './minimax.js';
import { Recorder, type Visit } from './recorder.js';
import type { Ending, Iteration, Trace, TracedNode, TraceRequest } from './tasks.js';

function endingOf({ shortCut, children, score, beta, depth }: Visit, replies: number): Ending {
  if (shortCut) return shortCut;
  if (children.length === 0) return depth <= 0 && replies > 0 ? 'evaluation' : 'rules';
  return score >= beta && replies > 1 ? 'cut-off' : 'replies';
}

/** `sign` turns a score of the side to move in `position` into the root's. */
function describe(
  visits: readonly Visit[],
  position: CheckersPosition,
  sign: number,
): TracedNode[] {
  if (visits.length === 0) return [];
  const successors = new Map(
    successorsOf(position).map((successor) => {
      const { mover, other } = toBitboards(successor[1]);
      return [mover | other, successor];
    }),
  );
  return visits.map((visit) => {
    const [move, after] = successors.get(visit.occupied)!;
    const children = describe(visit.children, after, -sign);
    const replies = checkers.legalMoves(after).length;
    const [score, alpha, beta] = [visit.score, visit.alpha, visit.beta].map((x) => 0 - sign * x);
    return {
      move,
      depth: visit.depth,
      window: [Math.min(alpha, beta), Math.max(alpha, beta)],
      score,
      ending: endingOf(visit, replies),
      untried: replies - new Set(children.map((child) => child.move)).size,
      nodes: visit.nodes,
      children,
    };
  });
}

function iterationsOf(children: readonly TracedNode[]): Iteration[] {
  const iterations: { depth: number | null; nodes: number; children: TracedNode[] }[] = [];
  for (const child of children) {
    const depth = child.depth === EXHAUSTIVE ? null : child.depth + 1;
    if (iterations.at(-1)?.depth !== depth) iterations.push({ depth, nodes: 0, children: [] });
    iterations.at(-1)!.children.push(child);
    iterations.at(-1)!.nodes += child.nodes;
  }
  return iterations;
}

/** It is too short to need a stop, after which a search would visit nodes again. */
export async function record(
  weights: Int16Array,
  request: TraceRequest,
): Promise<Omit<Trace, 'minimax'>> {
  const { position, depth, ordering = true, table = true, pruning = true } = request;
  const recorder = new Recorder(weights, { ordering, table, pruning });
  const { bestMove, lines, nodes } = await new Analyser(recorder).analyse(
    { position, depth, nodes: MAX_TRACE_NODES },
    createControl(),
  );
  return {
    bestMove,
    score: lines.at(0)?.score ?? null,
    nodes,
    complete: nodes < MAX_TRACE_NODES,
    iterations: iterationsOf(describe(recorder.visits, position, 1)),
  };
}

export async function trace(weights: Int16Array, request: TraceRequest): Promise<Trace> {
  const recorded = await record(weights, request);
  const depth = recorded.iterations.findLast((each) => each.depth !== null)?.depth;
  return { ...recorded, minimax: depth ? await minimax(weights, request.position, depth) : null };
}
