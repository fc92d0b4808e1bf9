import type { Opening, Player } from '../../runs/match/referee.js';
import type { LimitFlags } from '../options.js';
import type { Entrant } from './entrant.js';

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
  outsidePlayer(command: readonly string[], entrant: Entrant): Player<Position>;
}
