// A solver's findings as a file. docs/hex-solver.md describes it.
//
//     plybench hex checkpoint 1 ⏎ the subject ⏎ three lengths ⏎ the findings, SHA-256 of all that
import { digestOf } from '../../../base/digest.js';
import { InputError, quote } from '../../../base/errors.js';
import type { Size } from '../rules/board.js';
import type { HexPosition } from '../rules/position.js';
import type { Findings } from './findings.js';

const TITLE = 'plybench hex checkpoint ';
const VERSION = '1';
const DIGEST_LENGTH = 64;
/** More than the three lines take on the largest board. */
const MAX_HEAD_BYTES = 1024;

/** What findings are about: any position of a size, or one. The pie rule makes no difference. */
export function subjectOf(subject: Size | HexPosition): string {
  const size = `${subject.columns}x${subject.rows}`;
  return 'cells' in subject ? `${size} ${subject.cells.join('')} ${subject.toMove}` : size;
}

export async function writeCheckpoint(
  subject: string,
  findings: Findings,
): Promise<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  const lengths = findings.map(({ length }) => length).join(' ');
  const parts = [encoder.encode(`${TITLE}${VERSION}\n${subject}\n${lengths}\n`), ...findings];
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, DIGEST_LENGTH));
  let end = 0;
  for (const part of parts) {
    bytes.set(part, end);
    end += part.length;
  }
  bytes.set(encoder.encode(await digestOf(bytes.subarray(0, end))), end);
  return bytes;
}

/** Throws an `InputError` unless it is whole, and about this subject. */
export async function readCheckpoint(subject: string, file: Uint8Array): Promise<Findings> {
  // The digest wants to know that the memory is not shared.
  const bytes = file as Uint8Array<ArrayBuffer>;
  const decoder = new TextDecoder();
  const head = decoder.decode(bytes.subarray(0, MAX_HEAD_BYTES)).split('\n', 3);
  if (!head[0].startsWith(TITLE)) throw new InputError('it is no checkpoint of the Hex solver');
  const version = head[0].slice(TITLE.length);
  if (/^\d+$/.test(version) && version !== VERSION) {
    throw new InputError(`it has version ${quote(version)}, and this plybench reads ${VERSION}`);
  }
  const digest = decoder.decode(bytes.subarray(-DIGEST_LENGTH));
  if (digest !== (await digestOf(bytes.subarray(0, -DIGEST_LENGTH)))) {
    throw new InputError('it is damaged: its checksum is wrong');
  }
  if (head[1] !== subject) throw new InputError('it is the checkpoint of another position');
  let end = `${head.join('\n')}\n`.length;
  const [nodes, black, white] = head[2]
    .split(' ')
    .map((length) => bytes.subarray(end, (end += Number(length))));
  return [nodes, black, white];
}
