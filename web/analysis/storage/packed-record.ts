// A record without its positions, for links, saved work and long lists. It serves every game.
import * as v from 'valibot';
import { InputError, messageOf, quote } from '../../../src/base/errors.js';
import type { Game, Move } from '../../../src/game/game.js';
import type { GameRecord, Judgement, MoveNode } from '../../../src/records/record.js';

export const JUDGEMENTS: readonly Judgement[] = ['!!', '!', '!?', '?!', '?', '??'];

/** Stands for a node that sets up a position. */
const SET_UP = '*';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Texts = v.pipe(v.array(v.string()), v.readonly());
const Tags = v.pipe(v.array(v.object({ name: v.string(), values: Texts })), v.readonly());

const NodeNotes = v.object({
  comment: v.optional(v.string()),
  judgement: v.optional(v.picklist(JUDGEMENTS)),
  properties: v.optional(Tags),
  /** The position of a node that has no move. */
  position: v.optional(v.string()),
});
export type NodeNotes = v.InferOutput<typeof NodeNotes>;

const Annotations = v.object({
  tags: Tags,
  /** By a node's place in `moves`, counted from 1; the root is 0. */
  notes: v.record(v.string(), NodeNotes),
});

export const PackedRecord = v.object({
  start: v.string(),
  /** `a1,b2(c3,d4)(c4)`: at a fork each branch stands in brackets, the main one first. */
  moves: v.string(),
  ...Annotations.entries,
  cursor: v.optional(v.pipe(v.array(Count), v.readonly())),
});
export type PackedRecord = v.InferOutput<typeof PackedRecord>;

/** The nodes by their place in `moves`. */
export function nodesInOrder<Position>(root: MoveNode<Position>): MoveNode<Position>[] {
  const nodes = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    pending.push(...node.children.toReversed());
  }
  return nodes;
}

/** Equal for records that differ at most in their current move. */
export function fingerprint({ start, moves, tags, notes }: PackedRecord): string {
  return JSON.stringify([start, moves, tags, notes]);
}

export function packRecord<Position>(
  game: Game<Position>,
  { root, tags, cursor }: GameRecord<Position>,
): PackedRecord {
  const notes: Record<number, NodeNotes> = {};
  const words: string[] = [];
  const pending: (MoveNode<Position> | string)[] = [root];
  let place = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (typeof next === 'string') {
      words.push(next);
      continue;
    }
    const { move, comment, judgement, properties, children } = next;
    const position = move === null && place > 0 ? game.formatPosition(next.position) : undefined;
    if (comment || judgement || properties?.length || position) {
      notes[place] = { comment, judgement, properties, position };
    }
    if (place > 0) words.push(move ?? SET_UP);
    if (children.length === 1) pending.push(children[0], ...(place > 0 ? [','] : []));
    else for (const child of children.toReversed()) pending.push(')', child, '(');
    place++;
  }
  return { start: game.formatPosition(root.position), moves: words.join(''), tags, notes, cursor };
}

type GrowingNode<Position> = MoveNode<Position> & { children: MoveNode<Position>[] };

/** Every move and position is checked against the rules, since links come from anywhere. */
export function unpackRecord<Position>(
  game: Game<Position>,
  { start, moves, tags, notes, cursor }: PackedRecord,
): GameRecord<Position> {
  let place = 0;
  const createNode = (move: Move | null, position: Position): GrowingNode<Position> => {
    const { comment, judgement, properties } = notes[place] ?? {};
    return { move, position, comment, judgement, properties, children: [] };
  };
  const createChild = (from: Position, word: string): GrowingNode<Position> => {
    try {
      if (word === SET_UP)
        return createNode(null, game.parsePosition(notes[place]?.position ?? ''));
      const move = game.parseMove(from, word);
      return createNode(move, game.play(from, move));
    } catch (error) {
      throw new InputError(`move ${place}: ${messageOf(error)}`);
    }
  };

  const root = createNode(null, game.parsePosition(start));
  const forks: GrowingNode<Position>[] = [];
  let node: GrowingNode<Position> | undefined = root;
  for (const word of moves.match(/[()]|[^(),\s]+/g) ?? []) {
    if (!node) break;
    if (word === '(') forks.push(node);
    else if (word === ')') node = forks.pop();
    else {
      place++;
      const child: GrowingNode<Position> = createChild(node.position, word);
      node.children.push(child);
      node = child;
    }
  }
  if (!node || forks.length > 0) throw new InputError(`unmatched bracket in ${quote(moves)}`);
  return { tags, root, cursor };
}

/** Reads the JSON of a record's header and notes. */
export function parseAnnotations(json: string): v.InferOutput<typeof Annotations> {
  try {
    return v.parse(Annotations, JSON.parse(json));
  } catch {
    throw new InputError('its comments are damaged or cut short');
  }
}
