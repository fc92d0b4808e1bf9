// Where the page's book comes from: the browser's storage, or the site.
import { messageOf, quote, ResourceError } from '../../../../src/base/errors.js';
import { CheckersBook } from '../../../../src/games/checkers/book/book.js';
import { checkBookSize, parseBook } from '../../../../src/games/checkers/book/format.js';
import { SHIPPED_BOOK } from '../../../../src/games/checkers/book/shipped.js';
import { browserCache } from '../../../../src/worker/platform/browser-cache.js';
import { notify } from '../../../ui/notices.js';

const OWN_BOOK = 'checkers-own.book';

export interface ShelvedBook {
  readonly book: CheckersBook;
  readonly isOwn: boolean;
}

export async function loadBook(): Promise<ShelvedBook> {
  const own = await browserCache().read(OWN_BOOK);
  try {
    if (own) return { book: new CheckersBook(parseBook(own, 'your own book')), isOwn: true };
  } catch (error) {
    notify(`The shipped opening book is used, since ${messageOf(error)}.`);
  }
  const response = await fetch(SHIPPED_BOOK);
  if (!response.ok) throw new ResourceError(`the host answers with status ${response.status}`);
  const shipped = new Uint8Array(await response.arrayBuffer());
  return { book: new CheckersBook(parseBook(shipped, 'its file')), isOwn: false };
}

export async function keepOwnBook(file: File | null): Promise<void> {
  if (!file) return browserCache().remove(OWN_BOOK);
  checkBookSize(file.size, quote(file.name));
  const bytes = new Uint8Array(await file.arrayBuffer());
  parseBook(bytes, quote(file.name));
  await browserCache().write(OWN_BOOK, bytes);
}
