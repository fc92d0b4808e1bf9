import type { ReactiveController } from 'lit';
import { messageOf } from '../../../src/base/errors.js';
import { mainLine } from '../../../src/records/tree.js';
import { notify } from '../../ui/notices.js';
import type { Workbench } from '../state/workbench.js';
import { packRecord } from './packed-record.js';
import {
  listWork,
  loadWork,
  SAVED_WORK_VERSION,
  saveWork,
  studyOf,
  type SavedWork,
} from './saved-work.js';

/** Where a study is kept. Revision 0 has not been saved yet. */
interface Slot {
  id: string;
  revision: number;
}

/** `crypto.randomUUID` is missing on a host that serves plain HTTP. */
function newSlot(): Slot {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join('-'), revision: 0 };
}

/** Saves the study after every edit. When two tabs edit one game, the later goes on in a copy. */
export class Autosave<Position> implements ReactiveController {
  /** Why the last save failed. */
  failure: string | null = null;
  private slot = newSlot();
  /** The study's contents when they were last sent to storage; `null` asks for a save. */
  private saved: readonly unknown[] | null;
  private queue = Promise.resolve();
  private pendingWrites = 0;

  constructor(private readonly workbench: Workbench<Position>) {
    workbench.host.addController(this);
    this.saved = this.contents;
  }

  get id(): string {
    return this.slot.id;
  }

  private get contents(): readonly unknown[] {
    const { root, reviews, contest } = this.workbench.study;
    return [root, reviews, contest];
  }

  /** The study on the board is new to storage. */
  trackNew({ save }: { save: boolean }): void {
    this.slot = newSlot();
    this.saved = save ? null : this.contents;
  }

  /** Saves a study that has not been edited. */
  keep(): void {
    if (this.slot.revision > 0 || this.failure) return;
    this.saved = null;
    this.workbench.changed();
  }

  /** The work with this id, or without one the latest. Storage that fails holds nothing. */
  async find(id: string | undefined): Promise<SavedWork | undefined> {
    await this.queue;
    const found = id ? loadWork(id) : listWork(this.workbench.game.id).then(([latest]) => latest);
    return found.catch(() => undefined);
  }

  /** Puts saved work on the board, and says whether it could. */
  restore(work: SavedWork): boolean {
    const { workbench } = this;
    try {
      workbench.adopt(studyOf(workbench.game, work, workbench.changed));
    } catch (error) {
      notify(`Cannot open the saved game: ${messageOf(error)}`);
      return false;
    }
    this.slot = { id: work.id, revision: work.revision };
    this.saved = this.contents;
    return true;
  }

  hostConnected(): void {
    window.addEventListener('beforeunload', this.warnOfLoss);
  }

  hostDisconnected(): void {
    window.removeEventListener('beforeunload', this.warnOfLoss);
  }

  hostUpdated(): void {
    const { contents, slot } = this;
    if (this.saved?.every((part, index) => part === contents[index])) return;
    this.saved = contents;
    const { game, study, title, opponent } = this.workbench;
    const work = {
      version: SAVED_WORK_VERSION,
      game: game.id,
      savedAt: Date.now(),
      title,
      plies: mainLine(study.root).length - 1,
      record: packRecord(game, study.record),
      reviews: study.reviews,
      // A game's own opponent, such as a solver, cannot be taken up again from storage.
      contest: opponent.chooser ? null : study.contest,
    };
    this.pendingWrites++;
    this.queue = this.queue.then(() => this.write(slot, work));
    this.workbench.host.toggleAttribute('saving', true);
  }

  /** Makes the browser ask before it closes or reloads a page whose work is not in storage. */
  private readonly warnOfLoss = (event: Event): void => {
    if (this.pendingWrites > 0 || this.failure) event.preventDefault();
  };

  private async write(slot: Slot, work: Omit<SavedWork, keyof Slot>): Promise<void> {
    try {
      while (!(await saveWork({ ...work, id: slot.id, revision: slot.revision + 1 }))) {
        Object.assign(slot, newSlot());
        notify('Another tab has changed this game, so your version is saved as a copy.');
      }
      slot.revision++;
      this.failure = null;
    } catch (error) {
      this.failure = messageOf(error) || 'the storage is full or switched off';
    }
    this.workbench.host.toggleAttribute('saving', --this.pendingWrites > 0);
    this.workbench.changed();
  }
}
