// The one move tree of all games, and the contract of the formats that hold it.
import type { Move, Setup, Side } from '../game/game.js';

/** A tag or property as its file had it. Names may repeat. */
export interface Tag {
  readonly name: string;
  readonly values: readonly string[];
}

export type Judgement = '!!' | '!' | '!?' | '?!' | '?' | '??';

/** Immutable. A line may be many thousands of nodes deep, so nothing walks it by recursion. */
export interface MoveNode<Position> {
  /** `null` at the root, and where a record sets up a position instead of moving. */
  readonly move: Move | null;
  /** The position after the move. */
  readonly position: Position;
  readonly comment?: string;
  readonly judgement?: Judgement;
  /** Marks, glyphs and unknown properties, kept so that they can be written again. */
  readonly properties?: readonly Tag[];
  /** The first child continues the line; the others are variations. */
  readonly children: readonly MoveNode<Position>[];
}

/** A node's place: the index of the child taken at each step from the root. */
export type Path = readonly number[];

export interface GameRecord<Position> {
  /** The header, by the names of the game's standard format. */
  readonly tags: readonly Tag[];
  readonly root: MoveNode<Position>;
  /** The node that a link points at. Without it, a record opens at the end of its main line. */
  readonly cursor?: Path;
}

/** What a list of games shows; a field is empty where the record is silent. */
export interface RecordSummary {
  readonly first: string;
  readonly second: string;
  readonly event: string;
  readonly date: string;
  readonly result: string;
}

export type ReadResult<Position> = {
  /** Counts from 1. */
  readonly index: number;
  /** The line on which the record begins, or on which its fault is. */
  readonly line: number;
} & (
  | { readonly ok: true; readonly record: GameRecord<Position>; readonly warnings: string[] }
  | { readonly ok: false; readonly error: string }
);

/**
 * Reads text in any of a game's formats, piece by piece, giving each record once it is complete.
 * It throws an `InputError` only for input that cannot be used at all.
 */
export interface RecordReader<Position> {
  push(text: string): ReadResult<Position>[];
  end(): ReadResult<Position>[];
}

export interface RecordWriter<Position> {
  /** The name in `convert --to`. */
  readonly id: string;
  readonly title: string;
  readonly extension: string;
  write(record: GameRecord<Position>): string;
  /** What `write` drops of this record, in words: `the header`. Absent where it drops nothing. */
  leavesOut?(record: GameRecord<Position>): string[];
}

export interface RecordFormats<Position> {
  /** `setup` is for input that does not say how its game begins, such as a bare list of moves. */
  createReader(setup?: Setup): RecordReader<Position>;
  /** The first is the game's standard format, which keeps the whole record. */
  readonly writers: readonly RecordWriter<Position>[];
  summarise(record: GameRecord<Position>): RecordSummary;
  /** Who won by the header; `null` for an open or unknown result. */
  winner(record: Pick<GameRecord<Position>, 'tags'>): Side | 'draw' | null;
  /** The header of a new record. */
  makeTags(summary: Partial<RecordSummary>): Tag[];
}
