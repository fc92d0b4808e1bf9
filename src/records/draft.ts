// What the readers and writers of all formats share about a move tree.
import type { Move, Outcome } from '../game/game.js';
import type { GameRecord, Judgement, MoveNode, Tag } from './record.js';
import { endOfLine, nodeAt } from './tree.js';

/** A node while its record is being read. */
export interface DraftNode<Position> {
  move: Move | null;
  position: Position;
  comment?: string;
  judgement?: Judgement;
  properties?: Tag[];
  children: DraftNode<Position>[];
}

export function addChild<Position>(
  parent: DraftNode<Position>,
  move: Move | null,
  position: Position,
): DraftNode<Position> {
  const child = { move, position, children: [] };
  parent.children.push(child);
  return child;
}

export function addComment(node: { comment?: string }, text: string): void {
  if (text) node.comment = node.comment ? `${node.comment}\n${text}` : text;
}

/** Every node under `root` and itself, parents first. */
export function allNodes<Node extends { readonly children: readonly Node[] }>(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

/** Where a record opens: at its cursor, or else at the end of its main line. */
export function openingNode<Position>({ root, cursor }: GameRecord<Position>): MoveNode<Position> {
  return nodeAt(root, cursor ?? endOfLine(root));
}

/** The first value of the first tag of this name, or an empty text. */
export function tagValue(tags: readonly Tag[], name: string): string {
  return tags.find((tag) => tag.name === name)?.values[0] ?? '';
}

/** The tags for those `fields` that have a value, under a format's `names` for them. */
export function tagsOf<Field extends string>(
  names: Readonly<Record<Field, string>>,
  fields: Partial<Record<Field, string>>,
): Tag[] {
  return (Object.keys(names) as Field[]).flatMap((field) =>
    fields[field] ? [{ name: names[field], values: [fields[field]] }] : [],
  );
}

/** A result as `makeTags` takes it in every game: `1-0` when the first side won. */
export function scoreOf({ winner }: Outcome): string {
  return { first: '1-0', second: '0-1', draw: '1/2-1/2' }[winner ?? 'draw'];
}
