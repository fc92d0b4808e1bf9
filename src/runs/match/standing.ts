// The score of a match so far.
import type { Totals } from '../job.js';
import type { GameResult } from '../result-schema.js';
import { estimateElo, testSequentially, worthOf } from './elo.js';
import type { EloEstimate, Hypotheses, SprtState } from './elo.js';
import { Pairs } from './pairs.js';
import { SEATS, type Seat, type TimeUsed } from './referee.js';

/** A test gives up when its games are worth less than this share of their number. */
const LEAST_WORTH = 1 / 3;
/** But not before this many pairs, since a few may go the same way by chance. */
const PATIENCE = 10;

interface SeatTotals extends TimeUsed {
  name: string;
  forfeits: number;
}

/** Wins, losses, the score and Elo are A's. Times and forfeits are of all games, replays too. */
export interface MatchFigures extends Record<Seat, SeatTotals & { readonly wins: number }> {
  /** Without the replays, as are the four figures that follow. */
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly score: number;
  readonly replayed: number;
  /** What the games are worth to `elo` and `sprt`. */
  readonly independentGames: number;
  readonly elo: EloEstimate | null;
  readonly sprt?: SprtState;
}

export interface SequentialTest extends Hypotheses {
  /** The length of the list of openings, all of which get their turn before the test gives up. */
  readonly openings: number;
}

function newTotals(): SeatTotals {
  return { name: '', forfeits: 0, moves: 0, ms: 0, longestMs: 0 };
}

export class Standing implements Totals<GameResult> {
  private readonly seats = { a: newTotals(), b: newTotals() };
  private readonly pairs = new Pairs();
  private sprt: SprtState | undefined;
  private isGoingRound = false;
  private played = 0;

  constructor(private readonly test?: SequentialTest) {
    this.sprt = test && testSequentially([], test);
  }

  add(result: GameResult): void {
    this.played++;
    for (const seat of SEATS) {
      const totals = this.seats[seat];
      totals.name = result[seat].name;
      totals.moves += result[seat].moves;
      totals.ms += result[seat].ms;
      totals.longestMs = Math.max(totals.longestMs, result[seat].longestMs);
      if (result.winner !== seat && result.fault !== undefined) totals.forfeits++;
    }

    const finishesPair = this.pairs.add(result);
    // The verdict stands once it is reached, whatever the games still in play bring.
    if (!finishesPair || !this.test || this.sprt?.accepted) return;
    const pairs = this.pairs.weighFinished();
    this.sprt = testSequentially(pairs, this.test);
    this.isGoingRound =
      pairs.length >= Math.max(PATIENCE, this.test.openings) &&
      worthOf(pairs) < LEAST_WORTH * 2 * pairs.length;
  }

  isSettled(): boolean {
    return !!this.sprt?.accepted || this.isGoingRound;
  }

  toJSON(): MatchFigures {
    const { seats, sprt } = this;
    const scores = this.pairs.distinctScores();
    const games = scores.length;
    const [wins, losses, draws] = [1, 0, 0.5].map(
      (points) => scores.filter((score) => score === points).length,
    );
    const pairs = this.pairs.weighAll();
    return {
      games,
      wins,
      losses,
      draws,
      score: (wins + draws / 2) / games,
      replayed: this.played - games,
      independentGames: Math.round(10 * worthOf(pairs)) / 10,
      elo: games > 0 ? estimateElo(pairs) : null,
      sprt,
      a: { ...seats.a, wins },
      b: { ...seats.b, wins: losses },
    };
  }
}
