import { MAX_PROTOCOL_LINE } from '../../base/limits.js';
import { EXIT } from '../failure.js';
import { readLines } from '../../base/node/lines.js';
import { write } from '../output.js';

/** Resolves with the line that was typed, or with `null` at the end of input. */
export type Ask = (prompt: string) => Promise<string | null>;

/** Runs a dialogue on standard input and output. Lines typed ahead wait for their prompt. */
export async function converse(dialogue: (ask: Ask) => Promise<void>): Promise<void> {
  const lines = readLines(process.stdin, MAX_PROTOCOL_LINE);
  process.once('SIGINT', () => process.exit(EXIT.interrupted));
  try {
    await dialogue(async (prompt) => {
      await write(prompt);
      const { done, value } = await lines.next();
      return done ? null : value.trim();
    });
  } finally {
    await lines.return(null);
  }
}
