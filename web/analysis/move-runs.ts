// Lays a move tree out for reading: the main line, broken by its comments and variations.
import type { Game, Side } from '../../src/game/game.js';
import type { MoveNode, Path } from '../../src/records/record.js';

export interface Entry<Position> {
  readonly node: MoveNode<Position>;
  readonly parent: Entry<Position> | null;
  /** Which child of its parent it is. */
  readonly index: number;
  readonly side: Side;
  readonly number: number;
}

/** Moves that follow each other unbroken. Depth 0 is the main line, 1 its variations, and so on. */
export interface Run<Position> {
  readonly depth: number;
  readonly entries: Entry<Position>[];
}

export function pathOf<Position>(entry: Entry<Position>): Path {
  const path = [];
  for (let at = entry; at.parent; at = at.parent) path.push(at.index);
  return path.reverse();
}

export function layOutMoves<Position>(
  game: Game<Position>,
  root: MoveNode<Position>,
  numbersPairs: boolean,
): Run<Position>[] {
  const childrenOf = (parent: Entry<Position>): Entry<Position>[] =>
    parent.node.children.map((node, index) => {
      const side = game.toMove(parent.node.position);
      const isReply = numbersPairs && side === 'second' && parent.number > 0;
      const number = parent.number + (isReply || node.move === null ? 0 : 1);
      return { node, parent, index, side, number };
    });

  const runs: Run<Position>[] = [];
  const start = childrenOf({ node: root, parent: null, index: 0, side: 'first', number: 0 });
  // Each holds a move and its alternatives, which are listed after it and before its sequel.
  const pending = [{ depth: 0, choices: start }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { depth } = next;
    const entries: Entry<Position>[] = [];
    for (let { choices } = next; choices.length > 0;) {
      const [entry, ...alternatives] = choices;
      entries.push(entry);
      choices = childrenOf(entry);
      if (alternatives.length === 0 && !(depth === 0 && entry.node.comment)) continue;
      pending.push({ depth, choices });
      for (const other of alternatives.reverse())
        pending.push({ depth: depth + 1, choices: [other] });
      break;
    }
    if (entries.length > 0) runs.push({ depth, entries });
  }
  return runs;
}
