// The solver's findings in words, for the terminal and the page.
import { opponentOf, type Move, type Side } from '../../../game/game.js';
import { checkers } from '../rules/game.js';
import type { Bounds } from './tasks.js';

export const RULES =
  'A third repetition is a draw, and so is endless play. The 40-move rule is not applied: ' +
  'it cannot spoil a draw, but it may cut a long win short.';

/** `White wins with 27-32`, `Black has at least a draw`; `null` if nothing is proved. */
export function describeBounds(
  toMove: Side,
  { atLeast, atMost, bestMove }: Bounds & { readonly bestMove: Move | null },
): string | null {
  const [mover, other] = [checkers.sides[toMove], checkers.sides[opponentOf(toMove)]];
  const how = bestMove ? ` with ${bestMove}` : '';
  if (atLeast === 'win') return `${mover} wins${how}`;
  if (atMost === 'loss') return `${other} wins`;
  if (atLeast === atMost) return `A draw: ${mover} holds it${how}`;
  if (atLeast === 'draw') return `${mover} has at least a draw${how}`;
  return atMost === 'draw' ? `${other} has at least a draw` : null;
}
