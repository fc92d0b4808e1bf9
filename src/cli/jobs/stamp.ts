import { readFile } from 'node:fs/promises';
import type { EngineStamp } from '../../runs/result-schema.js';
import { stampEngine } from '../../runs/stamp.js';
import type { CliGame } from '../cli-game.js';
import { warn } from '../output.js';
import { VERSION } from '../version.js';

export async function ourEngine({ weights }: CliGame): Promise<EngineStamp> {
  return stampEngine(VERSION, weights ? await readFile(weights) : new Uint8Array());
}

export function warnOfTrust(count: number): void {
  if (count === 0) return;
  const results = count === 1 ? '1 result is' : `${count} results are`;
  warn(
    `warning: ${results} of format 1, which does not name the engine: its version and weights cannot be checked`,
  );
}
