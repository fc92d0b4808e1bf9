// The parts of standard SGF that are written alike in every game.
import { wrap } from '../../base/text.js';
import type { MoveNode, Tag } from '../record.js';
import { JUDGEMENT_PROPERTIES, STONE_PROPERTIES, STRUCTURE_PROPERTIES } from './properties.js';
import type { Stones } from './read.js';
import { escapeValue, joinRepeated } from './values.js';

function formatProperty(name: string, values: readonly string[]): string {
  return `${name}[${values.map((value) => escapeValue(name, value)).join('][')}]`;
}

/**
 * A node's notes, after the `header` that the root has too. No property stands twice, and none
 * that the writer makes anew, as it does the game's `own`.
 */
export function formatNotes(
  { judgement, properties = [], comment }: MoveNode<unknown>,
  own: readonly string[],
  header: readonly Tag[] = [],
): string[] {
  const named = [
    ...header,
    ...(judgement ? [JUDGEMENT_PROPERTIES[judgement]] : []),
    ...properties,
    ...(comment ? [{ name: 'C', values: [comment] }] : []),
  ].map(({ name, values }) => ({ name: name.toUpperCase().replace(/[^A-Z]/g, '') || 'X', values }));
  const kept = named.filter(
    ({ name }) => !STRUCTURE_PROPERTIES.includes(name) && !own.includes(name),
  );
  return joinRepeated(kept).map(({ name, values }) => formatProperty(name, values));
}

/** The `AE`, `AB` and `AW` that turn the stones of `before` into those of `after`. */
export function formatStones(
  before: Stones,
  after: Stones,
  pointOf: (cell: number) => string,
): string {
  const changed = [...after.cells.keys()].filter(
    (cell) => after.cells[cell] !== before.cells[cell],
  );
  return STONE_PROPERTIES.map((name, stone) => {
    const points = changed.filter((cell) => after.cells[cell] === stone).map(pointOf);
    return points.length > 0 ? formatProperty(name, points) : '';
  }).join('');
}

/** `opening` is the root's node, in words that a line break may part. */
export function writeTree<Position>(
  root: MoveNode<Position>,
  opening: string[],
  formatNode: (before: Position, node: MoveNode<Position>) => string,
): string {
  type Node = MoveNode<Position>;
  // The header has a line of its own, and so has each variation.
  const lines = [opening, []];
  const stack: ({ parent: Node; node: Node } | ')')[] = [')'];
  const continueFrom = (parent: Node) => {
    for (const node of parent.children.toReversed()) {
      if (parent.children.length > 1) stack.push(')');
      stack.push({ parent, node });
    }
  };
  continueFrom(root);
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (next === ')') {
      lines[lines.length - 1].push(')');
      continue;
    }
    const word = formatNode(next.parent.position, next.node);
    if (next.parent.children.length > 1) lines.push([`(${word}`]);
    else lines[lines.length - 1].push(word);
    continueFrom(next.node);
  }
  return lines.map((words) => (words.length > 0 ? `${wrap(words, '')}\n` : '')).join('');
}
