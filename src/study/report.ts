// From reviewed games to a report by player: accuracy, results by opening, and where games are lost.
import { opponentOf, type Game, type Phase, type Side } from '../game/game.js';
import type { GameRecord, RecordFormats } from '../records/record.js';
import { mainLine } from '../records/tree.js';
import { isComplete, openingMoves, rounded, type MoveReview, type Verdict } from './review.js';

/** A game is lost at the move after which its loser's expected result stays below this. */
const LOST_BELOW = 0.3;
const SIDES: readonly Side[] = ['first', 'second'];

/** How a game went, whoever played it. */
export interface GameStory {
  readonly opening: string | null;
  /** By the header, or else by the board. `null` for an open game. */
  readonly winner: Side | 'draw' | null;
  /** `null` unless a whole review shows the loser lost on the board: time may have decided. */
  readonly lostIn: Phase | null;
}

/** All that a report needs of a game. It is plain data, so it can be stored with the review. */
export interface ReviewedGame extends GameStory {
  readonly names: Readonly<Record<Side, string>>;
  readonly moves: readonly Pick<MoveReview, 'side' | 'loss' | 'verdict' | 'ballot'>[];
}

export interface Results {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface OpeningResults extends Results {
  readonly opening: string;
  /** The side that the player had. */
  readonly side: Side;
}

export interface PlayerReport extends Results, Record<Verdict, number> {
  readonly name: string;
  /** Those that the player chose: a ballot's do not count. */
  readonly moves: number;
  /** The share of these moves that earned no verdict; `null` with no moves. */
  readonly accuracy: number | null;
  readonly meanLoss: number;
  /** Most played first. */
  readonly openings: readonly OpeningResults[];
  readonly lostIn: Readonly<Record<Phase, number>>;
}

/** The move from which `loser` never came back. */
function losingMove(reviews: readonly MoveReview[], loser: Side): MoveReview | undefined {
  const holds = ({ side, winRate }: MoveReview): boolean =>
    (side === loser ? winRate : 1 - winRate) >= LOST_BELOW;
  return reviews[reviews.findLastIndex(holds) + 1];
}

export function storyOf<Position>(
  game: Game<Position>,
  formats: Pick<RecordFormats<Position>, 'winner'> | undefined,
  record: GameRecord<Position>,
  reviews: readonly MoveReview[],
): GameStory {
  const nodes = mainLine(record.root);
  const ending = game.outcome(nodes[nodes.length - 1].position);
  const winner = formats?.winner(record) ?? (ending && (ending.winner ?? 'draw'));
  const isDecided = winner !== null && winner !== 'draw' && isComplete(game, record.root, reviews);
  const lost = isDecided ? losingMove(reviews, opponentOf(winner)) : undefined;
  return {
    opening: game.customs?.opening(record.root.position, openingMoves(nodes)) ?? null,
    winner,
    lostIn: (lost && game.customs?.phase(nodes[lost.node - 1].position)) ?? null,
  };
}

export function reviewedGame<Position>(
  game: Game<Position>,
  formats: RecordFormats<Position>,
  record: GameRecord<Position>,
  reviews: readonly MoveReview[],
): ReviewedGame {
  const { first, second } = formats.summarise(record);
  return { ...storyOf(game, formats, record, reviews), names: { first, second }, moves: reviews };
}

export function noResults(): Results {
  return { games: 0, wins: 0, draws: 0, losses: 0 };
}

export function addResult(
  results: Results,
  { winner }: Pick<GameStory, 'winner'>,
  side: Side,
): void {
  results.games++;
  if (winner === 'draw') results.draws++;
  else if (winner === side) results.wins++;
  else if (winner) results.losses++;
}

class PlayerTotals {
  private readonly results = noResults();
  private readonly verdicts = { inaccuracy: 0, mistake: 0, blunder: 0 };
  private readonly lostIn = { opening: 0, middlegame: 0, endgame: 0 };
  private readonly openings = new Map<string, OpeningResults>();
  private moves = 0;
  private lost = 0;

  constructor(private readonly name: string) {}

  add(game: ReviewedGame, side: Side): void {
    const { opening, winner, lostIn } = game;
    addResult(this.results, game, side);
    if (lostIn && winner !== side) this.lostIn[lostIn]++;
    if (opening) {
      const key = `${side} ${opening}`;
      if (!this.openings.has(key)) this.openings.set(key, { opening, side, ...noResults() });
      addResult(this.openings.get(key)!, game, side);
    }
    for (const { loss, verdict } of game.moves.filter((one) => one.side === side && !one.ballot)) {
      this.moves++;
      // Losses are whole thousandths, so their sum is the same in any order of the games.
      this.lost = rounded(this.lost + loss);
      if (verdict) this.verdicts[verdict]++;
    }
  }

  report(): PlayerReport {
    const { name, results, verdicts, moves, lost, lostIn } = this;
    const marked = verdicts.inaccuracy + verdicts.mistake + verdicts.blunder;
    const openings = [...this.openings.values()].sort(
      (a, b) =>
        b.games - a.games || a.opening.localeCompare(b.opening) || a.side.localeCompare(b.side),
    );
    return {
      name,
      ...results,
      moves,
      ...verdicts,
      accuracy: moves > 0 ? rounded(1 - marked / moves) : null,
      meanLoss: rounded(lost / Math.max(1, moves)),
      openings,
      lostIn,
    };
  }
}

/** Case and spacing make no other player. */
export function playerKey(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toLowerCase();
}

/** A report that grows game by game. */
export class Report {
  private readonly players = new Map<string, PlayerTotals>();

  /** A side with no name is left out. */
  add(game: ReviewedGame): void {
    for (const side of SIDES) {
      const name = game.names[side].trim().replace(/\s+/g, ' ');
      const key = playerKey(name);
      if (name && !this.players.has(key)) this.players.set(key, new PlayerTotals(name));
      this.players.get(key)?.add(game, side);
    }
  }

  /** Most games first. */
  toJSON(): PlayerReport[] {
    return [...this.players.values()]
      .map((player) => player.report())
      .sort((a, b) => b.games - a.games || a.name.localeCompare(b.name));
  }
}

export function reportByPlayer(games: Iterable<ReviewedGame>): PlayerReport[] {
  const report = new Report();
  for (const game of games) report.add(game);
  return report.toJSON();
}

/** One report on all who pass `isPlayer`, such as the spellings of one name. */
export function reportAsOne(
  games: readonly ReviewedGame[],
  name: string,
  isPlayer: (name: string) => boolean,
): PlayerReport[] {
  const joined = (own: string): string => (isPlayer(own) ? name : '');
  return reportByPlayer(
    games.map(({ names: { first, second }, ...game }) => ({
      ...game,
      names: { first: joined(first), second: joined(second) },
    })),
  );
}
