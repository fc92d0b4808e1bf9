// The contract of a game's rules. Everything in this folder is written once against it.
import { InputError, messageOf } from '../base/errors.js';

/** `first` is the side that moves first from the usual start: Black, Bilbo or X. */
export type Side = 'first' | 'second';

/** A move in its game's canonical notation: `c3`, `swap-pieces`, `2x9x18`, `21`. */
export type Move = string;

export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Side | null;
  /** For people: `connection`, `no move`, `repetition`, `resignation`. */
  readonly reason: string;
}

/** How a game begins, as a person gives it. A game reads the fields that it knows. */
export interface Setup {
  /** `11` or `7x9` in Hex, `3x3x3` in tic-tac-toe. */
  readonly size?: string;
  readonly fen?: string;
  /** Hex: the pie rule is in force. */
  readonly swap?: boolean;
  /** Five in a row: the stones in a row that win, and whether a longer row does not. */
  readonly row?: number;
  readonly exact?: boolean;
}

export type Phase = 'opening' | 'middlegame' | 'endgame';

/** How a game is played and spoken of, beyond its rules. A review and its report go by it. */
export interface Customs<Position> {
  phase(position: Position): Phase;
  /** The name of the opening that a line of play begins with. */
  opening(start: Position, moves: readonly Move[]): string | null;
  /** How many of a line's first moves were drawn by lot. `header` is the text of its tags. */
  ballotPlies?(start: Position, moves: readonly Move[], header: string): number;
  /** Whether a move is the pie rule's, which hands the opponent the very position it is made in. */
  isSwap?(move: Move): boolean;
}

/**
 * A game's rules. A `Position` is immutable plain data, so it can cross to a worker.
 * Methods that take text throw an `InputError` that names the cause; the others trust their input.
 */
export interface Game<Position = unknown> {
  /** The name in commands and routes. */
  readonly id: string;
  readonly title: string;
  /** What people call each side. */
  readonly sides: Readonly<Record<Side, string>>;
  readonly customs?: Customs<Position>;

  start(setup?: Setup): Position;
  toMove(position: Position): Side;
  /** The moves of the board. Draw rules do not empty the list, since records go on past them. */
  legalMoves(position: Position): Move[];
  /** The position after a move from `legalMoves` or `parseMove`. */
  play(position: Position, move: Move): Position;
  /** `null` while the game goes on. */
  outcome(position: Position): Outcome | null;

  /** The canonical form of a move as a person types it, if it is legal here. */
  parseMove(position: Position, text: string): Move;
  /** Refuses a value that is no position of this game, before it can reach a core. */
  checkPosition(position: Position): void;
  parsePosition(text: string): Position;
  /** One line of text that `parsePosition` reads back. */
  formatPosition(position: Position): string;
  /** The board for a terminal, without a blank line. */
  draw(position: Position): string;
}

export function opponentOf(side: Side): Side {
  return side === 'first' ? 'second' : 'first';
}

export function splitMoves(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

/** Plays moves as a person typed them. An error says which move is at fault. */
export function playMoves<Position>(
  game: Game<Position>,
  start: Position,
  moves: string | readonly string[],
): Position {
  const texts = typeof moves === 'string' ? splitMoves(moves) : moves;
  return texts.reduce((position, text, index) => {
    try {
      return game.play(position, game.parseMove(position, text));
    } catch (error) {
      throw new InputError(`move ${index + 1}: ${messageOf(error)}`);
    }
  }, start);
}

/** `Black wins (connection)` or `Draw (repetition)`. */
export function describeOutcome(game: Pick<Game, 'sides'>, { winner, reason }: Outcome): string {
  return `${winner ? `${game.sides[winner]} wins` : 'Draw'} (${reason})`;
}
