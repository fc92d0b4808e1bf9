// A repertoire: the moves that one side means to play, and when each is next to be asked for.
import { createEmptyCard, fsrs, Rating, type Card as FsrsCard } from 'ts-fsrs';
import * as v from 'valibot';
import type { Move, Side } from '../../game/game.js';
import { allNodes } from '../../records/draft.js';
import type { MoveNode } from '../../records/record.js';
import { movesByKey } from '../collections/find.js';
import type { StudiedGame } from '../games/studied-game.js';

/** FSRS's memory of one position, with its times in milliseconds. */
export const CardSchema = v.object({
  due: v.number(),
  last_review: v.number(),
  stability: v.number(),
  difficulty: v.number(),
  elapsed_days: v.number(),
  scheduled_days: v.number(),
  learning_steps: v.number(),
  reps: v.number(),
  lapses: v.number(),
  state: v.number(),
});

export type Card = v.InferOutput<typeof CardSchema>;

/** By the key of the position, so that lines which transpose share a card. */
export type Cards = Readonly<Record<string, Card>>;

export function rescheduled(card: Card | undefined, recalled: boolean, now: number): Card {
  const before: FsrsCard | Card = card ?? createEmptyCard(now);
  const { card: next } = fsrs().next(before, now, recalled ? Rating.Good : Rating.Again);
  return v.parse(CardSchema, { ...next, due: next.due.getTime(), last_review: now });
}

/** Where a game had a position of the repertoire for the last time. */
export interface Departure {
  /** The place in the game's line of the move that left. */
  readonly node: number;
  /** Whether the repertoire's own side made it. */
  readonly own: boolean;
  /** Empty where the repertoire's line had come to its end. */
  readonly expected: readonly Move[];
}

/** A repertoire's tree, read by position. */
export class Repertoire<Position> {
  /** For each position's key, the keys that the tree goes on to. */
  private readonly onward = new Map<number, Set<number>>();
  /** The first node of each position in which the side has a move to remember, depth first. */
  private readonly asked = new Map<number, MoveNode<Position>>();
  private readonly parents = new Map<MoveNode<Position>, MoveNode<Position>>();

  constructor(
    private readonly studied: StudiedGame<Position>,
    readonly root: MoveNode<Position>,
    readonly side: Side,
  ) {
    const { game, keyOf } = studied;
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const key = keyOf(node.position);
      const onward = this.onward.get(key) ?? new Set();
      this.onward.set(key, onward);
      for (const child of node.children.toReversed()) {
        if (child.move !== null) onward.add(keyOf(child.position));
        this.parents.set(child, node);
        pending.push(child);
      }
      const isAsked = onward.size > 0 && game.toMove(node.position) === side;
      if (isAsked && !this.asked.has(key) && game.legalMoves(node.position).length > 1) {
        this.asked.set(key, node);
      }
    }
  }

  /** How many positions there are to learn. */
  get size(): number {
    return this.asked.size;
  }

  /** Whether the tree has this start, as it stands and not only by a symmetry. */
  beginsAt(start: Position): boolean {
    const { game, keyOf, isSetUp } = this.studied;
    const own = this.root.position;
    // Usual starts of one key differ only in the pie rule.
    if (!isSetUp(start)) return keyOf(start) === keyOf(own);
    return game.formatPosition(start) === game.formatPosition(own);
  }

  /** The repertoire's moves in a position, however it was reached or turned. */
  movesAt(position: Position): Move[] {
    const onward = this.onward.get(this.studied.keyOf(position));
    if (!onward?.size) return [];
    const moves = movesByKey(this.studied, position);
    return [...onward].flatMap((key) => moves.get(key) ?? []);
  }

  /** The lines, from the root, that end in a position which is new or due. */
  due(cards: Cards, now: number): MoveNode<Position>[][] {
    return [...this.asked]
      .filter(([key]) => (cards[key]?.due ?? now) <= now)
      .map(([, last]) => {
        const line = [last];
        for (let node = this.parents.get(last); node; node = this.parents.get(node))
          line.push(node);
        return line.reverse();
      });
  }

  /** When the next position falls due; `Infinity` for an empty repertoire. */
  nextDue(cards: Cards): number {
    return [...this.asked.keys()].reduce(
      (due, key) => Math.min(due, cards[key]?.due ?? 0),
      Infinity,
    );
  }

  /** `null` if the line ends inside the repertoire, or never enters it. */
  departureOf(line: readonly MoveNode<Position>[]): Departure | null {
    const { game, keyOf } = this.studied;
    const last = line.findLastIndex(({ position }) => this.onward.has(keyOf(position)));
    if (last < 0 || last === line.length - 1) return null;
    const { position } = line[last];
    // A mirrored game has the colours the other way round.
    const key = keyOf(position);
    const { position: known } = allNodes(this.root).find((node) => keyOf(node.position) === key)!;
    return {
      node: last + 1,
      own: game.toMove(known) === this.side,
      expected: this.movesAt(position),
    };
  }
}

/** `into` with every line of `from`, which has the same start. Its own comments stay. */
export function mergeTrees<Position>(
  into: MoveNode<Position>,
  from: MoveNode<Position>,
): MoveNode<Position> {
  const copy = (node: MoveNode<Position>) => ({ ...node, children: [...node.children] });
  const root = copy(into);
  const pairs = [{ own: root, other: from }];
  for (const { own, other } of pairs) {
    own.comment ??= other.comment;
    for (const child of other.children) {
      const at = own.children.findIndex(({ move }) => move !== null && move === child.move);
      if (at < 0) own.children.push(child);
      else pairs.push({ own: (own.children[at] = copy(own.children[at])), other: child });
    }
  }
  return root;
}

/** The tree less the move from one position to the other, wherever it stands, and all after it. */
export function withoutMove<Position>(
  { keyOf }: StudiedGame<Position>,
  root: MoveNode<Position>,
  from: Position,
  to: Position,
): MoveNode<Position> {
  const copies = [{ ...root }];
  for (const node of copies) {
    const isFrom = keyOf(node.position) === keyOf(from);
    const kept = node.children.filter(({ position }) => !isFrom || keyOf(position) !== keyOf(to));
    node.children = kept.map((child) => ({ ...child }));
    copies.push(...node.children);
  }
  return copies[0];
}
