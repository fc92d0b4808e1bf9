// A command line inside one argument, as `--b-command` and `--b` take it.
import { InputError, quote } from '../base/errors.js';

const QUOTED = /"[^"]*"|'[^']*'/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const WORD_WITH_ESCAPES = /(?:"[^"]*"|'[^']*'|\\ |\S)+/g;
/** A drive, or a backslash before anything but a space. */
const WINDOWS_PATH = /:\\|\\(?! )/;

function checkWord(word: string): void {
  const bare = word.replace(QUOTED, '_');
  const [open] = /["']/.exec(bare) ?? [];
  if (open) throw new InputError(`the quote ${open} is not closed`);
  const [sign] = /[|&;<>()]|^#/.exec(bare) ?? [];
  if (sign) throw new InputError(`no shell runs it, so ${quote(sign)} must be in quotes`);
}

/**
 * Splits at spaces. Quotes group words, and nothing is expanded or run. Backslashes stay, since
 * Windows needs them, unless all of them are there to keep spaces, as in `my\ engine`.
 */
export function splitWords(text: string): string[] {
  const words = text.match(WINDOWS_PATH.test(text) ? WORD : WORD_WITH_ESCAPES) ?? [];
  words.forEach(checkWord);
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, '$1$2$3'));
}
