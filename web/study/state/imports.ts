import { signal } from '@lit-labs/signals';
import { proxy } from 'comlink';
import { SignalMap } from 'signal-utils/map';
import { InputError, messageOf } from '../../../src/base/errors.js';
import { MAX_IMPORT_MB } from '../../../src/base/limits.js';
import { piecesOf } from '../../analysis/pieces.js';
import { askToPersist } from '../../analysis/storage/work-store.js';
import { collectionNamed, deleteCollection } from '../store/database.js';
import { withImporter } from '../store/import-client.js';
import type { Library } from './library.js';

/** A file, or a pasted text. */
export type Input = File | string;

export function nameOf(input: Input): string {
  return typeof input === 'string' ? 'Pasted games' : input.name;
}

/** Imports files into collections, one import after another. */
export class Imports {
  private readonly running = signal<{ collection: string; stop(): void } | null>(null);
  private readonly fault = signal<string | null>(null);
  private readonly news = new SignalMap<string, boolean>();
  private queue = Promise.resolve();

  constructor(
    private readonly game: string,
    private readonly library: Library<unknown>,
  ) {}

  /** The id of the collection that is being filled. */
  get filling(): string | null {
    return this.running.get()?.collection ?? null;
  }

  /** Why the last import ended early. The games before that are kept. */
  get failure(): string | null {
    return this.fault.get();
  }

  /** Adds the files' games to the collection of this name. `onStart` is told its id. */
  start(name: string, files: readonly Input[], onStart: (id: string) => void): Promise<void> {
    askToPersist();
    return (this.queue = this.queue.then(async () => {
      this.dismissFailure();
      try {
        await this.run(name, files, onStart);
      } catch (error) {
        this.fault.set(
          `Cannot import ${files.length === 1 ? nameOf(files[0]) : name}: ${messageOf(error)}`,
        );
      }
      await this.library.refresh();
      this.running.set(null);
    }));
  }

  stop(): void {
    this.running.get()?.stop();
  }

  /** Whether a collection's last import is still to be shown, if this tab made or dismissed it. */
  isNews(collection: string): boolean | undefined {
    return this.news.get(collection);
  }

  dismiss(collection: string): void {
    this.news.set(collection, false);
  }

  dismissFailure(): void {
    this.fault.set(null);
  }

  private async run(
    name: string,
    files: readonly Input[],
    onStart: (id: string) => void,
  ): Promise<void> {
    if (
      files.some(
        (file) => (typeof file === 'string' ? file.length : file.size) > MAX_IMPORT_MB * 2 ** 20,
      )
    ) {
      throw new InputError(
        `a file may have ${MAX_IMPORT_MB} MB; the command line reads larger ones`,
      );
    }
    const { library } = this;
    const collection = await collectionNamed(this.game, name);
    const isNew = !library.shelfOf(collection.id);
    await library.refresh();
    try {
      await withImporter((service) => {
        this.running.set({ collection: collection.id, stop: () => void service.stop() });
        this.news.set(collection.id, true);
        onStart(collection.id);
        const pieces = files.map(piecesOf);
        const pull = async (file: number) => (await pieces[file].next()).value;
        return service.importFiles(collection, files.map(nameOf), proxy(pull));
      });
    } catch (error) {
      // A file that is of no use leaves no empty collection behind.
      await library.refresh();
      const isEmpty = library.shelfOf(collection.id)?.collection.segments === 0;
      if (isNew && isEmpty) await deleteCollection(collection.id);
      throw error;
    }
  }
}
