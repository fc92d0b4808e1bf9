// The fields that the requests of all games share. The cores trust their input, so the worker
// reads every request through its task's schema; the types follow from the same schemas.
import * as v from 'valibot';
import {
  MAX_DEPTH,
  MAX_LEVEL,
  MAX_LINES,
  MAX_MEMORY_MB,
  MAX_SEED,
  MAX_TABLE_PIECES,
  MAX_THREADS,
} from '../base/limits.js';
import { checkedBy, flag, mustBe, wholeNumber } from '../base/schema.js';
import type { Game } from './game.js';

/** The type of the values that these fields describe. */
export type Fields<Entries extends v.ObjectEntries> = Readonly<
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
>;

/** A schema for each task of an engine. */
export type Requests<Tasks> = {
  readonly [Name in keyof Tasks]: Tasks[Name] extends (
    request: infer Request,
    control: never,
  ) => unknown
    ? v.GenericSchema<unknown, Request>
    : never;
};

const milliseconds = v.custom<number>(
  (value) => typeof value === 'number' && value >= 0,
  mustBe('0 or more milliseconds'),
);

const CLOCK = {
  remainingMs: milliseconds,
  incrementMs: v.optional(milliseconds),
  movesToGo: v.optional(wholeNumber(0)),
};

/** The search ends at the first limit it meets. With none it runs until it is stopped or sure. */
export const LIMITS = {
  timeMs: v.optional(milliseconds),
  /** Plies. A tree search without depths (Hex) ends when its best line is this long. */
  depth: v.optional(wholeNumber(0, MAX_DEPTH)),
  nodes: v.optional(wholeNumber(1)),
};

/** The options of `analyse` in every game. */
export const SEARCH = {
  ...LIMITS,
  /** The mover's clock, from which the engine takes a time for this move. */
  clock: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((clock): unknown => clock || undefined),
      v.optional(v.object(CLOCK)),
    ),
  ),
  /** How many best lines to give. Default 1. */
  lines: v.optional(wholeNumber(1, MAX_LINES)),
  /** Default 1. Without shared memory there is only one. */
  threads: v.optional(wholeNumber(1, MAX_THREADS)),
  /** Default 1. */
  seed: v.optional(wholeNumber(0, MAX_SEED)),
  /** The cap on the search's tree or table. */
  memoryMb: v.optional(wholeNumber(1, MAX_MEMORY_MB)),
  /** From 1, a beginner, to 10, full strength and the default. */
  level: v.optional(wholeNumber(1, MAX_LEVEL)),
  /** Build on the previous search's tree or table. The answer then depends on what ran before. */
  reuse: flag,
};

/** The options of `analyse` that belong to one game, which adds them to its schema. */
export const GAME_OPTIONS = {
  /** Checkers: use endgame tables of up to this many pieces. Default: all that are built. */
  tables: v.optional(wholeNumber(0, MAX_TABLE_PIECES)),
  /** Hex: use connections and the solver. Default true. */
  knowledge: flag,
  /** Hex: use the swap maps that come with the engine. Checkers: play from the book. Default true. */
  book: flag,
  /** Hex: search these moves alone. Two corners name a region, as `c3:f6`. */
  only: v.optional(
    v.pipe(v.array(v.string()), v.maxLength(MAX_LINES, mustBe(`at most ${MAX_LINES} long`))),
  ),
};

export type Clock = Fields<typeof CLOCK>;
export type Limits = Fields<typeof LIMITS>;
export type SearchOptions = Fields<typeof SEARCH & typeof GAME_OPTIONS>;

export interface AnalysisRequest<Position> extends SearchOptions {
  readonly position: Position;
}

/** A position that a game can have, and that may therefore reach its core. */
export function positionOf<Position>(game: Game<Position>): v.GenericSchema<unknown, Position> {
  return checkedBy(game.checkPosition, `a ${game.title} position`);
}
