import { fileURLToPath } from 'node:url';
import { CLI } from '../../../testing/cli.js';

const MOCK = fileURLToPath(new URL('mock-engine.mjs', import.meta.url));

/** Command lines for `--a-command` and `--b-command`. */
export const mockCommand = (words) => `'${process.execPath}' '${MOCK}' ${words}`;
export const ourCommand = (words) => `'${process.execPath}' '${CLI}' ${words}`;
