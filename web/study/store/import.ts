// From files, or a backup, into a collection.
import { messageOf, ResourceError } from '../../../src/base/errors.js';
import { MAX_IMPORT_REMARKS } from '../../../src/base/limits.js';
import { readRecord } from '../../../src/records/reader.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import type { Piece } from '../../analysis/pieces.js';
import { recordsIn } from '../../analysis/read-pieces.js';
import { CollectionWriter } from './collection-writer.js';
import type { ImportReport, Remark, StoredGame } from './schemas.js';

/** Among several files, one that cannot be used counts as a bad record. */
export async function importFiles<Position>(
  studied: StudiedGame<Position>,
  collection: string,
  files: readonly { name: string; pieces: AsyncIterable<Piece> }[],
  signal: AbortSignal,
): Promise<void> {
  const writer = new CollectionWriter(studied, collection);
  let report: ImportReport = { added: 0, duplicates: 0, bad: 0, remarks: [], progress: 0 };
  const remark = (made: Remark): void => {
    if (made.bad) report.bad++;
    if (report.remarks.length < MAX_IMPORT_REMARKS) report.remarks.push(made);
  };
  const flush = async (progress: number): Promise<void> => {
    report = (await writer.flush({ ...report, progress }))!;
  };
  await flush(0);

  for (const [done, { name, pieces }] of files.entries()) {
    const whole = { file: name, index: 0, line: 0 };
    let guess: string | null = null;
    try {
      for await (const [result, { progress, warning }] of recordsIn(studied.formats, pieces)) {
        const place = { ...whole, index: result.index, line: result.line };
        if (result.ok) {
          writer.add(result.record);
          for (const text of result.warnings) remark({ ...place, text, bad: false });
        } else remark({ ...place, text: result.error, bad: true });
        guess = warning;
        if (writer.isFull || signal.aborted) await flush((done + progress) / files.length);
        if (signal.aborted) return;
      }
    } catch (error) {
      if (files.length === 1 || error instanceof ResourceError) throw error;
      remark({ ...whole, text: messageOf(error), bad: true });
    }
    if (guess) remark({ ...whole, text: guess, bad: false });
  }
  await flush(1);
}

/**
 * The games of a backup keep their ids, to which their edits and marks are tied. Resolves with what
 * is wrong with each that had to be left out.
 */
export async function importStored<Position>(
  studied: StudiedGame<Position>,
  collection: string,
  games: readonly StoredGame[],
): Promise<string[]> {
  const writer = new CollectionWriter(studied, collection);
  const faults = [];
  for (const [index, { id, text }] of games.entries()) {
    try {
      writer.add(readRecord(studied.formats, text), id);
    } catch (error) {
      faults.push(`game ${index + 1}: ${messageOf(error)}`);
    }
    if (writer.isFull) await writer.flush();
  }
  await writer.flush();
  return faults;
}
