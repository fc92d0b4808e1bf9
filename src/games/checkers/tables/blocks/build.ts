// Builds the compressed tables, an ending at a time. Each is saved before the next is begun.
import { pieceCount, type Material } from '../material.js';
import { endingsUpTo, KINDS } from './layout.js';
import type { BlockReader } from './reader.js';
import { EndingSolver, type Work } from './solver.js';

export interface Shard {
  /** From 1. */
  readonly number: number;
  readonly count: number;
}

/**
 * The endings that a shard must have. Without a capture neither side's number of pieces changes, so
 * three against three, four against two and five against one need nothing of each other.
 */
export function endingsOfShard(
  pieces: number,
  { number, count }: Shard = { number: 1, count: 1 },
): Material[] {
  return endingsUpTo(pieces).filter((ending) => {
    const family = Math.floor(pieces / 2) - ending.otherMen - ending.otherKings;
    return pieceCount(ending) < pieces || family % count === number - 1;
  });
}

/** Leaves the ending's results in memory, for those that lead to it. False if it was stopped. */
export async function buildEnding(
  reader: BlockReader,
  work: Work,
  ending: Material,
): Promise<boolean> {
  if (!(await work.pace.resume())) return false;
  work.onProgress(ending, 0);
  const results = await reader.files.readAll(ending, 'results');
  const isSaved = results && (await reader.files.readAll(ending, 'moves'));
  if (isSaved && reader.installAll(ending, 'results', results)) return true;

  const solved = await new EndingSolver(work, ending).solve();
  if (!solved) return false;
  for (const kind of KINDS) await reader.files.write(ending, kind, solved[kind], solved.censuses);
  return reader.installAll(ending, 'results', solved.results);
}

/** Whether every ending has its files, whichever shard has built them. */
export async function isWholeSet({ files }: BlockReader, pieces: number): Promise<boolean> {
  for (const ending of endingsUpTo(pieces)) {
    for (const kind of KINDS) if (!(await files.readCensuses(ending, kind))) return false;
  }
  return true;
}
