// Compiles the C++ in this folder for this machine, and runs its jobs.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Does a job. Equal words for its `chance` give equal results. */
export type Program = (
  job: string,
  chance: string,
  ...words: (string | number)[]
) => Promise<number[]>;

export const COMPILER = process.env.CXX ?? 'g++';
const FLAGS = ['-std=c++20', '-ffast-math', '-fno-strict-aliasing', '-Wno-psabi'];
const FASTEST = '-O3 -march=native';

async function outputOf(program: string, words: readonly string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, words).catch((error) => {
    if (error.code === 'ENOENT') throw new Error(`${program} is not installed`);
    throw new Error(error.stderr || error.message);
  });
  return stdout;
}

/** Compiles `source`.cc into `folder`. `CXX` and `CXXFLAGS` choose the compiler and its flags. */
export async function compile(
  source: string,
  folder: string,
  flags = process.env.CXXFLAGS ?? FASTEST,
): Promise<Program> {
  const program = join(folder, basename(source));
  const path = fileURLToPath(new URL(`${source}.cc`, import.meta.url));
  const options = [...FLAGS, ...(flags.match(/\S+/g) ?? [])];
  await outputOf(COMPILER, [...options, path, '-o', program]);
  return async (job, chance, ...words) => {
    const seed = createHash('sha256').update(chance).digest().readBigUInt64LE();
    return JSON.parse(await outputOf(program, [job, seed, ...words].map(String)));
  };
}
