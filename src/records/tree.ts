// Walking and editing a move tree. An edit returns a new root and shares what it did not touch.
import type { Game, Move } from '../game/game.js';
import type { GameRecord, MoveNode, Path, Tag } from './record.js';

/** A tree and a place in it. */
export interface Cursor<Position> {
  readonly root: MoveNode<Position>;
  readonly path: Path;
}

/** A record of one line. The moves are canonical. */
export function recordOf<Position>(
  game: Game<Position>,
  start: Position,
  moves: readonly Move[] = [],
  tags: readonly Tag[] = [],
): GameRecord<Position> {
  const root = { move: null, position: start, children: [] as MoveNode<Position>[] };
  let { position, children } = root;
  for (const move of moves) {
    position = game.play(position, move);
    const parent = children;
    children = [];
    parent.push({ move, position, children });
  }
  return { tags, root };
}

/** The nodes from the root to `path`, both included. It ends early where the path leaves the tree. */
export function nodesAlong<Position>(root: MoveNode<Position>, path: Path): MoveNode<Position>[] {
  const nodes = [root];
  for (const index of path) {
    const child = nodes[nodes.length - 1].children[index];
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

export function nodeAt<Position>(root: MoveNode<Position>, path: Path): MoveNode<Position> {
  const nodes = nodesAlong(root, path);
  return nodes[nodes.length - 1];
}

/** `from` and its first children, to the end of the line. */
export function mainLine<Position>(from: MoveNode<Position>): MoveNode<Position>[] {
  const nodes = [from];
  for (let node = from.children[0]; node; node = node.children[0]) nodes.push(node);
  return nodes;
}

/** The path to the end of the line that passes through `path`. */
export function endOfLine<Position>(root: MoveNode<Position>, path: Path = []): Path {
  return path.concat(new Array<number>(mainLine(nodeAt(root, path)).length - 1).fill(0));
}

export function updateAt<Position>(
  root: MoveNode<Position>,
  path: Path,
  change: (node: MoveNode<Position>) => MoveNode<Position>,
): MoveNode<Position> {
  const nodes = nodesAlong(root, path);
  let updated = change(nodes[nodes.length - 1]);
  for (let depth = nodes.length - 2; depth >= 0; depth--) {
    updated = { ...nodes[depth], children: nodes[depth].children.with(path[depth], updated) };
  }
  return updated;
}

/** Plays a move at the cursor: into the child that has it, or else into a new last child. */
export function addMove<Position>(
  game: Game<Position>,
  { root, path }: Cursor<Position>,
  move: Move,
): Cursor<Position> {
  const { position, children } = nodeAt(root, path);
  const known = children.findIndex((child) => child.move === move);
  if (known >= 0) return { root, path: [...path, known] };
  const child = { move, position: game.play(position, move), children: [] };
  return {
    root: updateAt(root, path, (node) => ({ ...node, children: [...children, child] })),
    path: [...path, children.length],
  };
}

/** Removes the node at the cursor and all after it, and steps back. The root stays. */
export function removeNode<Position>({ root, path }: Cursor<Position>): Cursor<Position> {
  if (path.length === 0) return { root, path };
  const parent = path.slice(0, -1);
  const index = path[path.length - 1];
  return {
    root: updateAt(root, parent, (node) => ({
      ...node,
      children: node.children.toSpliced(index, 1),
    })),
    path: parent,
  };
}

/** Makes the line through the cursor the main one at its nearest fork. */
export function promote<Position>({ root, path }: Cursor<Position>): Cursor<Position> {
  const fork = path.findLastIndex((index) => index > 0);
  if (fork < 0) return { root, path };
  return {
    root: updateAt(root, path.slice(0, fork), (node) => ({
      ...node,
      children: [node.children[path[fork]], ...node.children.toSpliced(path[fork], 1)],
    })),
    path: path.with(fork, 0),
  };
}
