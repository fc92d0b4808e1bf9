import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** Tests share one cache, so that tables are built once, and never touch the user's. */
export const TEST_CACHE = fileURLToPath(new URL('../../dist/test-cache', import.meta.url));

/** A folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'plybench-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the built command line. `output` grows as it prints; `done` adds the exit status. */
export function startCli(args, { env = {}, ...options } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    ...options,
    // No command needs certificates, and reading them triples the time that Node takes to start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, PLYBENCH_CACHE: TEST_CACHE, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout?.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin?.on('error', () => {});
  const done = once(child, 'close').then(([status]) => ({ ...output, status }));
  return { child, output, done };
}

export function runCli(args, { input = '', ...options } = {}) {
  const { child, done } = startCli(args, options);
  child.stdin?.end(input);
  return done;
}
