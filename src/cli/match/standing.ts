// The score of a match so far.
import {
  estimateElo,
  SPRT_BOUND,
  testSequentially,
  type EloEstimate,
  type Hypotheses,
  type Pair,
  type SprtState,
} from '../../runs/match/elo.js';
import { SEATS, type Seat, type TimeUsed } from '../../runs/match/referee.js';
import type { Result, Summary } from '../jobs/result.js';
import { formatTable } from '../output.js';

export interface SeatResult extends TimeUsed {
  readonly name: string;
  /** `black` or `white`, at the end of the game. */
  readonly colour: string;
}

/** Games 1 and 2 share an opening, as do 3 and 4, and so on. */
export interface GameResult extends Result, Record<Seat, SeatResult> {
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
interface MatchTotals extends Record<Seat, SeatTotals> {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly score: number;
  readonly elo: EloEstimate | null;
  readonly sprt?: SprtState;
}

function signed(elo: number): string {
  const size = Number.isFinite(elo) ? Math.abs(Math.round(elo)) : '∞';
  return `${Math.round(elo) < 0 ? '-' : '+'}${size}`;
}

function describeSprt({ elo0, elo1, llr, accepted }: SprtState): string {
  const verdicts = { H0: `H0 accepted (${signed(elo0)})`, H1: `H1 accepted (${signed(elo1)})` };
  const state = `LLR ${llr.toFixed(2)} of ±${SPRT_BOUND.toFixed(2)}`;
  return `SPRT ${elo0} against ${elo1} Elo: ${accepted ? verdicts[accepted] : 'undecided'}, ${state}`;
}

function newTotals(): SeatTotals {
  return { name: '', wins: 0, forfeits: 0, moves: 0, ms: 0, longestMs: 0 };
}

export class Standing implements Summary<GameResult> {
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

  brief(): string {
    const { a, b } = this.seats;
    const score = `+${a.wins} -${b.wins} =${this.games - a.wins - b.wins}`;
    return this.sprt ? `${score}  LLR ${this.sprt.llr.toFixed(2)}` : score;
  }

  describe(): string {
    const { games, wins, losses, draws, score, elo, sprt } = this.toJSON();
    if (!elo) return 'No game was finished.';
    const rows = SEATS.map((seat) => {
      const { name, forfeits, moves, ms, longestMs } = this.seats[seat];
      const times = [ms / Math.max(1, moves), longestMs].map((time) => `${time.toFixed(1)} ms`);
      return [seat.toUpperCase(), name, ...times, `${(ms / 1000).toFixed(1)} s`, `${forfeits}`];
    });
    return [
      formatTable([['', 'engine', 'a move', 'longest', 'in all', 'forfeits'], ...rows]),
      `Score of A: ${(score * 100).toFixed(1)}% of ${games} games (+${wins} -${losses} =${draws})`,
      `Elo of A over B: ${signed(elo.elo)} (95% interval ${signed(elo.low)} to ${signed(elo.high)})`,
      ...(sprt ? [describeSprt(sprt)] : []),
    ].join('\n');
  }

  toJSON(): MatchTotals {
    const { games, seats, sprt } = this;
    const [wins, losses] = [seats.a.wins, seats.b.wins];
    const draws = games - wins - losses;
    const elo = games > 0 ? estimateElo([...this.finished, ...this.begun.values()]) : null;
    return { games, wins, losses, draws, score: (wins + draws / 2) / games, elo, sprt, ...seats };
  }
}
