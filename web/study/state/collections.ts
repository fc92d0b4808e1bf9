import { readRecord } from '../../../src/records/reader.js';
import type { GameRecord } from '../../../src/records/record.js';
import { InputError, quote } from '../../../src/base/errors.js';
import type { Header } from '../../../src/study/collections/segment.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import { makeBackup, readBackup, restoreBackup, type Backup } from '../store/backup.js';
import * as database from '../store/database.js';
import { withImporter } from '../store/import-client.js';
import { CollectionWriter } from '../store/collection-writer.js';
import { isImported } from '../store/imported-id.js';
import type { Library, Shelf } from './library.js';
import type { SavedGames } from './saved-games.js';
import { heldOf } from './scope.js';

/** Reads and changes the collections, together with the saved work that belongs to their games. */
export class Collections<Position> {
  constructor(
    private readonly studied: StudiedGame<Position>,
    private readonly library: Library<Position>,
    private readonly saved: SavedGames<Position>,
  ) {}

  /** As it was last edited. */
  async recordOf(id: string): Promise<GameRecord<Position>> {
    return (
      this.saved.recordOf(id) ?? readRecord(this.studied.formats, await this.library.textOf(id))
    );
  }

  /** The games in their standard format, each as it was last edited. */
  async export(games: readonly Header[]): Promise<Blob> {
    const [writer] = this.studied.formats.writers;
    const texts = [];
    for (const { id } of games) {
      const edited = this.saved.recordOf(id);
      texts.push(edited ? writer.write(edited) : await this.library.textOf(id));
    }
    return new Blob([texts.join('\n')], { type: 'text/plain' });
  }

  /** Adds games to the collection of this name. One with an `id` stays tied to that saved work. */
  async add(
    name: string,
    games: readonly { record: GameRecord<Position>; id?: string }[],
  ): Promise<string> {
    const collection = await database.collectionNamed(this.studied.game.id, name);
    const writer = new CollectionWriter(this.studied, collection.id);
    for (const { record, id } of games) writer.add(record, id);
    await writer.flush();
    await this.library.refresh();
    return collection.id;
  }

  async rename({ collection }: Shelf, name: string): Promise<void> {
    if (this.library.shelves.some((other) => other.collection.name === name)) {
      throw new InputError(`there is already a collection named ${quote(name)}`);
    }
    await database.updateCollection(collection.id, () => ({ name }));
    await this.library.refresh();
  }

  /** Takes a game out, and resolves with a function that puts it back. */
  async remove({ collection }: Shelf, id: string): Promise<() => Promise<void>> {
    const mark = async (ids: string[]): Promise<void> => {
      await database.updateCollection(collection.id, ({ removed }) => ({
        removed: [...removed.filter((other) => other !== id), ...ids],
      }));
      await this.library.refresh();
    };
    await mark([id]);
    return () => mark([]);
  }

  /** With it go the edits and reviews of the imported games that no other collection holds. */
  async delete({ collection, segments }: Shelf): Promise<void> {
    await database.deleteCollection(collection.id);
    await this.library.refresh();
    const edited = heldOf(segments, new Set([...this.saved.all.keys()].filter(isImported)));
    const kept = heldOf(
      this.library.shelves.flatMap((shelf) => shelf.segments),
      edited,
    );
    for (const id of edited) if (!kept.has(id)) await this.saved.delete(id);
  }

  backUp(): Promise<Blob> {
    return makeBackup(this.saved.store);
  }

  async restore(file: Blob): Promise<Backup> {
    const backup = await readBackup(file);
    try {
      await withImporter((service) =>
        restoreBackup(backup, this.saved.store, (into, games) => service.importStored(into, games)),
      );
    } finally {
      await Promise.all([this.library.refresh(), this.saved.refresh()]);
    }
    return backup;
  }
}
