import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { runCli, startCli } from '../../testing/cli.js';
import { memoryCache } from '../../testing/host.js';
import { withOffered } from './offered-cache.js';

const TABLE = 'checkers-v1-0101-0.table';
const folder = mkdtempSync(join(tmpdir(), 'plybench-offered-'));
const exported = join(folder, 'site', 'tables');
const inCache = { env: { PLYBENCH_CACHE: folder } };
const urls = {};
let serve;

/** A static host that knows no ranges. */
const host = createServer(({ url }, response) => response.end(readFileSync(join(exported, url))));

beforeAll(async () => {
  serve = startCli(['serve', '--port', '0'], inCache);
  await once(serve.child.stdout, 'data');
  urls.serve = new URL('tables/', serve.output.stdout.match(/http:\S+/)[0]);
  await runCli(['checkers', 'tables', 'build', '--pieces', '2'], inCache);
  writeFileSync(join(folder, 'notes.txt'), 'private');
  await runCli(['checkers', 'tables', 'export', exported], inCache);
  await once(host.listen(0, '127.0.0.1'), 'listening');
  urls.export = new URL(`http://127.0.0.1:${host.address().port}/`);
});

afterAll(() => {
  serve.child.kill();
  host.close();
  rmSync(folder, { recursive: true });
});

it.each(['serve', 'export'])(
  "reads the command line's tables through %s, whole or by range",
  async (way) => {
    const cache = withOffered(memoryCache(), urls[way]);
    const file = new Uint8Array(readFileSync(join(folder, TABLE)));
    expect(await cache.read(TABLE)).toEqual(file);
    expect(await cache.read(TABLE, { offset: 8, length: 40 })).toEqual(file.slice(8, 48));
    expect(await cache.read('checkers-v1-0201-0.table')).toBeNull();
    await cache.write(TABLE, Uint8Array.of(7));
    expect(await cache.read(TABLE)).toEqual(Uint8Array.of(7));
  },
);

it('offers no other file of the cache', async () => {
  expect((await fetch(new URL('notes.txt', urls.serve))).status).toBe(404);
  expect(existsSync(join(exported, 'notes.txt'))).toBe(false);
});
