// The format of saved work.
import * as v from 'valibot';
import { InputError, quote } from '../../../src/base/errors.js';
import { MAX_LEVEL } from '../../../src/base/limits.js';
import type { GameRecord, Path } from '../../../src/records/record.js';
import { mainLine } from '../../../src/records/tree.js';
import type { Contents } from '../state/contents.js';
import { applyEdits, titleOf, type GameView } from '../view.js';
import { Count, nodesInOrder, PackedRecord, packRecord, unpackRecord } from './packed-record.js';

const VERSION = 2;
/** The latest moment that a `Date` can hold. */
const LAST_MOMENT = 8.64e15;

const Side = v.picklist(['first', 'second']);
const Moment = v.pipe(Count, v.maxValue(LAST_MOMENT));

/** Loose, so that a review keeps the fields that the page does not read. */
const Review = v.looseObject({
  ply: Count,
  node: Count,
  side: Side,
  move: v.string(),
  winRate: v.number(),
  score: v.optional(v.number()),
  chances: v.optional(v.object({ win: v.number(), draw: v.number(), loss: v.number() })),
  proven: v.nullable(v.picklist(['win', 'loss', 'draw'])),
  bestMove: v.nullable(v.string()),
  bestWinRate: v.number(),
  loss: v.number(),
  verdict: v.nullable(v.picklist(['inaccuracy', 'mistake', 'blunder'])),
  betterLine: v.pipe(v.array(v.string()), v.readonly()),
  outdated: v.optional(v.boolean()),
});

const Contest = v.object({
  parity: v.picklist([0, 1] as number[]),
  level: v.pipe(Count, v.minValue(1), v.maxValue(MAX_LEVEL)),
  opening: v.optional(v.pipe(v.array(v.nullable(v.string())), v.readonly()), []),
  resigned: v.optional(v.boolean(), false),
});

const Edit = v.union([
  v.object({ tool: Count, cell: Count }),
  v.object({ turn: Side }),
  v.object({ clear: v.literal(true) }),
]);

/** Version 1 lacks the fields that have a default, and reviews the main line only. */
export const SavedWork = v.object({
  version: v.picklist([1, VERSION]),
  game: v.string(),
  id: v.string(),
  /** Rises with each save, so that a tab can tell when another has written. */
  revision: Count,
  author: v.optional(v.string(), ''),
  savedAt: Moment,
  title: v.string(),
  plies: Count,
  record: PackedRecord,
  reviews: v.array(Review),
  /** Where each reviewed move stands in the record's `moves`. On the main line that is its `node`. */
  reviewPlaces: v.optional(v.array(Count)),
  contest: v.nullable(Contest),
  setUp: v.nullish(v.object({ from: v.string(), edits: v.pipe(v.array(Edit), v.readonly()) })),
});
export type SavedWork = v.InferOutput<typeof SavedWork>;

/** What a list shows. Work that is damaged or too new is listed too, and says so when opened. */
export const WorkHeader = v.object({
  id: v.fallback(v.string(), ''),
  savedAt: v.fallback(Moment, 0),
  title: v.fallback(v.string(), ''),
  plies: v.fallback(Count, 0),
  record: v.fallback(v.nullable(PackedRecord), null),
});
export type WorkHeader = v.InferOutput<typeof WorkHeader>;

export function parseWork(stored: unknown): SavedWork {
  const { success, output, issues } = v.safeParse(SavedWork, stored, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new InputError(
    field === 'version'
      ? `it has format ${quote(String(issues[0].input))}, which needs a newer plybench`
      : `its ${field ?? 'data'} is damaged`,
  );
}

export function packWork<Position>(
  view: GameView<Position>,
  { tags, root, scores, contest, setUp }: Contents<Position>,
  cursor: Path,
): Omit<SavedWork, 'id' | 'revision' | 'author'> {
  const { game } = view;
  const reviewed = nodesInOrder(root).flatMap(({ position }, place) => {
    const score = scores.get(position);
    return score ? [{ score, place }] : [];
  });
  return {
    version: VERSION,
    game: game.id,
    savedAt: Date.now(),
    title: titleOf(view, { tags, root }),
    plies: mainLine(root).length - 1,
    record: packRecord(game, { tags, root, cursor }),
    reviews: reviewed.map(({ score }) => ({ ...score })),
    reviewPlaces: reviewed.map(({ place }) => place),
    contest,
    setUp: setUp && { from: game.formatPosition(setUp.from), edits: setUp.edits },
  };
}

/** Throws if a move, a position or an edit is against the rules. */
export function unpackWork<Position>(
  view: GameView<Position>,
  work: SavedWork,
): GameRecord<Position> & Contents<Position> {
  const { game } = view;
  if (work.game !== game.id) throw new InputError(`it is a game of ${quote(work.game)}`);
  const record = unpackRecord(game, work.record);
  const nodes = nodesInOrder(record.root);
  const scores = work.reviews.flatMap((review, index) => {
    const node = nodes[work.reviewPlaces?.[index] ?? review.node];
    return node?.move === review.move ? [[node.position, review] as const] : [];
  });
  const setUp = work.setUp ? { ...work.setUp, from: game.parsePosition(work.setUp.from) } : null;
  if (setUp) applyEdits(view, setUp);
  return { ...record, scores: new Map(scores), contest: work.contest, setUp };
}
