// Plays the games of a match, one after another, on one pair of engines.
import { MAX_TIMEOUT_MS } from '../../base/limits.js';
import type { Contestant, Opening } from '../../game/contestant.js';
import { describeOutcome, opponentOf, type Game } from '../../game/game.js';
import { scoreOf } from '../../records/draft.js';
import type { RecordFormats } from '../../records/record.js';
import { endOfLine, recordOf, updateAt } from '../../records/tree.js';
import type { JobWorker } from '../job.js';
import type { GameResult, SeatResult } from '../result-schema.js';
import type { Entrant } from './entrant.js';
import { LANDMARK_PLIES } from './pairs.js';
import { playGame, type PlayedGame, type Seat } from './referee.js';

/** A timeout is there to catch a hang, so it is generous: the time really used is reported. */
const TIMEOUT_FACTOR = 10;
const TIMEOUT_GRACE_MS = 10_000;
const UNTIMED_TIMEOUT_MS = 120_000;
const START_TIMEOUT_MS = 30_000;

export interface MatchPlan<Position> {
  readonly game: Game<Position>;
  readonly formats?: RecordFormats<Position>;
  readonly entrants: Readonly<Record<Seat, Entrant>>;
  readonly openings: readonly Opening<Position>[];
  readonly timeoutMs?: number;
  /** Each worker has engines of its own. */
  readonly contestantOf: (entrant: Entrant) => Contestant<Position>;
}

function usualTimeoutMs({ search: { timeMs } }: Entrant): number {
  if (timeMs === undefined) return UNTIMED_TIMEOUT_MS;
  return Math.min(MAX_TIMEOUT_MS, timeMs * TIMEOUT_FACTOR + TIMEOUT_GRACE_MS);
}

function toTenths(ms: number): number {
  return Math.round(ms * 10) / 10;
}

export class MatchWorker<Position> implements JobWorker<{ index: number }, GameResult> {
  private readonly players: Record<Seat, Contestant<Position>>;

  constructor(private readonly plan: MatchPlan<Position>) {
    const { entrants, contestantOf } = plan;
    this.players = { a: contestantOf(entrants.a), b: contestantOf(entrants.b) };
  }

  async run({ index }: { index: number }): Promise<GameResult> {
    const { game, entrants, openings, timeoutMs } = this.plan;
    const pair = Math.floor((index - 1) / 2);
    const opening = openings[pair % openings.length];
    const played = await playGame(game, this.players, {
      opening,
      sideOfA: index % 2 === 1 ? 'first' : 'second',
      seed: pair,
      moveTimeoutMs: {
        a: timeoutMs ?? usualTimeoutMs(entrants.a),
        b: timeoutMs ?? usualTimeoutMs(entrants.b),
      },
      startTimeoutMs: Math.max(timeoutMs ?? 0, START_TIMEOUT_MS),
    });
    const { outcome, sideOfA, fault, moves } = played;
    const winner = outcome.winner && (outcome.winner === sideOfA ? 'a' : 'b');
    const landmark = moves
      .slice(0, opening.moves.length + LANDMARK_PLIES)
      .reduce((position, move) => game.play(position, move), opening.start);
    return {
      index,
      ok: true,
      score: winner === null ? 0.5 : Number(winner === 'a'),
      winner,
      reason: outcome.reason,
      fault,
      a: this.seatResult('a', played),
      b: this.seatResult('b', played),
      start: game.formatPosition(opening.start),
      opening: opening.moves,
      moves,
      landmark: game.formatPosition(landmark),
      record: this.writeRecord(index, opening.start, played),
    };
  }

  close(): void {
    this.players.a.close();
    this.players.b.close();
  }

  private seatResult(seat: Seat, { sideOfA, time }: PlayedGame): SeatResult {
    const side = seat === 'a' ? sideOfA : opponentOf(sideOfA);
    return {
      name: this.plan.entrants[seat].name,
      colour: this.plan.game.sides[side].toLowerCase(),
      moves: time[seat].moves,
      ms: toTenths(time[seat].ms),
      longestMs: toTenths(time[seat].longestMs),
    };
  }

  private writeRecord(index: number, start: Position, played: PlayedGame): string | undefined {
    const { game, formats, entrants } = this.plan;
    if (!formats) return undefined;
    const { moves, outcome, sideOfA, fault } = played;
    const tags = formats.makeTags({
      [sideOfA]: entrants.a.name,
      [opponentOf(sideOfA)]: entrants.b.name,
      event: `Engine match, game ${index}`,
      result: scoreOf(outcome),
    });
    const { root } = recordOf(game, start, moves);
    const comment = `${describeOutcome(game, outcome)}${fault ? `: ${fault}` : ''}`;
    const closed = updateAt(root, endOfLine(root), (last) => ({ ...last, comment }));
    return formats.writers[0].write({ tags, root: closed });
  }
}
