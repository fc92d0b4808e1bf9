// A JSON Lines file of results, which only ever grows, so that a kill can harm its last line alone.
import { createReadStream } from 'node:fs';
import { InputError, messageOf } from '../../base/errors.js';
import { MAX_RESULT_LINE } from '../../base/limits.js';
import { causeOf } from '../../base/node/cause.js';
import { readLines } from '../../base/node/lines.js';
import { endsMidLine, GrowingFile, holdsData } from '../../base/node/files.js';
import type { StampedResult } from '../result-schema.js';

/** Every line begins so, which tells a torn line of ours from somebody else's text. */
const LINE_START = '{"index":';

export function formatResult({ index, ...fields }: StampedResult): string {
  return `${JSON.stringify({ index, ...fields })}\n`;
}

/** Results that have run together on one line are not: to drop them would lose finished work. */
function mayBeTorn(line: string): boolean {
  return LINE_START.startsWith(line.slice(0, LINE_START.length)) && !line.includes(LINE_START, 1);
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Gives each result to `take`, and says whether the last line is torn, as by a kill. */
export async function readResults(
  path: string,
  take: (result: StampedResult) => void,
): Promise<boolean> {
  // Loaded only here, since the schemas would slow the start of every command.
  const { checkResult } = await import('../result-schema.js');
  let number = 0;
  let torn = false;
  try {
    const stream = path === '-' ? process.stdin : createReadStream(path);
    for await (const line of readLines(stream, MAX_RESULT_LINE)) {
      // `trim` also takes off the byte order mark that an editor may have added.
      const text = line.trim();
      if (torn) throw new InputError('it is damaged, and is not the last line');
      number++;
      if (!text) continue;
      if (line.length > MAX_RESULT_LINE) {
        throw new InputError(`it is past the limit of ${MAX_RESULT_LINE} characters`);
      }
      const value = parseJson(text);
      torn = value === undefined && mayBeTorn(text);
      if (!torn) take(checkResult(value));
    }
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${path}:${number}: ${messageOf(error)}`);
    throw new InputError(`cannot read ${path}: ${causeOf(error)}`);
  }
  return torn;
}

/** Reads what an earlier run left, without changing it yet. `open` mends its end and appends. */
export async function resumeResults(
  path: string,
  take: (result: StampedResult) => void,
): Promise<{ open(): GrowingFile }> {
  if (!holdsData(path)) return { open: () => new GrowingFile(path) };
  const torn = await readResults(path, take);
  const endsLine = !endsMidLine(path);
  if (torn && endsLine) {
    throw new InputError(`${path}: its last line is no result of a plybench job`);
  }
  return {
    open() {
      const file = new GrowingFile(path);
      if (torn) file.dropLastLine();
      else if (!endsLine) file.append('\n');
      return file;
    },
  };
}
