import type { Contestant, Opening, OutsideEngine } from '../../game/contestant.js';
import type { LimitFlags } from '../options.js';

/** What `match` needs to know of a game. */
export interface MatchGame<Position> {
  /** The protocol of outside engines. */
  readonly protocol: string;
  /** The limits that the protocol can pass on. */
  readonly limits: readonly (keyof LimitFlags)[];
  /** A program and its options, for the example in `--help`. */
  readonly example: string;
  /** The standard openings from `start`, in an order that `seed` may shuffle. */
  openings(start: Position, seed: number): Opening<Position>[];
  /** The most games to play unless `--games` says otherwise. */
  readonly usualGames: number;
  contestantOf(engine: OutsideEngine): Contestant<Position>;
}
