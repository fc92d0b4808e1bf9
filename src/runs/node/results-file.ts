// A JSON Lines file of results, which only ever grows, so that a kill can harm its last line alone.
import { createReadStream } from 'node:fs';
import { InputError, messageOf } from '../../base/errors.js';
import { MAX_RESULT_LINE } from '../../base/limits.js';
import { causeOf } from '../../base/node/cause.js';
import { readLines } from '../../base/node/lines.js';
import { endsMidLine, GrowingFile, holdsData } from '../../base/node/files.js';
import { LINE_START, parseResult, type StampedResult } from '../results.js';

/** Gives each result to `take`, and says whether the last line is torn, as by a kill. */
export async function readResults(
  path: string,
  take: (result: StampedResult) => void,
): Promise<boolean> {
  let number = 0;
  let torn = false;
  try {
    const stream = path === '-' ? process.stdin : createReadStream(path);
    for await (const line of readLines(stream, MAX_RESULT_LINE)) {
      if (torn) throw new InputError('it is damaged, and is not the last line');
      number++;
      if (line.trim() === '') continue;
      const result = parseResult(line);
      if (result) take(result);
      else if (LINE_START.startsWith(line.slice(0, LINE_START.length))) torn = true;
      else throw new InputError('it is no result of a plybench job');
    }
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${path}:${number}: ${messageOf(error)}`);
    // A result that the reader cannot take has lost a field.
    if (error instanceof TypeError) throw new InputError(`${path}:${number}: it is damaged`);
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
