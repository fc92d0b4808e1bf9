// The page's opening book: the person's own if they have opened one, or else the shipped one.
import { signal } from '@lit-labs/signals';
import { messageOf } from '../../../../src/base/errors.js';
import type { CheckersBook } from '../../../../src/games/checkers/book/book.js';
import type { CheckersPosition } from '../../../../src/games/checkers/rules/position.js';
import type { BookSource } from '../../../analysis/view.js';
import { notify } from '../../../ui/notices.js';
import type { ShelvedBook } from './storage.js';

const storage = () => import('./storage.js');

class BookShelf implements BookSource<CheckersPosition> {
  private readonly shelved = signal<ShelvedBook | null>(null);
  private readonly failed = signal(false);
  private loading: Promise<void> | null = null;

  get current(): CheckersBook | null {
    return this.shelved.get()?.book ?? null;
  }

  get isOwn(): boolean {
    return this.shelved.get()?.isOwn ?? false;
  }

  get hasFailed(): boolean {
    return this.failed.get();
  }

  async load(): Promise<CheckersBook | null> {
    await (this.loading ??= this.reload());
    return this.current;
  }

  async reload(): Promise<void> {
    try {
      this.shelved.set(await (await storage()).loadBook());
      this.failed.set(false);
    } catch (error) {
      this.failed.set(true);
      notify(`The opening book could not be loaded: ${messageOf(error)}.`);
    }
  }

  /** `null` goes back to the shipped book. A bad file throws, and changes nothing. */
  async useOwn(file: File | null): Promise<void> {
    await (await storage()).keepOwnBook(file);
    await this.reload();
  }
}

export const bookShelf = new BookShelf();
