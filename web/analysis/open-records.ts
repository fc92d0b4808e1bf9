// A text or a file of records: one game goes on the board, and several go into a collection.
import { InputError } from '../../src/base/errors.js';
import { MAX_PAGE_INPUT_BYTES } from '../../src/base/limits.js';
import type { ReadResult, RecordFormats } from '../../src/records/record.js';
import { recordOf } from '../../src/records/tree.js';
import { notify } from '../ui/notices.js';
import { piecesOf } from './pieces.js';
import { recordsIn } from './read-pieces.js';
import type { Workbench } from './state/workbench.js';

async function openPosition<Position>(
  { game, desk }: Workbench<Position>,
  input: File | string,
): Promise<void> {
  if (typeof input !== 'string' && input.size > MAX_PAGE_INPUT_BYTES) {
    throw new InputError(`it is larger than ${MAX_PAGE_INPUT_BYTES / 2 ** 20} MB`);
  }
  let text = '';
  for await (const piece of piecesOf(input)) text += piece.text;
  if (text.trim() === '') throw new InputError('it is empty');
  desk.open(recordOf(game, game.parsePosition(text.trim())));
}

/** The input's record, with any guess at its encoding; `null` as soon as there is a second. */
async function onlyRecord<Position>(
  formats: RecordFormats<Position>,
  input: File | string,
): Promise<ReadResult<Position> | null> {
  let only: ReadResult<Position> | null = null;
  for await (const [result, { warning }] of recordsIn(formats, piecesOf(input))) {
    if (only) return null;
    if (result.ok && warning) result.warnings.push(warning);
    only = result;
  }
  return only;
}

/** Throws an `InputError` if nothing can be opened. The game on the board then stays. */
export async function openRecords<Position>(
  workbench: Workbench<Position>,
  input: File | string,
): Promise<void> {
  const { formats } = workbench.view;
  if (!formats) return openPosition(workbench, input);
  const only = await onlyRecord(formats, input);
  if (!only) {
    const study = await (await import('../study/state/study.js')).studyOf(workbench);
    return study.importAndOpen(input);
  }
  if (!only.ok) throw new InputError(only.error);
  workbench.desk.open(only.record, { save: 'now' });
  if (only.warnings.length > 0) notify(`Read with a guess: ${only.warnings.join('; ')}`);
}
