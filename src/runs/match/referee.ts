// The referee of one game between two engines. It trusts neither: our rules judge every move.
import { InputError, messageOf, quote } from '../../base/errors.js';
import { RESIGN, type Contestant, type Opening } from '../../game/contestant.js';
import { opponentOf, type Game, type Move, type Outcome, type Side } from '../../game/game.js';

/** The two engines of a match. Scores are A's. */
export type Seat = 'a' | 'b';
export const SEATS: readonly Seat[] = ['a', 'b'];

export interface Pairing<Position> {
  readonly opening: Opening<Position>;
  /** A's side at the start. */
  readonly sideOfA: Side;
  readonly seed: number;
  /** A player who takes longer over one move, or to get ready, has hung. */
  readonly moveTimeoutMs: Readonly<Record<Seat, number>>;
  readonly startTimeoutMs: number;
}

/** Wall time from asking for a move to receiving it, which is the same measure for any engine. */
export interface TimeUsed {
  moves: number;
  ms: number;
  longestMs: number;
}

export interface PlayedGame {
  /** From the start, the opening included. */
  readonly moves: readonly Move[];
  /** A's side at the end: a swap of sides changes it. */
  readonly sideOfA: Side;
  readonly outcome: Outcome;
  /** What the loser did, if the game was forfeited. */
  readonly fault?: string;
  readonly time: Readonly<Record<Seat, TimeUsed>>;
}

class Forfeit extends Error {
  constructor(
    readonly seat: Seat,
    readonly reason: 'crash' | 'hang' | 'illegal move',
    detail: string,
  ) {
    super(detail);
  }
}

async function awaitAnswer<Answer>(seat: Seat, ms: number, ask: Promise<Answer>): Promise<Answer> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hang = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Forfeit(seat, 'hang', `no answer in ${ms} ms`)), ms);
  });
  try {
    return await Promise.race([ask, hang]);
  } catch (error) {
    if (error instanceof InputError || error instanceof Forfeit) throw error;
    throw new Forfeit(seat, 'crash', messageOf(error));
  } finally {
    clearTimeout(timer);
  }
}

export async function playGame<Position>(
  game: Game<Position>,
  players: Readonly<Record<Seat, Contestant<Position>>>,
  pairing: Pairing<Position>,
): Promise<PlayedGame> {
  const { start } = pairing.opening;
  const moves = [...pairing.opening.moves];
  const time = { a: { moves: 0, ms: 0, longestMs: 0 }, b: { moves: 0, ms: 0, longestMs: 0 } };
  let position = moves.reduce((reached, move) => game.play(reached, move), start);
  let { sideOfA } = pairing;

  function lostBy(seat: Seat, reason: string, fault?: string): PlayedGame {
    const winner = seat === 'a' ? opponentOf(sideOfA) : sideOfA;
    return { moves, sideOfA, outcome: { winner, reason }, fault, time };
  }

  async function timedMove(seat: Seat): Promise<string> {
    const askedAt = performance.now();
    try {
      const asked = players[seat].move({ start, moves: [...moves], position });
      return await awaitAnswer(seat, pairing.moveTimeoutMs[seat], asked);
    } finally {
      const ms = performance.now() - askedAt;
      time[seat].moves++;
      time[seat].ms += ms;
      time[seat].longestMs = Math.max(time[seat].longestMs, ms);
    }
  }

  try {
    for (const seat of SEATS) {
      await awaitAnswer(seat, pairing.startTimeoutMs, players[seat].prepare(start, pairing.seed));
    }
    for (;;) {
      const outcome = game.outcome(position);
      if (outcome) return { moves, sideOfA, outcome, time };
      const side = game.toMove(position);
      const seat = side === sideOfA ? 'a' : 'b';
      const move = await timedMove(seat);
      if (move === RESIGN) return lostBy(seat, 'resignation');
      if (!game.legalMoves(position).includes(move)) {
        throw new Forfeit(seat, 'illegal move', `played ${quote(move)}`);
      }
      moves.push(move);
      position = game.play(position, move);
      // Players always take turns, so if the same colour is to move, they have exchanged colours.
      if (game.toMove(position) === side) sideOfA = opponentOf(sideOfA);
    }
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    players[error.seat].close();
    return lostBy(error.seat, error.reason, error.message);
  }
}
