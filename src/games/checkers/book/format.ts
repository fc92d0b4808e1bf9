// The file of a book; docs/checkers-book.md describes it.
import { checksumOf } from '../../../base/checksum.js';
import { InputError } from '../../../base/errors.js';
import { MAX_BOOK_MB } from '../../../base/limits.js';
import { keyOf, type Entries, type Entry } from './entries.js';

const MAGIC = new TextEncoder().encode('PLYBCKBK');
const VERSION = 1;
const HEADER = { version: 8, checksum: 12, bytes: 16 };
const ENTRY = { black: 0, white: 4, kings: 8, side: 12, depth: 13, moves: 14, scores: 15 };

const bytesOf = (moves: number): number => ENTRY.scores + 2 * moves;

const checksumOfEntries = (file: Uint8Array): number => checksumOf(file.subarray(HEADER.bytes));

function sizeOf(entries: Entries): number {
  let size = HEADER.bytes;
  for (const { scores } of entries.values()) size += bytesOf(scores.length);
  return size;
}

/** The same entries give the same bytes, in whatever order they were added. */
export function formatBook(entries: Entries): Uint8Array {
  const file = new Uint8Array(sizeOf(entries));
  const view = new DataView(file.buffer);
  let at = HEADER.bytes;
  for (const key of [...entries.keys()].sort()) {
    const { board, depth, scores } = entries.get(key)!;
    view.setUint32(at + ENTRY.black, board.black, true);
    view.setUint32(at + ENTRY.white, board.white, true);
    view.setUint32(at + ENTRY.kings, board.kings, true);
    file.set([board.toMove === 'first' ? 0 : 1, depth, scores.length], at + ENTRY.side);
    scores.forEach((score, index) => view.setInt16(at + bytesOf(index), score, true));
    at += bytesOf(scores.length);
  }
  file.set(MAGIC);
  view.setUint32(HEADER.version, VERSION, true);
  view.setUint32(HEADER.checksum, checksumOfEntries(file), true);
  return file;
}

function entryAt(view: DataView, at: number): Entry {
  const length = view.getUint8(at + ENTRY.moves);
  return {
    board: {
      black: view.getUint32(at + ENTRY.black, true),
      white: view.getUint32(at + ENTRY.white, true),
      kings: view.getUint32(at + ENTRY.kings, true),
      toMove: view.getUint8(at + ENTRY.side) ? 'second' : 'first',
    },
    depth: view.getUint8(at + ENTRY.depth),
    scores: Array.from({ length }, (_, index) => view.getInt16(at + bytesOf(index), true)),
  };
}

export function checkBookSize(bytes: number, name: string): void {
  if (bytes > MAX_BOOK_MB * 2 ** 20) {
    throw new InputError(`${name} is too large: a book has at most ${MAX_BOOK_MB} MB`);
  }
}

/** `name` is what an error calls the file. */
export function parseBook(file: Uint8Array, name: string): Entries {
  if (file.length < HEADER.bytes || MAGIC.some((byte, index) => file[index] !== byte)) {
    throw new InputError(`${name} is no checkers book of plybench`);
  }
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const version = view.getUint32(HEADER.version, true);
  if (version !== VERSION) {
    throw new InputError(`${name} is a book of format ${version}: this release reads ${VERSION}`);
  }
  const damaged = new InputError(`${name} is damaged or cut short`);
  if (view.getUint32(HEADER.checksum, true) !== checksumOfEntries(file)) throw damaged;
  const entries: Entries = new Map();
  for (let at = HEADER.bytes; at < file.length;) {
    const moves = file[at + ENTRY.moves];
    if (!moves || at + bytesOf(moves) > file.length) throw damaged;
    const entry = entryAt(view, at);
    entries.set(keyOf(entry.board), entry);
    at += bytesOf(moves);
  }
  return entries;
}
