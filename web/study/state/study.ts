import { computed, signal } from '@lit-labs/signals';
import { InputError, messageOf } from '../../../src/base/errors.js';
import { findMaterial } from '../../../src/study/collections/find.js';
import { matcherOf, type Query } from '../../../src/study/collections/search.js';
import { narrowed, type Header } from '../../../src/study/collections/segment.js';
import { loadStudied } from '../../../src/study/games/registry.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import { follow } from '../../analysis/state/follow.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { notify } from '../../ui/notices.js';
import { Preferences } from '../../ui/preferences.js';
import { Practice } from '../practice/practice.js';
import { CollectionReview } from './collection-review.js';
import { Collections } from './collections.js';
import { Imports, nameOf, type Input } from './imports.js';
import { Library, type Shelf } from './library.js';
import { Repertoires } from './repertoires.js';
import { SavedGames } from './saved-games.js';
import { ALL_GAMES, MY_GAMES, Scope } from './scope.js';

export interface Filter extends Query {
  readonly material?: string;
}

/** A game in a list. It opens at `node`, if a search found something there. */
export interface Listed {
  readonly game: Header;
  readonly node?: number;
}

interface Found {
  readonly games: readonly Header[];
  /** Where each has the material that was sought. */
  readonly nodes?: ReadonlyMap<Header, number>;
  /** What is wrong with the filter. */
  readonly problem?: string;
}

/** Runs what the person asked for, and tells them if it fails. `what` follows the word "Cannot". */
export function attempt(what: string, act: () => Promise<unknown>): void {
  act().catch((error) => notify(`Cannot ${what}: ${messageOf(error)}`));
}

/** The state behind the Games, Explorer and Practice tabs of one page. */
export class Study<Position> {
  readonly library: Library<Position>;
  readonly saved: SavedGames<Position>;
  readonly collections: Collections<Position>;
  readonly imports: Imports;
  readonly review: CollectionReview<Position>;
  readonly repertoires: Repertoires<Position>;
  readonly practice: Practice<Position>;
  private readonly scopes = new Map<string, Scope>();
  private chosen!: Preferences<{ collection: string[] }>;
  private readonly asked = signal<Filter>({});
  private readonly search = computed(() => this.find());

  constructor(
    private readonly workbench: Workbench<Position>,
    readonly studied: StudiedGame<Position>,
  ) {
    const { view, lifetime } = workbench;
    const library = (this.library = new Library(studied, lifetime));
    const saved = (this.saved = new SavedGames(view, studied, lifetime));
    this.collections = new Collections(studied, library, saved);
    this.imports = new Imports(studied.game.id, library);
    this.review = new CollectionReview(studied, library, saved, this.collections, lifetime);
    this.repertoires = new Repertoires(studied, library);
    this.practice = new Practice(workbench, studied);
  }

  /** The games that the tabs are about. */
  get scope(): Scope {
    const id = this.chosen.values.collection;
    return this.scopeOf(id === MY_GAMES || this.library.shelfOf(id) ? id : ALL_GAMES);
  }

  /** The chosen collection, if the scope is one. */
  get shelf(): Shelf | undefined {
    return this.library.shelfOf(this.scope.id);
  }

  get scopeName(): string {
    return this.shelf?.collection.name ?? (this.scope.id === MY_GAMES ? 'My games' : 'All games');
  }

  get filter(): Filter {
    return this.asked.get();
  }

  /** The scope's games that pass the filter. */
  get found(): Found {
    return this.search.get();
  }

  /** Reads the store, and returns to the collection that was last chosen. */
  async load(): Promise<this> {
    await Promise.all([this.library.refresh(), this.saved.refresh()]);
    const ids = this.library.shelves.map(({ collection }) => collection.id);
    const collection = [ALL_GAMES, MY_GAMES, ...ids];
    this.chosen = new Preferences(`${this.studied.game.id}.study`, { collection });
    return this;
  }

  scopeOf(id: string): Scope {
    if (!this.scopes.has(id)) this.scopes.set(id, new Scope(id, this.library, this.saved));
    return this.scopes.get(id)!;
  }

  choose(scope: string): void {
    this.chosen.set({ collection: scope });
  }

  /** Chooses a collection that has just been filled, with no filter left to hide its games. */
  showWhole(collection: string): void {
    this.choose(collection);
    this.setFilter({});
  }

  setFilter(filter: Filter): void {
    this.asked.set(filter);
  }

  changeFilter(change: Filter): void {
    this.setFilter({ ...this.filter, ...change });
  }

  /** Puts a game on the board, where its edits are saved under its id. A set-up opens unplayed. */
  open({ game, node = game.setUp ? 0 : undefined }: Listed): void {
    attempt('open the game', async () => {
      const record = await this.collections.recordOf(game.id);
      await this.workbench.desk.reopen(record, { id: game.id, ply: node });
    });
  }

  /** Files go to a collection of their own name, and so an import that was stopped can go on. */
  import(
    files: readonly Input[],
    name = files.length === 1 ? nameOf(files[0]) : 'Imported games',
  ): Promise<void> {
    return this.imports.start(name, files, (id) => this.showWhole(id));
  }

  /** Imports a file in the Games tab, and opens its first game as soon as that is there. */
  async importAndOpen(file: Input): Promise<void> {
    const { desk, screen } = this.workbench;
    const { work } = desk;
    const waiting = new AbortController();
    const first = (): Header | undefined =>
      this.shelf?.collection.name === nameOf(file) ? this.scope.games[0] : undefined;
    const openFirst = (): void => {
      const game = first();
      if (!game || waiting.signal.aborted) return;
      waiting.abort();
      if (desk.work === work) this.open({ game });
    };
    screen.showDialog(null);
    screen.showTab('games');
    follow(waiting.signal, () => [first()], openFirst);
    await this.import([file]);
    openFirst();
    waiting.abort();
  }

  private find(): Found {
    const { scope, filter, studied } = this;
    const matches = matcherOf(filter);
    if (!studied.material || !filter.material?.trim()) {
      return { games: scope.games.filter(matches) };
    }
    try {
      const segments = scope.segments.map((segment) => narrowed(segment, matches));
      const hits = findMaterial(segments, studied.material.parse(filter.material));
      const nodes = new Map(hits.map(({ game, node }) => [game, node]));
      return { games: [...nodes.keys()], nodes };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { games: [], problem: error.message };
    }
  }
}

const studies = new WeakMap<object, unknown>();

/** A page's study is made when it is first needed, and is ready once it has read the store. */
export function studyOf<Position>(workbench: Workbench<Position>): Promise<Study<Position>> {
  const open = async (): Promise<Study<Position>> => {
    const studied = (await loadStudied(workbench.game.id)) as StudiedGame<Position>;
    return new Study(workbench, studied).load();
  };
  if (!studies.has(workbench)) studies.set(workbench, open());
  return studies.get(workbench) as Promise<Study<Position>>;
}
