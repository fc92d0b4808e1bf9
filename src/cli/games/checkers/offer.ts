// The tables that a site can offer to its pages: under `serve`, or copied to a static host.
import { copyFile, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../../base/errors.js';
import { tableFileNames } from '../../../games/checkers/tables/format.js';
import { cacheFolder } from '../../../worker/platform/node-cache.js';
import { OFFER_INDEX } from '../../../worker/platform/offered-cache.js';

const NAMES = tableFileNames();

/** The cache's files that belong to the tables. It may hold others, which are nobody's business. */
export async function builtFiles(): Promise<string[]> {
  const present = new Set(await readdir(cacheFolder()).catch(() => []));
  return NAMES.filter((name) => present.has(name));
}

export function indexOf(names: readonly string[]): string {
  return names.map((name) => `${name}\n`).join('');
}

/** Returns the number of files. The index comes last, so that it never lists half a file. */
export async function exportTables(folder: string): Promise<number> {
  const names = await builtFiles();
  if (names.length === 0)
    throw new InputError('no tables are built yet: run "plybench checkers tables build"');
  if (resolve(folder) === resolve(cacheFolder()))
    throw new InputError(`${folder} is the cache itself`);
  await mkdir(folder, { recursive: true });
  for (const name of names) await copyFile(join(cacheFolder(), name), join(folder, name));
  await writeFile(join(folder, OFFER_INDEX), indexOf(names));
  return names.length;
}
