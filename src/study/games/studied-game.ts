// What collections, the explorer and practice need to know of a game, beyond its rules.
import type { Limits } from '../../game/analysis.js';
import type { Engine } from '../../game/engine.js';
import type { Game, Move } from '../../game/game.js';
import type { RecordFormats } from '../../records/record.js';
import type { EngineClient, RunOptions } from '../../worker/client.js';

/** The pieces on the board, in a game where they come off it. */
export interface MaterialRules<Position> {
  /** A number below 65,536. It is stored, so it never changes its meaning. */
  codeOf(position: Position): number;
  /** In words that `parse` reads back. */
  describe(position: Position): string;
  /** Which codes a person's words ask for. It throws an `InputError` that names the cause. */
  parse(text: string): (code: number) => boolean;
}

export interface StudiedGame<Position = unknown, Tasks = Engine<Position>> {
  readonly game: Game<Position>;
  readonly formats: RecordFormats<Position>;
  /**
   * A whole number below 2 ** 53, the same for all positions that are one task for the side to
   * move, however they were reached, turned or mirrored. It is stored, so it never changes.
   */
  keyOf(position: Position): number;
  /** Whether a position is no usual start of a game. */
  isSetUp(position: Position): boolean;
  /** Every game has a winner, so no problem asks to hold a draw. */
  readonly drawless?: boolean;
  /** Whether a record's move only gives the game up, and is no move of the board. */
  concedes?(move: Move): boolean;
  readonly material?: MaterialRules<Position>;
  /** The one move that is proved to win, where no other does. */
  soleWin(
    engine: EngineClient<Tasks>,
    position: Position,
    options: Limits & RunOptions<unknown>,
  ): Promise<Move | null>;
}
