// What jschardet takes some bytes for, in the words of `TextDecoder` or of an error.
import { detect } from '#chardet';
import { InputError } from './errors.js';

export const LATIN_1 = 'windows-1252';

/** The encodings that jschardet may choose from, and `TextDecoder`'s names for them. */
const LABELS: Readonly<Record<string, string | null>> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: LATIN_1,
  // ASCII suits whatever came before it, and UTF-32 is only recognised to be refused.
  ascii: null,
  'utf-32': null,
};

/** jschardet's type for control characters in what is not UTF-8: a Ctrl-Z in a short text will do. */
const UNKNOWN_TYPE = 'application/octet-stream';

const NOT_TEXT = [
  [/^utf-32/, 'in UTF-32: save it as UTF-8'],
  [/gzip/, 'compressed with gzip: unpack it first'],
  [/zip|document/, 'a zip archive or an office document: unpack it, or save it as plain text'],
  [/pdf/, 'a PDF document: copy the text out of it'],
  [/png|jpeg/, 'a picture'],
] as const;

export interface Encoding {
  /** `null` if the bytes do not tell. */
  readonly label: string | null;
  readonly lacksMark: boolean;
}

/** At the start of a file, it throws an `InputError` if that is not text. */
export function encodingOf(bytes: Uint8Array, atStart: boolean): Encoding {
  const { encoding, mimeType } = detect(bytes, {
    includeEncodings: Object.keys(LABELS),
    maxBytes: bytes.length,
    compatNames: false,
  });
  if (atStart) {
    const kind = NOT_TEXT.find(([pattern]) => pattern.test(encoding ?? mimeType ?? ''));
    if (kind) throw new InputError(`the file is ${kind[1]}`);
    if (!encoding && bytes.includes(0)) throw new InputError('the file is binary data, not text');
  }
  if (!encoding) return { label: mimeType === UNKNOWN_TYPE ? LATIN_1 : null, lacksMark: false };
  // jschardet has one name for both byte-order marks.
  const name = encoding === 'utf-16' && bytes[0] === 0xfe ? 'utf-16-be' : encoding;
  return { label: LABELS[name], lacksMark: encoding.startsWith('utf-16-') };
}
