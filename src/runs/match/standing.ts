// The score of a match so far.
import {
  estimateElo,
  testSequentially,
  type EloEstimate,
  type Hypotheses,
  type Pair,
  type SprtState,
} from './elo.js';
import { SEATS, type Seat, type TimeUsed } from './referee.js';
import type { Totals } from '../job.js';
import type { ItemResult } from '../results.js';

export interface SeatResult extends TimeUsed {
  readonly name: string;
  /** `black` or `white`, at the end of the game. */
  readonly colour: string;
}

/** Games 1 and 2 share an opening, as do 3 and 4, and so on. */
export interface GameResult extends ItemResult, Record<Seat, SeatResult> {
  readonly ok: true;
  /** A's points: 1, 0.5 or 0. */
  readonly score: number;
  readonly winner: Seat | null;
  readonly reason: string;
  readonly fault?: string;
  readonly start: string;
  readonly opening: readonly string[];
  readonly moves: readonly string[];
}

interface SeatTotals extends TimeUsed {
  name: string;
  wins: number;
  forfeits: number;
}

/** Wins, losses, the score and Elo are A's. */
export interface MatchFigures extends Record<Seat, SeatTotals> {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly score: number;
  readonly elo: EloEstimate | null;
  readonly sprt?: SprtState;
}

function newTotals(): SeatTotals {
  return { name: '', wins: 0, forfeits: 0, moves: 0, ms: 0, longestMs: 0 };
}

export class Standing implements Totals<GameResult> {
  private readonly seats = { a: newTotals(), b: newTotals() };
  private readonly finished: Pair[] = [];
  private readonly begun = new Map<number, Pair>();
  private sprt: SprtState | undefined;
  private games = 0;

  constructor(hypotheses?: Hypotheses) {
    this.sprt = hypotheses && testSequentially([], hypotheses);
  }

  add(result: GameResult): void {
    this.games++;
    for (const seat of SEATS) {
      const totals = this.seats[seat];
      totals.name = result[seat].name;
      totals.moves += result[seat].moves;
      totals.ms += result[seat].ms;
      totals.longestMs = Math.max(totals.longestMs, result[seat].longestMs);
      if (result.winner === seat) totals.wins++;
      else if (result.fault !== undefined) totals.forfeits++;
    }

    const opening = Math.ceil(result.index / 2);
    const twin = this.begun.get(opening);
    if (!twin) return void this.begun.set(opening, { games: 1, points: result.score });
    this.begun.delete(opening);
    this.finished.push({ games: 2, points: twin.points + result.score });
    // The verdict stands once it is reached, whatever the games still in play bring.
    if (this.sprt?.accepted === null) this.sprt = testSequentially(this.finished, this.sprt);
  }

  isSettled(): boolean {
    return !!this.sprt?.accepted;
  }

  toJSON(): MatchFigures {
    const { games, seats, sprt } = this;
    const [wins, losses] = [seats.a.wins, seats.b.wins];
    const draws = games - wins - losses;
    const elo = games > 0 ? estimateElo([...this.finished, ...this.begun.values()]) : null;
    return { games, wins, losses, draws, score: (wins + draws / 2) / games, elo, sprt, ...seats };
  }
}
