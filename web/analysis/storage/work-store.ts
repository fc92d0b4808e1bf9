// The place of saved work: IndexedDB, behind a journal in localStorage. A write to IndexedDB is
// dropped if its tab closes, so each save goes to the journal first, and any tab may finish it.
import { signal } from '@lit-labs/signals';
import { createStore, del, get, update, values } from 'idb-keyval';
import * as v from 'valibot';
import { messageOf } from '../../../src/base/errors.js';
import { parseWork, SavedWork, WorkHeader } from './saved-work.js';

const JOURNAL_PREFIX = 'plybench.unsaved.';

/** The `savedAt` of work that holds only the review of a collection's game. */
export const UNTOUCHED = 0;

/** A save on its way. `base` is the revision that its author began from. */
const JournalEntry = v.object({ work: SavedWork, base: v.number() });
type JournalEntry = v.InferOutput<typeof JournalEntry>;

export interface StoreListeners {
  /** Another tab had changed the work, so this author's is now saved with `author` as its id. */
  onCopy(author: string): void;
  /** Another tab has saved or deleted this work. */
  onChange(id: string): void;
}

let askedToPersist = false;

/** Otherwise a browser that runs short of space may delete all that the site has stored. */
export function askToPersist(): void {
  if (!askedToPersist) globalThis.navigator?.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** Where localStorage is full or switched off, saving goes on without a journal. */
function withJournal<Value>(use: (journal: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function readJournal(): JournalEntry[] {
  const keys = withJournal(Object.keys) ?? [];
  return keys
    .filter((key) => key.startsWith(JOURNAL_PREFIX))
    .flatMap(
      (key) => withJournal((journal) => v.parse(JournalEntry, JSON.parse(journal[key]))) ?? [],
    );
}

export class WorkStore {
  private readonly store = createStore('plybench-work', 'games');
  private readonly tabs = new BroadcastChannel('plybench-work');
  /** This tab's saves that are not in IndexedDB yet, by author. */
  private readonly waiting = signal<ReadonlyMap<string, JournalEntry>>(new Map());
  private readonly fault = signal<string | null>(null);
  private journalWorks = true;
  private queue = Promise.resolve();

  constructor(
    lifetime: AbortSignal,
    private readonly listeners: StoreListeners,
  ) {
    this.tabs.onmessage = ({ data }) => lifetime.aborted || listeners.onChange(data);
    lifetime.addEventListener('abort', () => void this.queue.then(() => this.tabs.close()));
  }

  /** Closing the page now might lose an edit. */
  get atRisk(): boolean {
    return this.failure !== null || (this.waiting.get().size > 0 && !this.journalWorks);
  }

  /** Why saving fails. The work stays at hand in this tab, and is tried again with each save. */
  get failure(): string | null {
    return this.waiting.get().size > 0 ? this.fault.get() : null;
  }

  save(work: SavedWork, base: number): void {
    const entry = { work, base };
    const text = JSON.stringify(entry);
    this.journalWorks = !!withJournal((journal) => (journal[JOURNAL_PREFIX + work.author] = text));
    this.waiting.set(new Map(this.waiting.get()).set(work.author, entry));
    void this.flush();
    askToPersist();
  }

  /** Throws an `InputError` for work that is damaged or too new. */
  async load(id: string): Promise<SavedWork | undefined> {
    await this.flush();
    const stored = await get(id, this.store).catch(() => undefined);
    const unsaved = this.unsaved().findLast(({ work }) => work.id === id);
    return unsaved?.work ?? (stored === undefined ? undefined : parseWork(stored));
  }

  /** Newest first, without the work that nobody has touched. */
  async list(game: string): Promise<WorkHeader[]> {
    return (await this.readAll())
      .filter((work) => work?.game === game && work.savedAt !== UNTOUCHED)
      .map((work) => v.parse(WorkHeader, work))
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** The work of every game, less what is damaged or too new. */
  async loadAll(): Promise<SavedWork[]> {
    const results = (await this.readAll()).map((work) => v.safeParse(SavedWork, work));
    return results.flatMap((result) => (result.success ? result.output : []));
  }

  /** Resolves with a function that puts the work back. */
  async delete(id: string): Promise<() => Promise<void>> {
    await this.flush();
    const stored = await get(id, this.store);
    await del(id, this.store);
    this.tabs.postMessage(id);
    return async () => {
      await update(id, (newer) => newer ?? stored, this.store);
      this.tabs.postMessage(id);
    };
  }

  /** Storage that fails holds nothing. */
  private async readAll(): Promise<(Partial<SavedWork> | null)[]> {
    await this.flush();
    const stored = await values(this.store).catch(() => []);
    const all = [...stored, ...this.unsaved().map(({ work }) => work)];
    return [...new Map(all.map((work) => [work?.id, work])).values()];
  }

  /** This tab's waiting saves and those in the journal, oldest first. */
  private unsaved(): JournalEntry[] {
    const waiting = this.waiting.get();
    const others = readJournal().filter(({ work }) => !waiting.has(work.author));
    return [...others, ...waiting.values()].sort((a, b) => a.work.revision - b.work.revision);
  }

  private flush(): Promise<void> {
    return (this.queue = this.queue.then(async () => {
      try {
        for (const entry of this.unsaved()) await this.commit(entry);
        this.fault.set(null);
      } catch (error) {
        this.fault.set(messageOf(error) || 'the storage is full or switched off');
      }
    }));
  }

  private async commit(entry: JournalEntry): Promise<void> {
    const { work } = entry;
    const { author, revision } = work;
    if (await this.write(entry)) this.tabs.postMessage(work.id);
    else {
      await this.write({ ...entry, work: { ...work, id: author } });
      this.listeners.onCopy(author);
    }
    const isSettled = (other: JournalEntry): boolean =>
      other.work.author === author && other.work.revision <= revision;
    if (readJournal().some(isSettled)) localStorage.removeItem(JOURNAL_PREFIX + author);
    this.waiting.set(new Map([...this.waiting.get()].filter(([, other]) => !isSettled(other))));
  }

  /** One transaction, which is harmless to repeat. False if another author has changed the work. */
  private async write({ work, base }: JournalEntry): Promise<boolean> {
    let accepted = false;
    const replace = (stored: SavedWork | undefined): SavedWork => {
      const isOwn = stored?.author === work.author;
      accepted = !stored || isOwn || stored.revision === base;
      return stored && (!accepted || stored.revision > work.revision) ? stored : work;
    };
    await update(work.id, replace, this.store);
    return accepted;
  }
}
