// An imported game is named after its text. So a duplicate is known by its id, and the same game
// has the same edits in every collection.
import { keyOfWords } from '../../../src/study/games/key.js';

const PREFIX = 'imported-';
const encoder = new TextEncoder();

export function importedId(text: string): string {
  return PREFIX + keyOfWords(encoder.encode(text)).toString(36);
}

export function isImported(id: string): boolean {
  return id.startsWith(PREFIX);
}
