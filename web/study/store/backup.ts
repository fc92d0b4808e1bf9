// One file that holds all collections, saved work and practice, of every game. It has no index:
// that is made anew from the games.
import * as v from 'valibot';
import { InputError, quote, ResourceError } from '../../../src/base/errors.js';
import { MAX_BACKUP_MB } from '../../../src/base/limits.js';
import { parse } from '../../../src/base/schema.js';
import { readRecord } from '../../../src/records/reader.js';
import { loadStudied, STUDIED_IDS } from '../../../src/study/games/registry.js';
import { mergeTrees, type Cards } from '../../../src/study/practice/repertoire.js';
import { SavedWork } from '../../analysis/storage/saved-work.js';
import { UNTOUCHED, type WorkStore } from '../../analysis/storage/work-store.js';
import { newId } from '../../ui/ids.js';
import * as database from './database.js';
import { Mark, StoredGame, StoredRepertoire, STUDY_VERSION, type Collection } from './schemas.js';

const FORMAT = 'plybench-backup';

const Backup = v.object({
  format: v.literal(FORMAT),
  version: v.literal(STUDY_VERSION),
  collections: v.array(
    v.object({ game: v.picklist(STUDIED_IDS), name: v.string(), games: v.array(StoredGame) }),
  ),
  work: v.array(SavedWork),
  repertoires: v.array(v.object({ ...StoredRepertoire.entries, game: v.picklist(STUDIED_IDS) })),
  marks: v.array(Mark),
});
export type Backup = v.InferOutput<typeof Backup>;

/** The games of a collection as they were imported, a segment at a time. */
export async function* gamesOf({
  id,
  segments,
  removed,
}: Collection): AsyncGenerator<StoredGame[]> {
  const gone = new Set(removed);
  for (let number = 0; number < segments; number++) {
    yield (await database.readGames(id, number)).filter((game) => !gone.has(game.id));
  }
}

function checkSize(file: Blob): Blob {
  if (file.size <= MAX_BACKUP_MB * 2 ** 20) return file;
  throw new InputError(`a backup holds at most ${MAX_BACKUP_MB} MB`);
}

export async function makeBackup(works: WorkStore): Promise<Blob> {
  const collections = [];
  for (const collection of await database.readCollections()) {
    const games = [];
    for await (const some of gamesOf(collection)) games.push(...some);
    collections.push({ game: collection.game, name: collection.name, games });
  }
  const backup: Backup = {
    format: FORMAT,
    version: STUDY_VERSION,
    collections,
    work: await works.loadAll(),
    repertoires: await database.readRepertoires(),
    marks: await database.readMarks(),
  };
  return checkSize(new Blob([JSON.stringify(backup)], { type: 'application/json' }));
}

export async function readBackup(file: Blob): Promise<Backup> {
  const data = await new Response(checkSize(file)).json().catch(() => {
    throw new InputError('it is no backup of plybench, or is cut short');
  });
  if (data?.format !== FORMAT) throw new InputError('it is no backup of plybench');
  if (data.version !== STUDY_VERSION) {
    throw new InputError(
      `it has format ${quote(String(data.version))}, which needs a newer plybench`,
    );
  }
  return parse('the backup', Backup, data, 'it is damaged: ');
}

/** Whether `work` is only a review, and `other` has the person's edits or as much of a review. */
function addsNothing(work: SavedWork, other: SavedWork): boolean {
  if (work.savedAt !== UNTOUCHED) return false;
  return other.savedAt !== UNTOUCHED || other.reviews.length >= work.reviews.length;
}

/** Where the person has edited a game both here and there, the backup's comes back beside it. */
async function restoreWork(works: WorkStore, work: SavedWork): Promise<void> {
  const contentsOf = ({ record, reviews }: SavedWork): string =>
    JSON.stringify([{ ...record, cursor: null }, reviews]);
  for (const id of [work.id, `${work.id}.${work.savedAt}`]) {
    const present = await works.load(id);
    if (present && (addsNothing(work, present) || contentsOf(present) === contentsOf(work))) return;
    if (present && !addsNothing(present, work)) continue;
    const base = present?.revision ?? 0;
    works.save({ ...work, id, author: newId(), revision: Math.max(work.revision, base + 1) }, base);
    await works.load(id);
    if (works.failure) throw new ResourceError(works.failure);
    return;
  }
}

/** Of two cards for one position, the later answered is kept. */
function mergeCards(present: Cards, restored: Cards): Cards {
  const later = Object.entries(restored).filter(
    ([key, card]) => card.last_review > (present[key]?.last_review ?? -Infinity),
  );
  return { ...present, ...Object.fromEntries(later) };
}

async function restoreRepertoire(restored: StoredRepertoire): Promise<void> {
  const { formats } = await loadStudied(restored.game);
  const { root } = readRecord(formats, restored.text);
  await database.updateRepertoire(restored.id, (present) => {
    if (!present) return restored;
    const merged = mergeTrees(readRecord(formats, present.text).root, root);
    const text = formats.writers[0].write({ tags: [], root: merged });
    return { ...present, text, cards: mergeCards(present.cards, restored.cards) };
  });
}

/**
 * Adds to what the browser has, and takes nothing away. It is harmless to repeat.
 * A damaged game costs no other: it is named in an `InputError` once the rest is in.
 */
export async function restoreBackup(
  backup: Backup,
  works: WorkStore,
  importStored: (collection: Collection, games: StoredGame[]) => Promise<string[]>,
): Promise<void> {
  const faults: string[] = [];
  for (const work of backup.work) await restoreWork(works, work);
  for (const { game, name, games } of backup.collections) {
    for (const fault of await importStored(await database.collectionNamed(game, name), games)) {
      faults.push(`${quote(name)}, ${fault}`);
    }
  }
  for (const repertoire of backup.repertoires) {
    await restoreRepertoire(repertoire).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      faults.push(`${quote(repertoire.name)}: ${error.message}`);
    });
  }
  await database.addMarks(backup.marks);
  if (faults.length === 0) return;
  const others = faults.length > 1 ? ` (and ${faults.length - 1} more)` : '';
  throw new InputError(`${faults[0]}${others}. The rest is restored.`);
}
