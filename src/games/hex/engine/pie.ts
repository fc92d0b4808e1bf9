// The pie rule: whether to swap, and which first move leaves the opponent no good choice.
import { hex, swapMove } from '../rules/game.js';
import type { HexPosition } from '../rules/position.js';
import { contrary, PROVEN_LOSS, PROVEN_WIN, type Candidate, type Findings } from './lines.js';

export function maySwap(position: HexPosition): boolean {
  return swapMove(position) !== null;
}

/** Between edges one cell apart the first stone ends the game, before anyone can swap. */
export function mayBeSwapped(position: HexPosition): boolean {
  const span = position.toMove === 'first' ? position.rows : position.columns;
  return position.swap && !maySwap(position) && span > 1;
}

/** Adds the swap, which gives the opponent this very position, to the moves of the board. */
export function withSwap({ candidates, proven }: Findings, position: HexPosition): Findings {
  const move = swapMove(position)!;
  const [best, ...others] = candidates;
  const swap: Candidate = {
    move,
    winRate: 1 - best.winRate,
    visits: best.visits,
    proven: contrary(proven),
    pv: () => [move],
  };
  return {
    candidates: swap.winRate > best.winRate ? [swap, best, ...others] : [best, swap, ...others],
    proven: proven && PROVEN_WIN,
  };
}

/** What a move is worth to its player, once the opponent has taken the better side if they may. */
export function afterAnySwap(candidate: Candidate, position: HexPosition): Candidate {
  if (!mayBeSwapped(position)) return candidate;
  const { move, winRate, proven } = candidate;
  const pv = (): string[] => [move, swapMove(hex.play(position, move))!];
  const swapped = winRate > 0.5 ? { winRate: 1 - winRate, pv } : {};
  return { ...candidate, ...swapped, proven: proven && PROVEN_LOSS };
}
