// The task `trace`: a short search, and the tree that it leaves.
import { MAX_TRACE_NODES } from '../../../base/limits.js';
import type { TaskControl } from '../../../game/engine.js';
import { hex } from '../rules/game.js';
import { cellName, type HexPosition } from '../rules/position.js';
import type { SearchTree, TracedMove, TraceRequest } from '../tasks.js';
import { calibrate } from './calibration.js';
import { byMerit } from './lines.js';
import { TreeSearch } from './tree-search.js';
import { LOSING, LOST, type Tree, type TreeSettings } from './tree.js';

const SETTINGS: TreeSettings = {
  method: 'knowledge',
  seed: 1,
  memoryMb: 64,
  threads: 1,
  reuse: false,
};

/** Each move with its cell, and room for its children. */
function movesAfter(
  tree: Tree,
  position: HexPosition,
  path: readonly number[],
): [number, TracedMove & { children: TracedMove[] }][] {
  const node = tree.view(path);
  if (!node) return [];
  const { visits, priors, means, winningMove, proof } = node;
  return [...position.cells.keys()]
    .filter((cell) => cell === winningMove || (visits[cell] > 0 && means[cell] >= LOSING))
    .sort(byMerit(node))
    .map((cell) => {
      const loses = proof === LOST || means[cell] === LOSING;
      const proven = cell === winningMove ? 'win' : loses ? 'loss' : null;
      const winRate = proven
        ? Number(proven === 'win')
        : calibrate(Math.min(means[cell], 1), position);
      const move = cellName(position.columns, cell);
      return [
        cell,
        { move, visits: visits[cell], prior: priors[cell], winRate, proven, children: [] },
      ];
    });
}

export async function trace(
  tree: Tree,
  { position, nodes }: TraceRequest,
  control: TaskControl,
): Promise<SearchTree> {
  const moves: TracedMove[] = [];
  if (hex.outcome(position)) return { moves, nodes: 0, complete: true };
  const search = new TreeSearch(tree, SETTINGS, nodes, control);
  search.setRoot(position);
  await search.grow(nodes);

  // A position that several lines share is listed under each, so the list needs a limit of its own.
  const queue = [{ path: new Array<number>(), children: moves }];
  for (const { path, children } of queue) {
    if (queue.length > MAX_TRACE_NODES) break;
    for (const [cell, move] of movesAfter(tree, position, path)) {
      children.push(move);
      queue.push({ path: [...path, cell], children: move.children });
    }
  }
  return { moves, nodes: search.nodes, complete: queue.length <= MAX_TRACE_NODES };
}
