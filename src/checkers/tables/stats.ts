// The counts and the longest endings of a slice.
import { formatFen } from '../fen.js';
import { DRAWN_ENTRY, NO_POSITION, type SliceMemory } from './core.js';
import { pieceCount, type Material } from './material.js';

/** It counts every placement with Black to move, whether or not a game can reach it. */
export interface Tally {
  readonly win: number;
  readonly loss: number;
  readonly draw: number;
  /** In plies; `null` if there is no win. */
  readonly longestWin: number | null;
}

export interface SliceStats extends Material, Tally {
  readonly pieces: number;
  readonly longestWinFen: string | null;
  readonly longestLoss: number | null;
  readonly longestLossFen: string | null;
}

export function statsOf(memory: SliceMemory, material: Material): SliceStats {
  const entries = memory.entriesOf(material);
  const histogram = memory.histogram(entries);

  /** Losses take an even number of plies, from 0, and wins an odd one, from 1. */
  function tally(shortest: number): { count: number; longest: number | null; fen: string | null } {
    let count = 0;
    let longest = null;
    for (let plies = shortest; plies + 1 < NO_POSITION; plies += 2) {
      count += histogram[plies + 1];
      if (histogram[plies + 1] > 0) longest = plies;
    }
    if (longest === null) return { count, longest, fen: null };
    const board = memory.boardAt(material, entries.indexOf(longest + 1));
    return { count, longest, fen: formatFen(board) };
  }

  const wins = tally(1);
  const losses = tally(0);
  return {
    pieces: pieceCount(material),
    ...material,
    win: wins.count,
    loss: losses.count,
    draw: histogram[DRAWN_ENTRY],
    longestWin: wins.longest,
    longestWinFen: wins.fen,
    longestLoss: losses.longest,
    longestLossFen: losses.fen,
  };
}

/** The sums of the slices, by their number of pieces. */
export function totalsOf(slices: readonly SliceStats[]): Record<number, Tally> {
  const totals: Record<number, Tally> = {};
  for (const { pieces, win, loss, draw, longestWin } of slices) {
    const total = totals[pieces] ?? { win: 0, loss: 0, draw: 0, longestWin: null };
    totals[pieces] = {
      win: total.win + win,
      loss: total.loss + loss,
      draw: total.draw + draw,
      longestWin: Math.max(total.longestWin ?? 0, longestWin ?? 0) || null,
    };
  }
  return totals;
}
