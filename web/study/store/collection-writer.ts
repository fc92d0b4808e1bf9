import { ResourceError } from '../../../src/base/errors.js';
import { MAX_COLLECTION_GAMES } from '../../../src/base/limits.js';
import type { GameRecord } from '../../../src/records/record.js';
import {
  indexGame,
  isFull,
  packSegment,
  type IndexedGame,
} from '../../../src/study/collections/segment.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import { readGames, updateCollection } from './database.js';
import { importedId } from './imported-id.js';
import type { ImportReport, StoredGame } from './schemas.js';

/** Adds games a segment at a time. It skips those that are there, also if another tab adds them. */
export class CollectionWriter<Position> {
  private readonly held = new Set<string>();
  private segmentsRead = 0;
  /** `indexed` is `null` for a game that was known to be held when it came. */
  private waiting: (StoredGame & { indexed: IndexedGame | null })[] = [];

  constructor(
    private readonly studied: StudiedGame<Position>,
    private readonly collection: string,
  ) {}

  get isFull(): boolean {
    return isFull(this.waiting);
  }

  add(record: GameRecord<Position>, id?: string): void {
    const text = this.studied.formats.writers[0].write(record);
    id ??= importedId(text);
    const indexed = this.held.has(id) ? null : indexGame(this.studied, record, id);
    this.waiting.push({ id, text, indexed });
  }

  /** Writes what is waiting, and with it `report`, which it returns with these games counted. */
  async flush(report?: ImportReport): Promise<ImportReport | undefined> {
    for (;;) {
      const ids = new Set(this.waiting.map(({ id }) => id));
      const fresh = [...new Map(this.waiting.map((game) => [game.id, game])).values()].filter(
        ({ id }) => !this.held.has(id),
      );
      if (this.held.size + fresh.length > MAX_COLLECTION_GAMES) {
        throw new ResourceError(`a collection holds at most ${MAX_COLLECTION_GAMES} games`);
      }
      const segment = packSegment(fresh.map(({ indexed }) => indexed!));
      const games = fresh.map(({ id, text }) => ({ id, text }));
      let counted = report;
      const written = await updateCollection(
        this.collection,
        (stored) => {
          // A game that was removed is still in its segment, and only comes back into view.
          const removed = stored.removed.filter((id) => !ids.has(id));
          const added = fresh.length + stored.removed.length - removed.length;
          counted = report && {
            ...report,
            added: report.added + added,
            duplicates: report.duplicates + this.waiting.length - added,
          };
          return { removed, lastImport: counted ?? stored.lastImport };
        },
        fresh.length > 0 ? { number: this.segmentsRead, segment, games } : undefined,
      );
      if (written) {
        if (fresh.length > 0) this.hold(games);
        this.waiting = [];
        return counted;
      }
      await this.catchUp();
    }
  }

  private hold(games: readonly StoredGame[]): void {
    for (const { id } of games) this.held.add(id);
    this.segmentsRead++;
  }

  private async catchUp(): Promise<void> {
    for (;;) {
      const games = await readGames(this.collection, this.segmentsRead);
      if (games.length === 0) return;
      this.hold(games);
    }
  }
}
