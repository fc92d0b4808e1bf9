// From an SGF tree to a record, in a game of stones on a grid.
import { InputError, quote } from '../../base/errors.js';
import { plainSigns } from '../../base/text.js';
import type { Side } from '../../game/game.js';
import { BLACK, cellName, COLOURS, WHITE, type Stone } from '../../game/stones.js';
import { addChild, addComment, tagValue, type DraftNode } from '../draft.js';
import { locate, RecordFault, type Warn } from '../reader.js';
import type { GameRecord, Judgement, Tag } from '../record.js';
import {
  JUDGEMENT_PROPERTIES,
  NODE_PROPERTIES,
  SETUP_PROPERTIES,
  STONE_PROPERTIES,
  STRUCTURE_PROPERTIES,
} from './properties.js';
import type { SgfNode } from './syntax.js';
import { joinRepeated, withPoints } from './values.js';

/** What a set-up changes. The cells are in rows. */
export interface Stones {
  readonly cells: readonly Stone[];
  readonly toMove: Side;
}

export interface WrittenMove {
  readonly side: Side;
  /** In small letters; empty for a pass. */
  readonly text: string;
}

const JUDGEMENTS = new Map(
  Object.entries(JUDGEMENT_PROPERTIES).map(([judgement, { name, values }]) => [
    `${name}[${values}]`,
    judgement as Judgement,
  ]),
);

function annotate(node: DraftNode<unknown>, properties: readonly Tag[]): void {
  for (const property of properties) {
    const { name, values } = property;
    const judgement = JUDGEMENTS.get(`${name}[${values}]`) ?? JUDGEMENTS.get(`${name}[${values}1]`);
    if (name === 'C') addComment(node, values.join('\n'));
    else if (judgement && !node.judgement) node.judgement = judgement;
    else (node.properties ??= []).push(property);
  }
}

function parseColour(text: string): Side {
  if (/^(b|black|1)$/i.test(text.trim())) return 'first';
  if (/^(w|white|2)$/i.test(text.trim())) return 'second';
  throw new InputError(`PL must be B or W, not ${quote(text)}`);
}

export function moveIn({ properties, offset }: SgfNode): WrittenMove | null {
  const moves = properties.filter(({ name }) => name === 'B' || name === 'W');
  if (moves.length === 0) return null;
  const [{ name, values }] = moves;
  if (moves.length > 1 || values.length > 1) {
    throw new RecordFault('one node holds two moves: ; is missing between them', offset);
  }
  return {
    side: name === 'B' ? 'first' : 'second',
    text: plainSigns(values[0]).trim().toLowerCase(),
  };
}

/** Whether a node has a set-up, by the common properties or by a game's `own`. */
export function setsUp({ properties }: SgfNode, own: readonly string[]): boolean {
  return properties.some(({ name }) => SETUP_PROPERTIES.includes(name) || own.includes(name));
}

/** One cell, or the rectangle between two corners: `a1:c2`. */
function parseCells(value: string, columns: number, cellOf: (text: string) => number): number[] {
  if (!value.trim()) return [];
  const corners = value.split(/:(.*)/s, 2).map((text) => cellOf(text.trim()));
  const span = (places: number[]): number[] => {
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return Array.from({ length: most - least + 1 }, (_, step) => least + step);
  };
  return span(corners.map((cell) => Math.floor(cell / columns))).flatMap((row) =>
    span(corners.map((cell) => cell % columns)).map((column) => row * columns + column),
  );
}

export abstract class TreeBuilder<Position extends Stones> {
  /** The game's own properties that, like a set-up, are held by its positions. */
  protected abstract readonly ownSetup: readonly string[];

  constructor(protected readonly warn: Warn) {}

  /** A node's move in standard terms, or `null` if it has none. */
  protected abstract moveOf(source: SgfNode): WrittenMove | null;
  /** A point of a mark, as the record is to keep it. */
  protected abstract point(text: string): string;
  protected abstract addMove(
    parent: DraftNode<Position>,
    move: WrittenMove,
    source: SgfNode,
  ): DraftNode<Position>;
  /** The position after a node's set-up, if it has any. */
  protected abstract setUp(before: Position, source: SgfNode): Position;

