// A record without its positions, for links, saved work and long lists. It serves every game.
import { InputError, messageOf, quote } from '../../../src/base/errors.js';
import type { Game, Move } from '../../../src/game/game.js';
import type { GameRecord, Judgement, MoveNode, Path, Tag } from '../../../src/records/record.js';

export const JUDGEMENTS: readonly Judgement[] = ['!!', '!', '!?', '?!', '?', '??'];

/** Stands for a node that sets up a position. */
const SET_UP = '*';

export interface NodeNotes {
  readonly comment?: string;
  readonly judgement?: Judgement;
  readonly properties?: readonly Tag[];
  /** The position of a node that has no move. */
  readonly position?: string;
}

export interface PackedRecord {
  readonly start: string;
  /** `a1,b2(c3,d4)(c4)`: at a fork each branch stands in brackets, the main one first. */
  readonly moves: string;
  readonly tags: readonly Tag[];
  /** By a node's place in `moves`, counted from 1; the root is 0. */
  readonly notes: Readonly<Record<number, NodeNotes>>;
  readonly cursor?: Path;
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

function isOptionalText(value: unknown): boolean {
  return value === undefined || typeof value === 'string';
}

function areTags(tags: unknown): boolean {
  const isTag = (tag: Partial<Tag> | null): boolean =>
    typeof tag?.name === 'string' &&
    Array.isArray(tag.values) &&
    tag.values.every((value) => typeof value === 'string');
  return Array.isArray(tags) && tags.every(isTag);
}

function areNotes(notes: NodeNotes | null): boolean {
  const { comment, position, judgement = '!', properties = [] } = notes ?? {};
  return (
    [comment, position].every(isOptionalText) &&
    JUDGEMENTS.includes(judgement) &&
    areTags(properties)
  );
}

/** Reads the JSON of a record's header and notes. */
export function parseAnnotations(json: string): Pick<PackedRecord, 'tags' | 'notes'> {
  try {
    const { tags, notes } = JSON.parse(json);
    if (areTags(tags) && Object.values<NodeNotes>(notes).every(areNotes)) return { tags, notes };
  } catch {
    // The message below serves for any fault.
  }
  throw new InputError('its comments are damaged or cut short');
}
