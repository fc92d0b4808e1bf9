// Entering a move square by square, given only the list of legal moves.
import { moveDetails } from '../../../src/games/checkers/rules/rules.js';
import type { Move } from '../../../src/game/game.js';

/** The squares chosen so far: the piece's own, then each that it has landed on. */
export type Hops = readonly number[];

export interface Choice {
  readonly hops: Hops;
  /** Set once the squares make a whole move. */
  readonly move?: Move;
}

function pathOf(move: Move): Hops {
  return moveDetails(move).path;
}

function continuing(moves: readonly Move[], hops: Hops): Move[] {
  return moves.filter((move) => hops.every((square, hop) => pathOf(move)[hop] === square));
}

/** The squares that may be chosen next: at first, those of the pieces that can move. */
export function nextSquares(moves: readonly Move[], hops: Hops): number[] {
  return [...new Set(continuing(moves, hops).map((move) => pathOf(move)[hops.length]))];
}

/** Besides the next hop, a move's last square will do where only one move ends there. */
export function chooseSquare(moves: readonly Move[], hops: Hops, square: number): Choice {
  const further = [...hops, square];
  const candidates = continuing(moves, further);
  const whole = candidates.find((move) => pathOf(move).length === further.length);
  if (whole) return { hops: [], move: whole };
  if (candidates.length > 0) return { hops: further };
  // A king's round trip ends where it began, but a second click there only puts it down.
  if (hops.length === 1 && square === hops[0]) return { hops: [] };

  const endingHere = continuing(moves, hops).filter((move) => pathOf(move).at(-1) === square);
  if (endingHere.length === 1) return { hops: [], move: endingHere[0] };
  return { hops: nextSquares(moves, []).includes(square) ? [square] : [] };
}
