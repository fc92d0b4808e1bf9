// The study store in IndexedDB. Every change is one transaction, so a full disk or a closed tab
// leaves what was there. Pages and the import's worker all reach it through these functions.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { messageOf, ResourceError } from '../../../src/base/errors.js';
import { parse } from '../../../src/base/schema.js';
import { SegmentSchema, type Segment } from '../../../src/study/collections/segment.js';
import { newId } from '../../ui/ids.js';
import { Collection, Mark, StoredGame, StoredRepertoire, STUDY_VERSION } from './schemas.js';

const NAME = 'plybench-study';

/** A collection's id, and a segment's number in it. */
type Place = [string, number];

interface Tables extends DBSchema {
  collections: { key: string; value: Collection };
  segments: { key: Place; value: Segment };
  /** The games of the segment in the same place. They are read only to open or export them. */
  games: { key: Place; value: StoredGame[] };
  repertoires: { key: string; value: StoredRepertoire };
  marks: { key: [Mark['kind'], string]; value: Mark };
}

const TABLES = ['collections', 'segments', 'games', 'repertoires', 'marks'] as const;
type Transaction = IDBPTransaction<Tables, typeof TABLES, 'readwrite'>;

const CAUSES: Partial<Record<string, string>> = {
  QuotaExceededError: "the browser's storage is full",
  VersionError: 'the collections were stored by a newer plybench: reload the page',
};

let connection: Promise<IDBPDatabase<Tables>> | null = null;

function connect(): Promise<IDBPDatabase<Tables>> {
  return openDB<Tables>(NAME, STUDY_VERSION, {
    upgrade(database) {
      database.createObjectStore('collections', { keyPath: 'id' });
      database.createObjectStore('segments');
      database.createObjectStore('games');
      database.createObjectStore('repertoires', { keyPath: 'id' });
      database.createObjectStore('marks', { keyPath: ['kind', 'id'] });
    },
    blocking: () => void disconnect(),
    terminated: () => (connection = null),
  });
}

/** Makes way for another version of the store. The next use connects again. */
async function disconnect(): Promise<void> {
  const open = connection;
  connection = null;
  (await open?.catch(() => null))?.close();
}

async function use<Value>(act: (database: IDBPDatabase<Tables>) => Promise<Value>): Promise<Value> {
  try {
    return await act(await (connection ??= connect()));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    void disconnect();
    const cause = CAUSES[error.name] ?? `the browser's storage failed (${messageOf(error)})`;
    throw new ResourceError(cause, { cause: error });
  }
}

function write<Value>(act: (transaction: Transaction) => Promise<Value>): Promise<Value> {
  return use(async (database) => {
    const transaction = database.transaction(TABLES, 'readwrite');
    const [value] = await Promise.all([act(transaction), transaction.done]).catch((error) => {
      // A request only says that it was aborted, and the transaction says why.
      throw transaction.error ?? error;
    });
    const tabs = new BroadcastChannel(NAME);
    tabs.postMessage(null);
    tabs.close();
    return value;
  });
}

/** Calls `listener` after every change, made in this tab or any other. */
export function onStoreChange(lifetime: AbortSignal, listener: () => void): void {
  const tabs = new BroadcastChannel(NAME);
  tabs.onmessage = listener;
  lifetime.addEventListener('abort', () => tabs.close());
}

async function readAll<Row>(
  table: 'collections' | 'repertoires' | 'marks',
  schema: v.GenericSchema<unknown, Row>,
): Promise<Row[]> {
  return parse(table, v.array(schema), await use((database) => database.getAll(table)));
}

export const readCollections = (): Promise<Collection[]> => readAll('collections', Collection);
export const readMarks = (): Promise<Mark[]> => readAll('marks', Mark);
export const readRepertoires = (): Promise<StoredRepertoire[]> =>
  readAll('repertoires', StoredRepertoire);

/** `null` if the collection has been deleted meanwhile. */
export async function readSegment(...place: Place): Promise<Segment | null> {
  const stored = await use((database) => database.get('segments', place));
  return stored ? parse('a segment', SegmentSchema, stored) : null;
}

export async function readGames(...place: Place): Promise<StoredGame[]> {
  const stored = await use((database) => database.get('games', place));
  return parse('games', v.array(StoredGame), stored ?? []);
}

/** The game's collection of this name, which is made if there is none. */
export function collectionNamed(game: string, name: string): Promise<Collection> {
  return write(async (transaction) => {
    const collections = transaction.objectStore('collections');
    const known = (await collections.getAll()).find(
      (one) => one.game === game && one.name === name,
    );
    if (known) return known;
    const made = { id: newId(), game, name, segments: 0, removed: [], lastImport: null };
    await collections.add(made);
    return made;
  });
}

/**
 * Changes a collection as it stands in the store. `added` becomes its next segment, unless another
 * tab has already written the one of that `number`. Says whether anything was written.
 */
export function updateCollection(
  id: string,
  change: (collection: Collection) => Partial<Collection>,
  added?: { number: number; segment: Segment; games: StoredGame[] },
): Promise<boolean> {
  return write(async (transaction) => {
    const stored = await transaction.objectStore('collections').get(id);
    if (!stored) throw new ResourceError('the collection has been deleted');
    if (added && added.number !== stored.segments) return false;
    const segments = stored.segments + (added ? 1 : 0);
    await Promise.all([
      added && transaction.objectStore('segments').add(added.segment, [id, added.number]),
      added && transaction.objectStore('games').add(added.games, [id, added.number]),
      transaction.objectStore('collections').put({ ...stored, ...change(stored), segments }),
    ]);
    return true;
  });
}

export async function deleteCollection(id: string): Promise<void> {
  const places = IDBKeyRange.bound([id, 0], [id, Infinity]);
  await write((transaction) =>
    Promise.all([
      transaction.objectStore('segments').delete(places),
      transaction.objectStore('games').delete(places),
      transaction.objectStore('collections').delete(id),
    ]),
  );
}

/** Changes a repertoire as it stands in the store. `undefined` stands for none. */
export async function updateRepertoire(
  id: string,
  change: (stored: StoredRepertoire | undefined) => StoredRepertoire | undefined,
): Promise<void> {
  await write(async (transaction) => {
    const repertoires = transaction.objectStore('repertoires');
    const changed = change(await repertoires.get(id));
    await (changed ? repertoires.put(changed) : repertoires.delete(id));
  });
}

export async function addMarks(marks: readonly Mark[]): Promise<void> {
  await write((transaction) =>
    Promise.all(marks.map((mark) => transaction.objectStore('marks').put(mark))),
  );
}
