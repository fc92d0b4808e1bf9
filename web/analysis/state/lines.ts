// Working with one line of a tree, which may have been edited since the line was taken from it.
import type { MoveNode, Path } from '../../../src/records/record.js';
import { nodeAt, nodesAlong, updateAt } from '../../../src/records/tree.js';

type Node<Position> = MoveNode<Position>;

/** Set-ups have no move to tell them apart, so they go by their boards. */
function isTwin<Position>(one: Node<Position>, other: Node<Position>): boolean {
  if (one.move !== other.move) return false;
  return one.move !== null || JSON.stringify(one.position) === JSON.stringify(other.position);
}

/** The path along the moves of `line`, as far as the tree has them. */
export function pathAlong<Position>(root: Node<Position>, line: readonly Node<Position>[]): Path {
  const path: number[] = [];
  let { children } = root;
  for (const node of line.slice(1)) {
    const index = children.findIndex((child) => isTwin(child, node));
    if (index < 0) break;
    path.push(index);
    children = children[index].children;
  }
  return path;
}

/** The tree of `line` alone, without its variations and sequel. */
export function treeOf<Position>(line: readonly Node<Position>[]): Node<Position> {
  return line
    .slice(0, -1)
    .reduceRight<Node<Position>>((child, node) => ({ ...node, children: [child] }), {
      ...line[line.length - 1],
      children: [],
    });
}

/** Moves each node of the line at `from` to the place among its siblings that `to` gives. */
function reorder<Position>(root: Node<Position>, from: Path, to: Path): Node<Position> {
  return nodesAlong(root, from).reduceRight((child, node, depth) => ({
    ...node,
    children: node.children.toSpliced(from[depth], 1).toSpliced(to[depth], 0, child),
  }));
}

/** Applies an edit that knows only the main line to the line at `path`. */
export function editAsMainLine<Position>(
  root: Node<Position>,
  path: Path,
  edit: (root: Node<Position>) => Node<Position>,
): Node<Position> {
  const main = path.map(() => 0);
  return reorder(edit(reorder(root, path, main)), main, path);
}

/** The positions of a move that stood twice: the one that is kept, and the other. */
type Twins<Position> = readonly [kept: Position, dropped: Position];

/** One branch with the moves and comments of both. */
function merge<Position>(
  older: Node<Position>,
  newer: Node<Position>,
  twins: Twins<Position>[],
): Node<Position> {
  const top: Node<Position>[] = [older];
  const pending = [{ siblings: top, index: 0, newer }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { siblings, index, newer } = next;
    const older = siblings[index];
    const children = [...older.children];
    const comments = new Set([older.comment, newer.comment].filter(Boolean));
    siblings[index] = {
      ...older,
      comment: [...comments].join('\n') || undefined,
      judgement: newer.judgement ?? older.judgement,
      children,
    };
    twins.push([older.position, newer.position]);
    for (const child of newer.children) {
      const twin = older.children.findIndex((other) => isTwin(other, child));
      if (twin < 0) children.push(child);
      else pending.push({ siblings: children, index: twin, newer: child });
    }
  }
  return top[0];
}

/**
 * Puts back the branch that `line` ends in, as child `index` of its parent. Where its moves have
 * been played again, the two become one.
 */
export function graft<Position>(
  root: Node<Position>,
  line: readonly Node<Position>[],
  index: number,
): { root: Node<Position>; twins: Twins<Position>[] } {
  const twins: Twins<Position>[] = [];
  const path = pathAlong(root, line.slice(0, -1));
  // Another tab may have deleted the moves that lead to it.
  const branch = line
    .slice(path.length + 1)
    .reduceRight((child, node) => ({ ...node, children: [child] }));
  const { children } = nodeAt(root, path);
  const twin = children.find((child) => isTwin(child, branch));
  const restored = children
    .filter((child) => child !== twin)
    .toSpliced(index, 0, twin ? merge(branch, twin, twins) : branch);
  return { root: updateAt(root, path, (node) => ({ ...node, children: restored })), twins };
}
