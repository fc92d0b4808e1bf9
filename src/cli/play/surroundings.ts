// The rest of the file that `play` saves a game into.
import { InputError } from '../../base/errors.js';
import type { Setup } from '../../game/game.js';
import { readPlainRecord } from '../../records/plain-record.js';
import type { CliGame } from '../cli-game.js';
import { openInput, recordsIn, textIn } from '../source.js';

/** What a file holds around one game. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
}

/** The other games are written as `convert` would. If that could lose anything, it is refused. */
export async function readSurroundings<Position>(
  cli: CliGame<Position>,
  path: string,
  { record = 1, ...options }: Setup & { record?: number },
): Promise<Surroundings> {
  const { game, formats } = cli;
  const source = openInput(path);
  if (!formats) return { before: (await readPlainRecord(game, textIn(source))).notes, after: '' };
  let [before, after] = ['', ''];
  // The other games need not be on the board that the options name, nor under their pie rule.
  const setup = { ...options, swap: undefined };
  for await (const read of recordsIn({ ...cli, setupConflict: undefined }, source, setup, true)) {
    if (!read.ok || read.warnings.length > 0) {
      const problem = read.ok ? read.warnings[0] : read.error;
      throw new InputError(
        `${path} cannot be written again without loss (record ${read.index}: ${problem}): save to another file`,
      );
    }
    const text = formats.writers[0].write(read.record);
    if (read.index < record) before += `${text}\n`;
    if (read.index > record) after += `\n${text}`;
  }
  return { before, after };
}