  /** Editors put a puzzle into a node of its own after the root: the record begins with it. */
  withOpeningSetup(root: SgfNode): SgfNode {
    const [only, other] = root.children;
    const { ownSetup } = this;
    const isPuzzle = only && !other && !setsUp(root, ownSetup) && setsUp(only, ownSetup);
    if (!isPuzzle || this.moveOf(root)) return root;
    return { ...only, properties: [...root.properties, ...only.properties] };
  }

  /** Returns the root, and the header that shared its SGF node. */
  build(top: SgfNode, empty: Position): GameRecord<Position> {
    const setUp = (before: Position, source: SgfNode): Position =>
      locate(source.offset, () => this.setUp(before, source));
    const root: DraftNode<Position> = { move: null, position: setUp(empty, top), children: [] };
    const inHeader = ({ name }: Tag): boolean => !NODE_PROPERTIES.includes(name);
    const first = this.afterMove(root, top);
    const notes = this.notesOf(top);
    annotate(
      first,
      notes.filter((property) => !inHeader(property)),
    );

    const queue = [{ source: top, node: first }];
    for (const { source, node: parent } of queue) {
      for (const child of source.children) {
        const standsAlone = setsUp(child, this.ownSetup) || !this.moveOf(child);
        const before = standsAlone ? addChild(parent, null, setUp(parent.position, child)) : parent;
        const node = this.afterMove(before, child);
        annotate(node, this.notesOf(child));
        queue.push({ source: child, node });
      }
    }
    return { tags: notes.filter(inHeader), root };
  }

  /** The stones and the turn after a node's `AB`, `AW`, `AE` and `PL`. */
  protected arrange(
    before: Stones,
    columns: number,
    cellOf: (text: string) => number,
    source: SgfNode,
  ): Stones {
    const placed = new Map<number, Stone>();
    for (const { name, values } of source.properties) {
      const stone = STONE_PROPERTIES.indexOf(name) as Stone;
      if (stone < 0) continue;
      for (const cell of values.flatMap((value) => parseCells(value, columns, cellOf))) {
        if ((placed.get(cell) ?? stone) !== stone) {
          throw new InputError(`${cellName(columns, cell)} is set up in two ways`);
        }
        placed.set(cell, stone);
      }
    }
    const cells = placed.size
      ? before.cells.map((stone, cell) => placed.get(cell) ?? stone)
      : before.cells;
    const stated = tagValue(source.properties, 'PL');
    return { cells, toMove: stated ? parseColour(stated) : this.inferTurn(before, cells, source) };
  }

  private afterMove(parent: DraftNode<Position>, source: SgfNode): DraftNode<Position> {
    const move = this.moveOf(source);
    return move ? this.addMove(parent, move, source) : parent;
  }

  /** What a node holds besides its move and set-up: each property once, its points as in moves. */
  private notesOf({ properties }: SgfNode): Tag[] {
    const notes = properties
      .filter(({ name }) => !STRUCTURE_PROPERTIES.includes(name) && !this.ownSetup.includes(name))
      .map((one) => withPoints(one, (point) => this.point(point.trim().toLowerCase())));
    return joinRepeated(notes, (name) => this.warn(`a node has ${name} twice: the first is kept`));
  }

  /** Without `PL`, the next move shows whose turn it is; failing that, the count of stones. */
  private inferTurn(before: Stones, cells: readonly Stone[], source: SgfNode): Side {
    const [next] = source.children;
    const move = this.moveOf(source) ?? (next && this.moveOf(next));
    if (move) return move.side;
    if (cells === before.cells) return before.toMove;
    const count = (stone: Stone): number => cells.filter((each) => each === stone).length;
    const side = count(BLACK) > count(WHITE) ? 'second' : 'first';
    if (!next) this.warn(`the set-up does not say who moves: ${COLOURS[side]}, by the stones`);
    return side;
  }
}
