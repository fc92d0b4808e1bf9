// What alpha-beta is measured against: the same rules, horizon and evaluation, and every move.
import { MAX_MINIMAX_NODES } from '../../../../base/limits.js';
import { createControl } from '../../../../runtime/task-control.js';
import type { CheckersPosition } from '../../rules/position.js';
import { historyOf } from '../analyser.js';
import { childOf, successorsOf } from '../lines.js';
import { generateSteps, LIST_WORDS, MOVE_WORDS } from '../plain/moves.js';
import { PlainSearcher } from '../plain/search.js';
import { ROOT } from '../plain/stack.js';
import { WIN } from '../scores.js';
import type { Trace } from './tasks.js';

class Minimax extends PlainSearcher {
  protected override searchChoice(frame: number, capturesEnd: number, depth: number): number {
    const { movers, others, kings, sides } = this.stack;
    const list = (frame - ROOT) * LIST_WORDS;
    const end =
      capturesEnd || generateSteps(list, movers[frame], others[frame], kings[frame], sides[frame]);
    let best = -WIN;
    for (let at = list; at < end && !this.stopped; at += MOVE_WORDS) {
      this.stack.play(frame, at);
      best = Math.max(best, 0 - this.search(frame + 1, depth - 1, -WIN, WIN));
    }
    return best;
  }
}

export async function minimax(
  weights: Int16Array,
  position: CheckersPosition,
  depth: number,
): Promise<Trace['minimax']> {
  const searcher = new Minimax(weights);
  await searcher.begin({ ...historyOf(position), tableBits: 0, fresh: true }, createControl());
  const scores = successorsOf(position).map(([, after]) =>
    searcher.searchMove(childOf(after), depth - 1, -WIN, WIN, MAX_MINIMAX_NODES),
  );
  const score = Math.max(...scores);
  return Number.isNaN(score) ? null : { nodes: searcher.nodes, score };
}
