import type { Option } from 'commander';
import type { OpeningBook } from '../game/book.js';
import type { Game, Setup } from '../game/game.js';
import type { RecordFormats } from '../records/record.js';

/** What the commands common to all games need to know of one. */
export interface CliGame<Position = unknown> {
  readonly game: Game<Position>;
  /** Missing for a game that has no record files. */
  readonly formats?: RecordFormats<Position>;
  /** The options that make up its `Setup`: `--size`, `--fen`, `--swap`. */
  setupOptions(): Option[];
  /** Why a record that begins at `start` cannot be what those options ask for, if it cannot. */
  setupConflict?(start: Position, setup: Setup): string | null;
  /** Its own options of a search: `--tables`, `--no-knowledge`. */
  searchOptions?(): Option[];
  /** Its opening book: the one in `file`, or else the shipped one. */
  openBook?(file?: string): Promise<OpeningBook<Position>>;
  /** The file of its engine's network, which a job's results name by a digest. */
  readonly weights?: URL;
  /** Arguments that name a position, for the examples in `--help`. */
  readonly example: string;
}
