// The format of saved work, and its place in IndexedDB.
import { createStore, del, get, update, values } from 'idb-keyval';
import { InputError, quote } from '../../../src/base/errors.js';
import type { Game } from '../../../src/game/game.js';
import type { MoveReview } from '../../../src/study/review.js';
import { Study, type Contest } from '../state/study.js';
import { unpackRecord, type PackedRecord } from './packed-record.js';

export const SAVED_WORK_VERSION = 1;

export interface SavedWork {
  readonly version: number;
  readonly game: string;
  readonly id: string;
  /** Rises with each save, so that a tab can tell when another has written. */
  readonly revision: number;
  readonly savedAt: number;
  readonly title: string;
  readonly plies: number;
  readonly record: PackedRecord;
  readonly reviews: readonly MoveReview[];
  readonly contest: Contest | null;
}

export function studyOf<Position>(
  game: Game<Position>,
  { version, record, reviews, contest }: SavedWork,
  onChange?: () => void,
): Study<Position> {
  if (version !== SAVED_WORK_VERSION) {
    throw new InputError(`it has format ${quote(String(version))}, which needs a newer plybench`);
  }
  const study = new Study(game, unpackRecord(game, record), onChange);
  study.reviews = [...reviews];
  study.contest = contest;
  return study;
}

const store = createStore('plybench-work', 'games');

export async function loadWork(id: string): Promise<SavedWork | undefined> {
  return get(id, store);
}

/** Newest first. */
export async function listWork(game: string): Promise<SavedWork[]> {
  const all = await values<SavedWork>(store);
  return all.filter((work) => work?.game === game).sort((a, b) => b.savedAt - a.savedAt);
}

/** Writes in one transaction, unless another tab has changed the work. Says whether it wrote. */
export async function saveWork(work: SavedWork): Promise<boolean> {
  let written = false;
  const replace = (stored: SavedWork | undefined): SavedWork => {
    if (stored && stored.revision !== work.revision - 1) return stored;
    written = true;
    return work;
  };
  await update(work.id, replace, store);
  return written;
}

export async function deleteWork(id: string): Promise<void> {
  return del(id, store);
}
