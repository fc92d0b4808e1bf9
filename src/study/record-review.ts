// The review of a whole record, as plain data.
import type { Game, Side } from '../game/game.js';
import type { GameRecord, RecordFormats } from '../records/record.js';
import { storyOf, type GameStory, type ReviewedGame } from './report.js';
import { annotate, reviewMoves, tallyReview } from './review.js';
import type { Analyse, MoveReview, ReviewTally } from './review.js';

const SIDES: readonly Side[] = ['first', 'second'];

/** Results of the first release have no `opening`, `winner` or `lostIn`. */
export interface RecordReview extends Partial<Omit<GameStory, 'winner'>> {
  /** A colour, `draw`, or `null` for an open game. */
  readonly winner?: string | null;
  /** By colour, the first side's first. */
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
  const { opening, winner, lostIn } = storyOf(game, formats, record, reviews);
  return {
    opening,
    winner: winner === null || winner === 'draw' ? winner : colourOf(winner),
    lostIn,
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

/** What a report reads of a `RecordReview`. */
interface StoredReview extends Pick<RecordReview, 'opening' | 'winner' | 'lostIn'> {
  readonly players: Readonly<Record<string, { readonly name: string }>>;
  readonly moves: readonly Pick<
    RecordReview['moves'][number],
    'colour' | 'loss' | 'verdict' | 'ballot'
  >[];
}

export function reviewedGameOf(review: StoredReview): ReviewedGame {
  const { players, moves, opening, winner, lostIn } = review;
  const [firstColour] = Object.keys(players);
  const [first = '', second = ''] = Object.values(players).map(({ name }) => name);
  const sideOf = (colour: string): Side => (colour === firstColour ? 'first' : 'second');
  return {
    names: { first, second },
    opening: opening ?? null,
    winner: winner === 'draw' ? winner : winner ? sideOf(winner) : null,
    lostIn: lostIn ?? null,
    moves: moves.map((move) => ({ ...move, side: sideOf(move.colour) })),
  };
}
