import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { runCli, startCli } from '../../../../src/testing/cli.js';
import { describeInBrowser } from '../../../testing/browser.js';

const RELEASED = 'checkers-v1-0101-0.table';

/** Runs in the page: stores a table as release 0.1 did. */
function storeInIndexedDb([name, bytes]) {
  const opening = indexedDB.open('plybench-cache');
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('entries').put(new Uint8Array(bytes), name);
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

/** Runs in the page: when each file was written. */
async function storedFiles() {
  const folder = await (
    await navigator.storage.getDirectory()
  ).getDirectoryHandle('plybench-cache');
  const files = await Array.fromAsync(folder.values(), (handle) => handle.getFile());
  return Object.fromEntries(files.map((file) => [file.name, file.lastModified]));
}

describeInBrowser('the table inspector', ({ open }) => {
  it('labels the moves of an ending, plays one, and opens a longest win', async () => {
    const page = await open('#/bench');
    const released = readFileSync(`src/games/checkers/tables/fixtures/${RELEASED}`);
    await page.evaluate(storeInIndexedDb, [RELEASED, [...released]]);
    const ending = new URL('#/checkers?fen=B:W29,30:B2,15&tab=tables', page.url()).href;
    await page.goto(ending);
    const inspector = page.locator('pb-table-inspector');
    const verdict = () => inspector.getByRole('heading').first().textContent();
    await expect.poll(verdict).toBe('Black wins in 109 plies');
    expect(await inspector.getByRole('listitem').count()).toBe(4);

    await inspector.getByRole('button', { name: '15-19 best win in 109 plies' }).click();
    await expect.poll(verdict).toBe('Black wins in 108 plies');

    await inspector.getByRole('button', { name: '2', exact: true }).click();
    const row = inspector.getByRole('row', { name: '1 king v 1 king' });
    expect(await row.textContent()).toMatch(/230 won\s+654 drawn\s+108 lost/);
    await row.getByRole('button').click();
    await expect.poll(verdict).toBe('Black wins in 11 plies');

    // The released table was read, not built anew. The others are files, and are read back.
    const files = await page.evaluate(storedFiles);
    expect(Object.keys(files)).toContain('checkers-v1-0201-0.table');
    expect(Object.keys(files)).not.toContain(RELEASED);
    await page.goto('about:blank');
    await page.goto(ending);
    await expect.poll(verdict).toBe('Black wins in 109 plies');
    expect(await page.evaluate(storedFiles)).toEqual(files);
  });

  it("reads the command line's tables under serve, and builds none of its own", async () => {
    await runCli(['checkers', 'tables', 'build', '--pieces', '4']);
    const { child } = startCli(['serve', '--port', '0']);
    onTestFinished(() => child.kill());
    const [line] = await child.stdout.take(1).toArray();
    const page = await open('#/bench');
    await page.goto(`${line.match(/http\S+/)[0]}#/checkers?fen=B:W29,30:B2,15&tab=tables`);
    await page.getByRole('heading', { name: 'Black wins in 109 plies' }).waitFor();
    await page.getByRole('table', { name: 'Endings of 4 pieces' }).waitFor();
    expect(await page.evaluate(storedFiles)).toEqual({});
    await page.goto('about:blank');
  });

  it('stops a build, and resumes it where it was', async () => {
    const page = await open('#/checkers?tab=tables');
    const inspector = page.locator('pb-table-inspector');
    const build = inspector.getByRole('region', { name: '5-piece tables' });
    const press = (name) => build.getByRole('button', { name, exact: true }).click();
    const done = () => inspector.getByRole('progressbar').evaluate((bar) => bar.value);

    await press('Build');
    await expect.poll(done).toBeGreaterThan(0);
    await press('Stop');
    await inspector.getByRole('button', { name: 'Resume' }).waitFor();
    const reached = await done();
    await press('Resume');
    await expect.poll(done).toBeGreaterThan(reached);
    await press('Stop');
  });
});
