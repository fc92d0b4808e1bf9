import { signal } from '@lit-labs/signals';
import * as v from 'valibot';
import { messageOf } from '../../../src/base/errors.js';
import type { GameRecord } from '../../../src/records/record.js';
import { nodesAlong } from '../../../src/records/tree.js';
import type { Query } from '../../shell/route.js';
import { makeLink, namesGame, parseLink } from '../storage/link.js';
import { fingerprint, packRecord } from '../storage/packed-record.js';
import type { GameView } from '../view.js';
import type { Desk } from './desk.js';
import { follow } from './follow.js';
import type { Screen } from './screen.js';
import type { Work } from './work.js';

/** Browsers refuse to change the address as fast as a held arrow key asks. */
const WRITE_INTERVAL_MS = 150;

const EntryState = v.fallback(
  v.object({ work: v.optional(v.string()), tab: v.optional(v.string()) }),
  {},
);

/** The browser's history, or a test's. */
export interface History {
  /** With `push`, Back returns to the entry before. */
  write(query: Query, options: { push: boolean; state: unknown }): void;
}

/**
 * Keeps the game in the address. An entry of the history also names its saved work, and where there
 * is some, the entry only chooses the current move: an old address never changes the game.
 */
export class Address<Position> {
  private readonly visited = signal(false);
  private written: readonly unknown[] = [];
  /** The game of the present entry. Any other gets an entry of its own. */
  private work: Work<Position> | null = null;
  private push = false;
  private pause: ReturnType<typeof setTimeout> | null = null;
  private visits = 0;
  private visiting = false;

  constructor(
    private readonly view: GameView<Position>,
    private readonly desk: Desk<Position>,
    private readonly screen: Screen,
    private readonly history: History,
    private readonly lifetime: AbortSignal,
  ) {
    desk.onLeave = () => this.endPause();
    follow(
      lifetime,
      () => this.entry,
      () => this.write(),
    );
  }

  /** False until the first address has been read, and its saved work looked up. */
  get ready(): boolean {
    return this.visited.get();
  }

  /** All that an entry of the history depends on. */
  private get entry(): readonly unknown[] {
    const { work, id } = this.desk;
    return [work.contents.tags, work.root, work.path, id, this.screen.tab];
  }

  /** Makes the coming change a step that Back undoes. */
  pushNext(): void {
    this.endPause();
    this.push = true;
  }

  /** Shows the entry that the browser has gone to. Resolves with false if a later one overtook it. */
  async visit(query: URLSearchParams, state: unknown): Promise<boolean> {
    const { desk, screen } = this;
    const visit = ++this.visits;
    const entry = v.parse(EntryState, state);
    this.visiting = true;

    let linked: Required<GameRecord<Position>> | null = null;
    let problem: string | null = null;
    try {
      if (namesGame(query)) linked = parseLink(this.view, query);
    } catch (error) {
      problem = `Cannot open the link: ${messageOf(error)}`;
    }
    desk.stay();
    if (!this.ready || (linked && entry.work !== desk.id)) {
      const id = entry.work ?? (await this.findSaved(linked));
      if (visit === this.visits) await desk.reopen(linked, { id });
    }
    if (visit !== this.visits) return false;

    if (linked) this.goToMoveOf(linked);
    screen.showTab(query.get('tab') ?? (this.ready ? null : entry.tab) ?? screen.tab);
    if (problem) screen.showProblem(problem);
    // A faulty link stays in the address bar, where it can be mended, until the game changes.
    this.written = problem ? this.entry : [];
    this.work = desk.work;
    this.visiting = this.push = false;
    this.visited.set(true);
    this.write();
    return true;
  }

  /** Opens a link that was given as text. Throws an `InputError` for a faulty one. */
  async open(query: URLSearchParams): Promise<void> {
    const linked = parseLink(this.view, query);
    if (!(await this.desk.reopen(linked, { id: await this.findSaved(linked) }))) return;
    this.goToMoveOf(linked);
    this.screen.showTab(query.get('tab') ?? this.screen.tab);
  }

  /** The saved work that holds just what the link does, or without a link the latest. */
  private async findSaved(linked: GameRecord<Position> | null): Promise<string | undefined> {
    if (linked?.root.children.length === 0) return undefined;
    const wanted = linked && fingerprint(packRecord(this.view.game, linked));
    const saved = await this.desk.store.list(this.view.game.id);
    return saved.find(({ record }) => !wanted || (record && fingerprint(record) === wanted))?.id;
  }

  /** The link of a very long game holds its current position alone, which says nothing here. */
  private goToMoveOf({ root, cursor }: Required<GameRecord<Position>>): void {
    const { game } = this.view;
    const { work } = this.desk;
    const isWhole = game.formatPosition(root.position) === game.formatPosition(work.root.position);
    if (isWhole) work.goAlong(nodesAlong(root, cursor));
  }

  private write(): void {
    const { desk, entry } = this;
    const push = this.push || desk.work !== this.work;
    if (!this.ready || this.visiting || this.lifetime.aborted || desk.scratch) return;
    if (this.pause && !push) return;
    this.push = false;
    if (entry.every((part, index) => part === this.written[index])) return;
    const { query, leftOut } = makeLink(this.view, desk.work.record);
    if (leftOut.length > 0) desk.keep();
    this.history.write(query, { push, state: { work: desk.id, tab: this.screen.tab } });
    this.written = entry;
    this.work = desk.work;
    if (this.pause) clearTimeout(this.pause);
    this.pause = setTimeout(() => this.endPause(), WRITE_INTERVAL_MS);
  }

  /** Also comes before each new entry, since Back must find the present one up to date. */
  private endPause(): void {
    if (!this.pause) return;
    clearTimeout(this.pause);
    this.pause = null;
    this.write();
  }
}
