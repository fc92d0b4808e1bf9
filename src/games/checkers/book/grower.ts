// Adds positions to a book, a search at a time.
import type { Analysis, AnalysisRequest } from '../../../game/analysis.js';
import { MAX_LINES } from '../../../base/limits.js';
import { seededRandom } from '../../../base/random.js';
import { successorsOf } from '../engine/lines.js';
import { scoreOfMove } from '../engine/scores.js';
import { checkers } from '../rules/game.js';
import type { Board, CheckersPosition } from '../rules/position.js';
import { keyOf } from './entries.js';
import type { BookGraph, Repertoire } from './graph.js';

const SIDES = ['first', 'second'] as const;

export interface Growth extends Omit<Repertoire, 'side'> {
  /** The positions of each line, from its first. The book is deepened below the last. */
  readonly lines: readonly (readonly CheckersPosition[])[];
  readonly depth: number;
  /** It must reject if it is stopped: a search that was cut short would spoil the book. */
  analyse(request: AnalysisRequest<CheckersPosition>): Promise<Analysis>;
}

/** Part `number` of `count`: every so-manyth line, or of too few lines every so-manyth branch. */
export function shareOf(
  lines: Growth['lines'],
  { number, count }: { number: number; count: number },
): Pick<Growth, 'lines' | 'takesBranch'> {
  const isOwn = (index: number): boolean => index % count === number - 1;
  if (lines.length >= count) {
    return { lines: lines.filter((_, index) => isOwn(index)), takesBranch: () => true };
  }
  const lotOf = ({ black, white }: Board): number => seededRandom(black ^ Math.imul(white, 31))();
  return { lines, takesBranch: (board) => isOwn(Math.floor(count * lotOf(board))) };
}

/** Scores every move of a position. Forced moves are played first, and the choice after them searched. */
async function expand(graph: BookGraph, position: CheckersPosition, growth: Growth): Promise<void> {
  const { depth, analyse } = growth;
  const successors = successorsOf(position);
  const [[, next]] = successors;
  let scores: number[];
  if (successors.length === 1 && next.history.length === 0 && !checkers.outcome(next)) {
    if (needsSearch(graph, next, depth)) await expand(graph, next, growth);
    scores = [scoreOfMove(Math.max(...graph.entries.get(keyOf(next))!.scores))];
  } else {
    const { lines } = await analyse({ position, depth, lines: MAX_LINES });
    scores = successors.map(([move]) => lines.find((line) => line.move === move)!.score!);
  }
  graph.entries.set(keyOf(position), { board: position, depth, scores });
}

function needsSearch(graph: BookGraph, position: CheckersPosition, depth: number): boolean {
  return (graph.entries.get(keyOf(position))?.depth ?? 0) < depth;
}

/**
 * Yields after each search, and ends only when no line has a leaf left. The lines themselves come
 * first. Then they take turns, each once as Black's repertoire and once as White's.
 */
export async function* grow(graph: BookGraph, growth: Growth): AsyncGenerator<void> {
  const { lines, depth, breadth, takesBranch } = growth;
  for (const position of lines.flat()) {
    const belongs = position.history.length === 0 && !checkers.outcome(position);
    if (belongs && needsSearch(graph, position, depth)) yield await expand(graph, position, growth);
  }
  for (let grew = true; grew;) {
    grew = false;
    for (const side of SIDES) {
      for (const line of lines) {
        const root = line[line.length - 1];
        graph.backUp(root);
        const leaf = graph.cheapestLeaf(root, { side, breadth, takesBranch });
        if (!leaf) continue;
        grew = true;
        yield await expand(graph, leaf.position, growth);
      }
    }
  }
}
