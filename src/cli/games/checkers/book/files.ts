// Books on disk.
import { readFile, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../../../base/errors.js';
import { causeOf } from '../../../../base/node/cause.js';
import { replaceFile } from '../../../../base/node/files.js';
import { CheckersBook } from '../../../../games/checkers/book/book.js';
import type { Entries } from '../../../../games/checkers/book/entries.js';
import { checkBookSize, formatBook, parseBook } from '../../../../games/checkers/book/format.js';
import type { BookGraph } from '../../../../games/checkers/book/graph.js';
import { SHIPPED_BOOK } from '../../../../games/checkers/book/shipped.js';

export async function readEntries(path = fileURLToPath(SHIPPED_BOOK)): Promise<Entries> {
  const unreadable = (error: unknown): never => {
    throw new InputError(`${path}: ${causeOf(error)}`);
  };
  checkBookSize((await stat(path).catch(unreadable)).size, path);
  return parseBook(await readFile(path).catch(unreadable), path);
}

export async function openBook(path?: string): Promise<CheckersBook> {
  return new CheckersBook(await readEntries(path));
}

/** Backs the values up first, so that a reader need not. */
export function saveBook(path: string, graph: BookGraph): void {
  if (path === '-') throw new InputError('a book is not text: --output takes a file');
  graph.backUp();
  const file = formatBook(graph.entries);
  checkBookSize(file.length, 'the new book');
  replaceFile(path, Buffer.from(file));
}
