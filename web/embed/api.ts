// What `plybench/embed` promises. The build copies this file as the export's declarations, so it
// holds types alone and imports nothing. See docs/embed.md.

export type GameName = 'hex' | 'checkers' | 'gomoku' | 'rings' | 'tictactoe';

/** Each property follows the attribute of its name. The position or record is the text inside. */
export interface PlybenchElement extends HTMLElement {
  game: GameName | null;
  /** The address of a file, which takes the place of the text. */
  src: string | null;
  /** Which record of several, from 1. */
  record: number | string | null;
  /** Played from where the text ends. */
  moves: string | null;
  /** The position after so many moves of the main line, or `end`. */
  ply: number | string | null;
  /** How the game begins, where the text does not say: `11`, `7x9`, `3x3x3`. */
  size: number | string | null;
  /** Hex: the pie rule is in force. */
  swap: boolean;
  /** Five in a row: the stones in a row that win, and whether a longer row does not. */
  row: number | string | null;
  exact: boolean;
  flipped: boolean;
  /** Hex and five in a row: the stones show the numbers of their moves. */
  numbers: boolean;
  /** The attribute `no-coordinates`. */
  noCoordinates: boolean;
  /** Hex: the board lies flat, and is no diamond. */
  flat: boolean;
}

export type PlybenchDiagram = PlybenchElement;

export interface PlybenchGame extends PlybenchElement {
  /** Offers a button that analyses the position. */
  engine: boolean;
  /** Steps to this ply of the line on the board, or to the nearer of its ends. */
  goTo(ply: number): void;
}

export interface PlybenchProblem extends PlybenchElement {
  /** The moves of both sides from the problem's position, in place of the record's. */
  solution: string | null;
  /** The engine judges the moves that leave the solution, and defends against them. */
  engine: boolean;
  /** Puts the problem back to its start. */
  reset(): void;
}

/** The `detail` of each event. All of them bubble. */
export interface EventDetails {
  /** The board is shown. `warnings` are the guesses that reading its record took. */
  'plybench-ready': { readonly warnings: readonly string[] };
  'plybench-error': { readonly message: string };
  /** A game has gone to another position, which is given as text. */
  'plybench-step': {
    readonly ply: number;
    readonly move: string | null;
    readonly position: string;
    readonly comment: string;
  };
  /** A move in a problem has been judged. */
  'plybench-attempt': { readonly move: string; readonly correct: boolean };
  'plybench-solved': { readonly mistakes: number; readonly hints: number };
}

export type PlybenchEvents = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    'plybench-diagram': PlybenchDiagram;
    'plybench-game': PlybenchGame;
    'plybench-problem': PlybenchProblem;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges with the DOM's.
  interface GlobalEventHandlersEventMap extends PlybenchEvents {}
}
