// The contract between an engine in a match and its referee.
import type { Limits } from './analysis.js';
import type { Move } from './game.js';

export const RESIGN = 'resign';

export interface Opening<Position> {
  readonly start: Position;
  readonly moves: readonly Move[];
}

export interface GameSoFar<Position> extends Opening<Position> {
  readonly position: Position;
}

/**
 * An `InputError` from a contestant says that the match is set up wrongly, and ends it.
 * Any other error is a crash, which loses one game.
 */
export interface Contestant<Position> {
  /** Gets ready for a new game, off the clock. */
  prepare(start: Position, seed: number): Promise<void>;
  /** A canonical move or `RESIGN`; anything else loses. */
  move(game: GameSoFar<Position>): Promise<string>;
  /** Ends the engine, whatever it is doing. The next `prepare` starts it afresh. */
  close(): void;
}

/** Somebody else's engine while it runs, which speaks a line at a time. */
export interface EngineChannel {
  send(line: string): void;
  /** Skips lines until one fits `pattern`. Throws if the engine ends first. */
  expect(pattern: RegExp): Promise<string>;
  close(): void;
}

/** Somebody else's engine, which a game's protocol makes a `Contestant` of. */
export interface OutsideEngine {
  readonly name: string;
  /** Lines of its protocol, to be sent when it starts. */
  readonly setup: readonly string[];
  readonly limits: Limits;
  start(): EngineChannel;
}
