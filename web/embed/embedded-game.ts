// What a game gives the embeds, in two parts: `diagram.ts` and `embed.ts` in `web/games/<id>/`.
import type { TemplateResult } from 'lit';
import type { Game, Setup, Side } from '../../src/game/game.js';
import type { GameRecord, RecordFormats, RecordReader } from '../../src/records/record.js';
import type { Scene } from '../analysis/view.js';

export interface Look {
  readonly flipped: boolean;
  readonly coordinates: boolean;
  readonly numbers: boolean;
  readonly flat: boolean;
}

/** A diagram loads this alone, so it imports no more of the game than it takes to read and draw. */
export interface Diagram<Position = unknown> {
  readonly rules: Pick<Game<Position>, 'start' | 'parseMove' | 'play'>;
  /** A reader for the text; or, if it is plain enough to need none, its one record. */
  open(text: string, setup: Setup): Promise<RecordReader<Position> | GameRecord<Position>>;
  draw(scene: Scene<Position>, look: Look): TemplateResult;
  /** The position in words, for a screen reader. */
  describe(position: Position): string;
}

/** What a game to step through and a problem need as well. */
export interface EmbeddedGame<Position = unknown> {
  readonly game: Game<Position>;
  readonly formats?: RecordFormats<Position>;
  /** As in a `GameView`. */
  readonly numbersPairs?: boolean;
  readonly nearSide?: Side;
  /** Whether a position is no usual start of a game. */
  isSetUp(position: Position): boolean;
  /** It sends `play-move`. `playable` says that the scene may come to have legal moves. */
  board(scene: Scene<Position>, look: Look, playable: boolean): TemplateResult;
}
