// Compiles cores in this process: starting the compiler costs more than most of them do.
import asc from 'assemblyscript/asc';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { declarationsOf } from './declarations.mjs';
import InlineTransform from './inline-transform.mjs';

const COMMON_EXPORTS = 'assembly/common/exports.ts';

/** The types are committed, so that a fresh clone can be read and checked. @param {string} path @param {string} text */
function refresh(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r', '') === text) return;
  writeFileSync(path, text);
  if (process.env.CI) throw new Error(`${path} was out of date: commit it as it is now`);
}

/** @param {import('../cores.mjs').CoreBuild} core @param {'release' | 'checked'} target @param {string} file */
export async function compileCore({ entry, output, types = output, constants = {} }, target, file) {
  let declarations = '';
  class Declare {
    /** @this {{ program: import('assemblyscript').Program }} */
    afterCompile() {
      declarations = declarationsOf(this.program, entry);
    }
  }
  const uses = Object.entries(constants).flatMap(([key, value]) => ['--use', `${key}=${value}`]);
  const { error } = await asc.main(
    [entry, COMMON_EXPORTS, '--outFile', file, '--target', target, ...uses],
    { stderr: process.stderr, transforms: /** @type {never[]} */ ([InlineTransform, Declare]) },
  );
  if (error) throw error;
  if (target === 'release') refresh(`${types}.generated.ts`, declarations);
}
