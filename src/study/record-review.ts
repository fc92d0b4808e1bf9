// The review of a whole record, as plain data.
import type { Game, Side } from '../game/game.js';
import type { GameRecord, RecordFormats } from '../records/record.js';
import { annotate, reviewMoves, tallyReview } from './review.js';
import type { Analyse, MoveReview, ReviewTally } from './review.js';

const SIDES: readonly Side[] = ['first', 'second'];

export interface RecordReview {
  /** By colour. */
  readonly players: Readonly<Record<string, ReviewTally & { readonly name: string }>>;
  readonly moves: readonly (Omit<MoveReview, 'node' | 'side'> & { readonly colour: string })[];
  /** The annotated game in its standard format, if it has one. */
  readonly record?: string;
}

export async function reviewRecord<Position>(
  { game, formats }: { game: Game<Position>; formats?: RecordFormats<Position> },
  record: GameRecord<Position>,
  analyse: Analyse<Position>,
): Promise<RecordReview> {
  const reviews: MoveReview[] = [];
  for await (const review of reviewMoves(game, record.root, analyse, { tags: record.tags }))
    reviews.push(review);
  const names = formats?.summarise(record);
  const colourOf = (side: Side): string => game.sides[side].toLowerCase();
  const players = SIDES.map((side) => [
    colourOf(side),
    { name: names?.[side] ?? '', ...tallyReview(reviews, side) },
  ]);
  return {
    players: Object.fromEntries(players),
    moves: reviews.map(({ ply, side, ...scored }) => ({
      ply,
      colour: colourOf(side),
      ...scored,
      node: undefined,
    })),
    record: formats?.writers[0].write(annotate(game, record, reviews)),
  };
}
