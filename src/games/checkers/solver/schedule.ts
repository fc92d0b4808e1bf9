// How the time is shared. There are two questions, whether each side can force a win, and three
// searches for each, which take turns and share their answers.
import { opponentOf, type Side } from '../../../game/game.js';
import type { Board } from '../rules/position.js';
import type { Graph, Method } from './graph.js';

export interface Turn {
  readonly attacker: Side;
  readonly method: Method;
  readonly nodes: number;
}

type Shares = Readonly<Record<Method, number>>;

/** For the side whose win looks the nearer, and for the other. */
const FAVOURITE: Shares = { forceWin: 12, forceDraw: 3, fortress: 3 };
const OUTSIDER: Shares = { forceWin: 1, forceDraw: 2, fortress: 1 };

/** The nodes of one share grow from cycle to cycle, so that an easy proof comes at once. */
const FIRST_SHARE = 128;
const LARGEST_SHARE = 16_384;
const SHARE_GROWTH = 1.25;

/** The turns of the sides that are still in `open`, for as long as there is one. */
export function* turnsOf(graph: Graph, root: Board, open: ReadonlySet<Side>): Generator<Turn> {
  const [mover, other] = [root.toMove, opponentOf(root.toMove)];
  for (
    let share = FIRST_SHARE;
    open.size > 0;
    share = Math.min(share * SHARE_GROWTH, LARGEST_SHARE)
  ) {
    const favourite = graph.winCost(root, mover) <= graph.winCost(root, other) ? mover : other;
    for (const attacker of [mover, other]) {
      const shares = attacker === favourite || open.size === 1 ? FAVOURITE : OUTSIDER;
      for (const [method, count] of Object.entries(shares) as [Method, number][]) {
        if (open.has(attacker)) yield { attacker, method, nodes: Math.ceil(count * share) };
      }
    }
  }
}
