import { computed, signal, type Signal } from '@lit-labs/signals';
import { messageOf } from '../../../src/base/errors.js';
import type { GameRecord } from '../../../src/records/record.js';
import { recordOf } from '../../../src/records/tree.js';
import { newId } from '../../ui/ids.js';
import { notify } from '../../ui/notices.js';
import { packWork, unpackWork, type SavedWork } from '../storage/saved-work.js';
import { WorkStore } from '../storage/work-store.js';
import type { GameView } from '../view.js';
import type { Contents } from './contents.js';
import { follow } from './follow.js';
import type { Screen } from './screen.js';
import { Work } from './work.js';

export interface Opening {
  /** What the game is saved under. Default: a new identity. */
  readonly id?: string;
  /** Default: `edited`. A game that is `never` saved stays out of the address too. */
  readonly save?: 'now' | 'edited' | 'never';
  /** The current move, as a number of plies along the main line. */
  readonly ply?: number;
}

/** The game on the board, and how it stands to storage. */
interface Slot<Position> {
  readonly work: Work<Position>;
  readonly id: string;
  readonly scratch: boolean;
  /** Marks this tab's saves since it read revision `base`, which is 0 for a game not yet saved. */
  readonly author: string;
  readonly base: number;
  readonly revision: number;
  /** The contents that need no saving. */
  readonly clean: Contents<Position> | null;
}

/** An editor that has only been opened holds nothing yet. */
function differs<Position>(one: Contents<Position>, other: Contents<Position>): boolean {
  const parts = ({ tags, root, scores, contest, setUp }: Contents<Position>): unknown[] => [
    tags,
    root,
    scores,
    contest,
    setUp?.edits.length ? setUp : null,
  ];
  const others = parts(other);
  return parts(one).some((part, index) => part !== others[index]);
}

/** Owns which game is on the board. It saves every edit, and takes over those of other tabs. */
export class Desk<Position> {
  readonly store: WorkStore;
  /** Called just before a game gives way to another. */
  onLeave = (): void => {};
  private readonly slot: Signal.State<Slot<Position>>;
  private readonly current = computed(() => this.slot.get().work);
  /** The slots of games that have left the board, while an undo may still be asked for. */
  private readonly left = new WeakMap<Work<Position>, Slot<Position>>();
  /** Of two games that are being looked up, the one that was asked for last is opened. */
  private lookUps = 0;

  constructor(
    private readonly view: GameView<Position>,
    private readonly screen: Screen,
    lifetime: AbortSignal,
  ) {
    const { game } = view;
    this.slot = signal(this.newSlot(recordOf(game, game.start()), {}));
    lifetime.addEventListener('abort', () => this.save());
    this.store = new WorkStore(lifetime, {
      onCopy: (author) => this.moveToCopy(author),
      onChange: (id) => void this.catchUp(id),
    });
    follow(
      lifetime,
      () => [this.work.contents],
      () => this.save(),
    );
  }

  get work(): Work<Position> {
    return this.current.get();
  }

  /** What the game on the board is saved under, or will be. */
  get id(): string {
    return this.slot.get().id;
  }

  get scratch(): boolean {
    return this.slot.get().scratch;
  }

  /** Puts a record on the board. */
  open(record: GameRecord<Position>, opening: Omit<Opening, 'id'> = {}): void {
    this.put(this.newSlot(record, opening), opening);
  }

  /**
   * Puts on the board what is saved under `opening.id`, with its edits and review, or else the
   * record. Resolves with false if there is neither, or another game was asked for meanwhile.
   */
  async reopen(record: GameRecord<Position> | null, opening: Opening): Promise<boolean> {
    const lookUp = ++this.lookUps;
    let slot: Slot<Position> | null = null;
    let { id } = opening;
    this.save();
    try {
      const saved = id === undefined ? undefined : await this.store.load(id);
      if (saved) slot = this.slotOf(saved);
    } catch (error) {
      notify(`Cannot open the saved game: ${messageOf(error)}`);
      id = undefined;
    }
    slot ??= record && this.newSlot(record, { ...opening, id });
    if (!slot || lookUp !== this.lookUps) return false;
    // The game on the board may have been edited while its stored copy was being read.
    this.put(slot.id === this.id ? this.slot.get() : slot, opening);
    return true;
  }

  /** Tells of a loss in the game on the board. Its Undo returns to that game, if need be. */
  offerUndo(text: string, undo: () => void): void {
    const { work } = this;
    const run = (): void => {
      if (work !== this.work) this.put(this.left.get(work)!, {});
      undo();
      this.save();
    };
    notify(text, { label: 'Undo', run });
  }

  /** Stays with the game on the board, whatever is being looked up. */
  stay(): void {
    this.lookUps++;
  }

  /** Saves the game although it has not been edited. */
  keep(): void {
    if (this.slot.get().revision === 0) this.change({ clean: null });
    this.save();
  }

  /** Keeps the game, unless it is only one of the usual starts. */
  keepUnlessBare(): void {
    const { game, setupOf } = this.view;
    const { position, children } = this.work.root;
    const usual = game.start({ ...setupOf?.(position), fen: undefined });
    const isUsual = game.formatPosition(usual) === game.formatPosition(position);
    if (children.length > 0 || !isUsual) this.keep();
  }

  /** Sends what has been edited to storage. It is called after every edit. */
  save(): void {
    const { work, id, scratch, author, base, revision, clean } = this.slot.get();
    const { contents, path } = work;
    if (scratch || (clean && !differs(clean, contents))) return;
    this.change({ clean: contents, revision: revision + 1 });
    const saved = { ...packWork(this.view, contents, path), id, author, revision: revision + 1 };
    this.store.save(saved, base);
  }

  private newSlot(record: GameRecord<Position>, { id = newId(), save }: Opening): Slot<Position> {
    const work = new Work(this.view.game, record);
    const clean = save === 'now' ? null : work.contents;
    return { work, id, scratch: save === 'never', author: newId(), base: 0, revision: 0, clean };
  }

  private slotOf(saved: SavedWork): Slot<Position> {
    const { id, revision } = saved;
    return { ...this.newSlot(unpackWork(this.view, saved), { id }), base: revision, revision };
  }

  private put(slot: Slot<Position>, { ply }: Opening): void {
    this.stay();
    if (slot.work !== this.work) {
      this.onLeave();
      this.save();
      this.left.set(this.work, this.slot.get());
      this.slot.set(slot);
    }
    if (ply !== undefined) slot.work.goTo(new Array<number>(ply).fill(0));
    this.screen.showDialog(null);
    this.save();
  }

  private change(fields: Partial<Slot<Position>>): void {
    this.slot.set({ ...this.slot.get(), ...fields });
  }

  private moveToCopy(author: string): void {
    const slot = this.slot.get();
    if (slot.author !== author) return;
    this.change({ id: author, author: newId(), base: slot.revision });
    notify('Another tab changed this game at the same time, so your version is saved as a copy.');
  }

  private async catchUp(id: string): Promise<void> {
    const before = this.slot.get();
    if (id !== before.id || before.scratch) return;
    try {
      const saved = await this.store.load(id);
      const { work, clean, revision, author } = this.slot.get();
      const untouched = work === before.work && clean && !differs(clean, work.contents);
      if (!saved || !untouched || id !== this.id) return;
      if (saved.author === author || saved.revision <= revision) return;
      const slot = this.slotOf(saved);
      work.receive(slot.work.contents);
      this.slot.set({ ...slot, work });
    } catch {
      // A newer plybench wrote it. An edit here will go to a copy.
    }
  }
}
