// What a game gives the analysis page. Only `game`, `engines`, `rules` and a board are needed.
import type { TemplateResult } from 'lit';
import { InputError } from '../../src/base/errors.js';
import type { Analysis } from '../../src/game/analysis.js';
import type { OpeningBook } from '../../src/game/book.js';
import type { EngineKind } from '../../src/game/engine.js';
import type { Game, Move, Setup, Side } from '../../src/game/game.js';
import type { GameRecord, MoveNode, RecordFormats } from '../../src/records/record.js';
import type { SetUp } from './state/contents.js';
import { pairing } from './values.js';

/** All that a board draws. A board knows no rules: it offers the moves that it is given. */
export interface Scene<Position> {
  readonly position: Position;
  /** The nodes that lead to `position`, from the root. The last holds the latest move. */
  readonly line: readonly MoveNode<Position>[];
  /** How many nodes at the end of `line` are only a preview of an engine's line. */
  readonly previewed: number;
  /** Empty while the person may not move. */
  readonly legalMoves: readonly Move[];
  /** The engine's view of `position`, if it is to be shown. */
  readonly analysis: Analysis | null;
  /** A hint for this move, or what would have been better than the last. */
  readonly advice: { readonly move: Move; readonly kind: 'hint' | 'better' } | null;
  readonly flipped: boolean;
  /** A click edits a cell, and `position` need not be legal. */
  readonly editing: boolean;
}

export const BLACK_PIECE = '#26282c';
export const WHITE_PIECE = '#fcfbf7';

export interface SideLook {
  readonly name: string;
  readonly colour: string;
}

/** A tab beside the board. Its `id` opens it from a link, as `tab=<id>`. */
export interface Panel {
  readonly id: string;
  readonly title: string;
  /** Imports the elements that `render` uses, when the tab is first shown. */
  readonly load?: () => Promise<unknown>;
  render(): TemplateResult;
}

/** A game's own parts of one open page. */
export interface Parts<Position> {
  /** A `BoardElement`, given the scene. */
  board(scene: Scene<Position>): TemplateResult;
  /** Switches and a legend, under the board. */
  overlays?(): TemplateResult;
  /** The fields of "Board settings". */
  settings?(): TemplateResult;
  /** Default: the game's names for its sides, in black and white. */
  players?(): Readonly<Record<Side, SideLook>>;
  readonly panels?: readonly Panel[];
  /** Improves the search's analysis of the current position with what else is known. */
  refine?(analysis: Analysis | null): Analysis | null;
  /** Called with the address of a link that opened the page, for fields of the game's own. */
  followLink?(query: URLSearchParams): void;
}

export interface EditorTool<Position> {
  /** It follows the side's name, if there is a side: `king`, or `Erase`. */
  readonly label: string;
  readonly side?: Side;
  /** The position after a click on a cell, by the number that the board gives it. */
  apply(position: Position, cell: number): Position;
}

export interface PositionEditor<Position> {
  /** A saved set-up names a tool by its place here, so a new one goes last. */
  readonly tools: readonly EditorTool<Position>[];
  clear(position: Position): Position;
  withTurn(position: Position, side: Side): Position;
  /** Why a position that the rules allow is still no start for a game. */
  faultOf?(position: Position): string | null;
}

/** An opening book, fetched when it is first wanted. */
export interface BookSource<Position> {
  /** A signal: `null` until `load` has ended. */
  readonly current: OpeningBook<Position> | null;
  /** `null` if that failed, which the person has been told. */
  load(): Promise<OpeningBook<Position> | null>;
}

export interface GameView<Position> {
  readonly game: Game<Position>;
  /** The first is the default. */
  readonly engines: readonly EngineKind[];
  /** The rules in a sentence or two, for a newcomer. */
  readonly rules: string;
  /** Without them, the page opens and exports positions only. */
  readonly formats?: RecordFormats<Position>;
  readonly editor?: PositionEditor<Position>;
  readonly book?: BookSource<Position>;
  /** Whether a move and its reply share a number, as in checkers. */
  readonly numbersPairs?: boolean;
  /** Ask the engine for a line on every move, for a board that labels them all. */
  readonly valuesEveryMove?: boolean;
  /** Whether the engine's lines tell win, draw and loss apart. */
  readonly givesChances?: boolean;
  /** The side at the foot of an unflipped board, if the sides face each other. */
  readonly nearSide?: Side;
  /** The controls of "New game", named as in a link: the fields of a `Setup`, and `moves`. */
  newGameFields?(current: Position): TemplateResult;
  /** The set-up that may give this start, which makes a shorter link than the position's text. */
  setupOf?(start: Position): Setup;
  /** A few words under the board, such as the opening's name. */
  remarkOn?(line: readonly MoveNode<Position>[]): string | null;
  /** The moves and tags that a new game keeps of this one, where an event fixes the opening. */
  openingOf?(record: GameRecord<Position>): GameRecord<Position>;
}

/** A position with nothing on it, for a picture. */
export function stillScene<Position>(position: Position): Scene<Position> {
  return {
    position,
    line: [],
    previewed: 0,
    legalMoves: [],
    analysis: null,
    advice: null,
    flipped: false,
    editing: false,
  };
}

/** The players or the event; empty for a game with no header. */
export function titleOf<Position>(view: GameView<Position>, record: GameRecord<Position>): string {
  const summary = view.formats?.summarise(record);
  return summary ? pairing(summary) || summary.event : '';
}

export function applyEdits<Position>(
  { editor }: GameView<Position>,
  { from, edits }: SetUp<Position>,
): Position {
  if (!editor) throw new InputError('this game has no editor');
  return edits.reduce((position, edit) => {
    if ('turn' in edit) return editor.withTurn(position, edit.turn);
    if ('clear' in edit) return editor.clear(position);
    return editor.tools[edit.tool].apply(position, edit.cell);
  }, from);
}
