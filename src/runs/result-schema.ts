// What a line of a job's results holds, in every format. docs/jobs.md lists the fields.
import * as v from 'valibot';
import { InputError } from '../base/errors.js';
import { MAX_HEX_SIZE } from '../base/limits.js';
import { parse, wholeNumber } from '../base/schema.js';

const NEWEST_FORMAT = 2;

const count = wholeNumber(0);
const amount = v.pipe(v.number(), v.minValue(0));
const place = wholeNumber(1);
const text = v.string();
const words = v.pipe(v.array(text), v.readonly());

const EngineStamp = v.object({
  version: text,
  /** A digest. */
  weights: text,
});

const stampFields = {
  game: text,
  kind: v.picklist(['match', 'review', 'analyse', 'solve', 'openings']),
  /** A digest of all that bears on a result. */
  id: text,
  /** How many results the whole job has, over all its shards. */
  total: place,
};

const JobStamp = v.variant('format', [
  v.object({ format: v.literal(1), ...stampFields }),
  v.object({
    format: v.literal(2),
    ...stampFields,
    /** A digest of the input and the settings alone, which is the `id` of format 1. */
    settings: text,
    /** `null` where ours takes no part. */
    engine: v.nullable(EngineStamp),
  }),
]);

const ItemResult = v.object({
  /** Counts from 1, over all shards. */
  index: place,
  ok: v.boolean(),
  /** The guesses by which its record was read. */
  warnings: v.optional(words),
  /** The game in its standard format, for `--save`. */
  record: v.optional(text),
});
const doneFields = { ...ItemResult.entries, ok: v.literal(true) };

/** An item that could not be read. The job goes on without it. */
const FailedItem = v.object({
  ...ItemResult.entries,
  ok: v.literal(false),
  error: text,
  /** `null` where the input was given as text. */
  file: v.nullable(text),
  line: count,
});

const SeatResult = v.object({
  name: text,
  /** `black` or `white`, at the end of the game. */
  colour: text,
  moves: count,
  ms: amount,
  longestMs: amount,
});

const SCORES = { a: 1, b: 0, draw: 0.5 };

/** Games 1 and 2 share an opening, as do 3 and 4, and so on. */
const GameResult = v.pipe(
  v.object({
    ...doneFields,
    /** A's points: 1, 0.5 or 0. */
    score: v.number(),
    winner: v.nullable(v.picklist(['a', 'b'])),
    reason: text,
    fault: v.optional(text),
    a: SeatResult,
    b: SeatResult,
    start: text,
    opening: words,
    moves: words,
    /** The position a few plies after the opening, by which like games are known. Since format 2. */
    landmark: v.optional(text),
  }),
  v.check(
    ({ score, winner }) => score === SCORES[winner ?? 'draw'],
    'has a score that does not fit its winner',
  ),
);

const Tally = v.object({ moves: count, inaccuracy: count, mistake: count, blunder: count });

const ReviewResult = v.object({
  ...doneFields,
  /** These three are missing in format 1. */
  opening: v.nullish(text),
  winner: v.nullish(text),
  lostIn: v.nullish(v.picklist(['opening', 'middlegame', 'endgame'])),
  /** By colour. */
  players: v.record(text, v.object({ name: text, ...Tally.entries, meanLoss: amount })),
  moves: v.pipe(
    v.array(
      v.object({
        ply: count,
        colour: text,
        move: text,
        winRate: amount,
        loss: amount,
        verdict: v.nullable(v.picklist(['inaccuracy', 'mistake', 'blunder'])),
        ballot: v.optional(v.literal(true)),
      }),
    ),
    v.readonly(),
  ),
});

const positionFields = {
  ...doneFields,
  position: text,
  /** `null` when the game is over. */
  toMove: v.nullable(text),
  bestMove: v.nullable(text),
  nodes: amount,
  ms: amount,
};
const AnalysedPosition = v.object({
  ...positionFields,
  proven: v.nullable(v.object({ result: text, plies: v.nullable(count) })),
});
const SolvedPosition = v.object({ ...positionFields, winner: v.nullable(text) });

const side = wholeNumber(1, MAX_HEX_SIZE);
/** A first move in Hex. It stands for its half turn too. */
const OpeningResult = v.object({
  ...doneFields,
  columns: side,
  rows: side,
  move: v.pipe(text, v.regex(/^[a-z]\d+$/)),
  /** `null` when a limit ran out first. */
  result: v.nullable(v.picklist(['win', 'loss'])),
  nodes: amount,
  ms: amount,
});

const StampedResult = v.pipe(
  v.object({ ...ItemResult.entries, job: JobStamp }),
  v.check(({ index, job }) => index <= job.total, 'has an index past its total'),
);

const BY_KIND = {
  match: GameResult,
  review: v.variant('ok', [ReviewResult, FailedItem]),
  analyse: v.variant('ok', [AnalysedPosition, FailedItem]),
  solve: v.variant('ok', [SolvedPosition, FailedItem]),
  openings: OpeningResult,
};

/** What tells a result of any format, past or future, from other JSON. */
const AnyFormat = v.object({ job: v.object({ format: v.number() }) });

export type EngineStamp = v.InferOutput<typeof EngineStamp>;
export type JobStamp = v.InferOutput<typeof JobStamp>;
export type JobKind = JobStamp['kind'];
export type ItemResult = v.InferOutput<typeof ItemResult>;
export type FailedItem = v.InferOutput<typeof FailedItem>;
export type SeatResult = v.InferOutput<typeof SeatResult>;
export type GameResult = v.InferOutput<typeof GameResult>;
/** How many moves were scored, and how many got each verdict. */
export type Tally = v.InferOutput<typeof Tally>;
export type ReviewResult = v.InferOutput<typeof ReviewResult>;
export type PositionResult = v.InferOutput<typeof AnalysedPosition | typeof SolvedPosition>;
export type OpeningResult = v.InferOutput<typeof OpeningResult>;
export type StampedResult = v.InferOutput<typeof StampedResult>;

function requireShape<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
): asserts value is Output {
  parse('it', schema, value, 'it is damaged: its ');
}

/** Returns `value` itself, so that a merge keeps the order of its fields, and any that we lack. */
export function checkResult(value: unknown): StampedResult {
  if (!v.is(AnyFormat, value)) throw new InputError('it is no result of a plybench job');
  if (value.job.format > NEWEST_FORMAT) {
    throw new InputError(`it has format ${value.job.format}, which needs a newer plybench`);
  }
  requireShape(StampedResult, value);
  requireShape<ItemResult>(BY_KIND[value.job.kind], value);
  return value;
}
