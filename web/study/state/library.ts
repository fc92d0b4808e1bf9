import { signal } from '@lit-labs/signals';
import { InputError, messageOf } from '../../../src/base/errors.js';
import type { Segment } from '../../../src/study/collections/segment.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import * as database from '../store/database.js';
import type { Collection, Mark, StoredGame, StoredRepertoire } from '../store/schemas.js';

/** While an import runs, the lists are drawn anew no more often than this. */
const REFRESH_MS = 250;

export interface Shelf {
  readonly collection: Collection;
  readonly segments: readonly Segment[];
}

interface Practice {
  readonly repertoires: readonly StoredRepertoire[];
  readonly marks: Readonly<Record<Mark['kind'], ReadonlySet<string>>>;
}

/** The rows that have not changed keep their identity, and with it all that is derived from them. */
function keepingSame<Row>(known: Row | undefined, read: Row): Row {
  return JSON.stringify(known) === JSON.stringify(read) ? known! : read;
}

function idsMarked(marks: readonly Mark[], wanted: Mark['kind']): Set<string> {
  return new Set(marks.filter(({ kind }) => kind === wanted).map(({ id }) => id));
}

/** This tab's copy of one game's part of the study store. It follows every tab's changes. */
export class Library<Position> {
  private readonly listed = signal<readonly Shelf[]>([], {
    equals: (one, other) =>
      one.length === other.length && one.every((shelf, at) => shelf === other[at]),
  });
  private readonly practice = signal<Practice>({
    repertoires: [],
    marks: { solved: new Set(), mined: new Set() },
  });
  private readonly fault = signal<string | null>(null);
  private reading = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | null = null;
  /** Games are mostly opened in their order, so the last segment's are kept. */
  private lastRead: readonly StoredGame[] = [];

  constructor(
    private readonly studied: StudiedGame<Position>,
    lifetime: AbortSignal,
  ) {
    database.onStoreChange(lifetime, () => {
      this.timer ??= setTimeout(() => {
        this.reading = this.reading.then(() => void (this.timer = null));
        void this.refresh();
      }, REFRESH_MS);
    });
  }

  /** By name. */
  get shelves(): readonly Shelf[] {
    return this.listed.get();
  }

  get repertoires(): readonly StoredRepertoire[] {
    return this.practice.get().repertoires;
  }

  get marks(): Practice['marks'] {
    return this.practice.get().marks;
  }

  /** Why the store cannot be read. */
  get failure(): string | null {
    return this.fault.get();
  }

  shelfOf(id: string): Shelf | undefined {
    return this.shelves.find(({ collection }) => collection.id === id);
  }

  /** Resolves once this copy holds all that was in the store when it was called. */
  refresh(): Promise<void> {
    return (this.reading = this.reading.then(() =>
      this.read().then(
        () => this.fault.set(null),
        (error) => this.fault.set(messageOf(error)),
      ),
    ));
  }

  /** The game of this id as it was imported, in its standard format. */
  async textOf(id: string): Promise<string> {
    const find = () => this.lastRead.find((game) => game.id === id)?.text;
    for (const { collection, segments } of find() ? [] : this.shelves) {
      const number = segments.findIndex(({ games }) => games.some((game) => game?.id === id));
      if (number < 0) continue;
      this.lastRead = await database.readGames(collection.id, number);
      break;
    }
    const text = find();
    if (text === undefined) throw new InputError('the game has been deleted');
    return text;
  }

  private async read(): Promise<void> {
    const own = <Row extends { game: string; name: string }>(rows: Row[]): Row[] =>
      rows
        .filter(({ game }) => game === this.studied.game.id)
        .sort((one, other) => one.name.localeCompare(other.name));
    const shelves = [];
    for (const collection of own(await database.readCollections())) {
      shelves.push(await this.readShelf(collection));
    }
    this.listed.set(shelves);

    const repertoires = own(await database.readRepertoires()).map((read) =>
      keepingSame(
        this.repertoires.find(({ id }) => id === read.id),
        read,
      ),
    );
    const marks = await database.readMarks();
    this.practice.set({
      repertoires,
      marks: { solved: idsMarked(marks, 'solved'), mined: idsMarked(marks, 'mined') },
    });
  }

  /** Segments never change, so only the new ones are read. One at a time, the page stays alive. */
  private async readShelf(collection: Collection): Promise<Shelf> {
    const known = this.shelfOf(collection.id);
    if (known && keepingSame(known.collection, collection) === known.collection) return known;
    const segments = [...(known?.segments ?? [])];
    while (segments.length < collection.segments) {
      const segment = await database.readSegment(collection.id, segments.length);
      if (!segment) break;
      segments.push(segment);
    }
    return { collection, segments };
  }
}
