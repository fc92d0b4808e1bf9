// The counts and the longest endings of a slice.
import { ResourceError } from '../../../base/errors.js';
import { formatFen } from '../rules/fen.js';
import { UNREADABLE, type BlockFiles } from './blocks/files.js';
import { endingOf, isEnding } from './blocks/layout.js';
import { DRAWN_ENTRY, NO_POSITION, type Pace, type SliceMemory } from './core.js';
import { EXACT_PIECES, materialsUpTo, pieceCount, type Material } from './material.js';
import type { Tables } from './tables.js';

/** It counts every placement with Black to move, whether or not a game can reach it. */
export interface ResultCounts {
  readonly win: number;
  readonly loss: number;
  readonly draw: number;
  /** In plies; `null` if there is no win, or the tables have no distances. */
  readonly longestWin: number | null;
}

export interface SliceStats extends Material, ResultCounts {
  readonly pieces: number;
  readonly longestWinFen: string | null;
  readonly longestLoss: number | null;
  readonly longestLossFen: string | null;
  /** Without distances: the most king moves that a win needs before a capture or a man's move. */
  readonly kingMoves?: number;
  readonly slowestWinFen?: string | null;
}

/** Entries to count between two chances to stop. */
const BLOCK = 2 ** 20;

/** `null` if it was stopped. */
async function statsOf(
  memory: SliceMemory,
  material: Material,
  pace: Pace,
): Promise<SliceStats | null> {
  const entries = memory.entriesOf(material);
  const counts = new Uint32Array(NO_POSITION + 1);
  /** For each value, the start of a block in which it occurs. */
  const seenFrom = new Uint32Array(NO_POSITION + 1);
  for (let start = 0; start < entries.length; start += BLOCK) {
    if (!(await pace.resume())) return null;
    memory.histogram(entries.subarray(start, start + BLOCK)).forEach((count, entry) => {
      counts[entry] += count;
      if (count > 0) seenFrom[entry] = start;
    });
  }

  /** Losses take an even number of plies, from 0, and wins an odd one, from 1. */
  function tally(shortest: number): { count: number; longest: number | null; fen: string | null } {
    let count = 0;
    let highest = 0;
    for (let entry = shortest + 1; entry < NO_POSITION; entry += 2) {
      count += counts[entry];
      if (counts[entry] > 0) highest = entry;
    }
    if (count === 0) return { count, longest: null, fen: null };
    const board = memory.boardAt(material, entries.indexOf(highest, seenFrom[highest]));
    return { count, longest: highest - 1, fen: formatFen(board) };
  }

  const wins = tally(1);
  const losses = tally(0);
  return {
    pieces: pieceCount(material),
    ...material,
    win: wins.count,
    loss: losses.count,
    draw: counts[DRAWN_ENTRY],
    longestWin: wins.longest,
    longestWinFen: wins.fen,
    longestLoss: losses.longest,
    longestLossFen: losses.fen,
  };
}

/** A compressed slice was counted when it was built. */
async function storedStatsOf(files: BlockFiles, material: Material): Promise<SliceStats> {
  const censuses = await files.readCensuses(endingOf(material));
  if (!censuses) throw new ResourceError(UNREADABLE);
  const lengths = {
    longestWin: null,
    longestWinFen: null,
    longestLoss: null,
    longestLossFen: null,
  };
  return {
    pieces: pieceCount(material),
    ...material,
    ...censuses[isEnding(material) ? 0 : 1],
    ...lengths,
  };
}

export class SliceCounter {
  /** In the order of `materialsUpTo`, so that a stopped count carries on. */
  private counted: SliceStats[] = [];

  constructor(private readonly tables: Tables) {}

  /** The slices of up to `pieces`, or the first of them if it was stopped. */
  async count(pieces: number, pace: Pace): Promise<SliceStats[]> {
    if (this.counted.length === 0 && pieces > EXACT_PIECES) {
      this.counted = (await this.tables.blockReader().files.readSummary()) ?? [];
    }
    const materials = materialsUpTo(pieces);
    for (const material of materials.slice(this.counted.length)) {
      const stats = await this.statsOf(material, pace);
      if (!stats) break;
      this.counted.push(stats);
    }
    return this.counted.slice(0, materials.length);
  }

  /** Saves the counts of the exact slices beside the compressed tables. False if it was stopped. */
  async saveSummary(pace: Pace): Promise<boolean> {
    const slices = await this.count(EXACT_PIECES, pace);
    if (slices.length < materialsUpTo(EXACT_PIECES).length) return false;
    await this.tables.blockReader().files.writeSummary(slices);
    return true;
  }

  private async statsOf(material: Material, pace: Pace): Promise<SliceStats | null> {
    const { tables } = this;
    if (pieceCount(material) > EXACT_PIECES)
      return storedStatsOf(tables.blockReader().files, material);
    return (await tables.obtain(material, pace)) ? statsOf(tables.memory, material, pace) : null;
  }
}

/** The sums of the slices, by their number of pieces. */
export function totalsOf(slices: readonly SliceStats[]): Record<number, ResultCounts> {
  const totals: Record<number, ResultCounts> = {};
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
