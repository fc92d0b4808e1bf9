import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';

describeInBrowser('the benchmark page', ({ open }) => {
  it('races both engines, exports the result and compares with it', async () => {
    const page = await open('#/bench?only=rings-fill&rounds=3');
    await page.getByRole('button', { name: 'Run' }).click();
    await page.getByText('Checksums match').waitFor();

    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'JSON' }).click(),
    ]);
    const { machine, workloads } = JSON.parse(await readFile(await saved.path(), 'utf8'));
    expect(machine).toMatchObject({ runtime: expect.stringMatching(/\w \d+/), sharedMemory: true });
    expect(workloads[0].engines.wasm.checksum).toBe(workloads[0].engines.ts.checksum);

    await page.getByLabel('Compare with an export').setInputFiles(await saved.path());
    expect(await page.getByText('Earlier run:').textContent()).toContain('WASM +0%');
  });

  it('names a bad position, and stops a long run', async () => {
    const page = await open('#/bench?rounds=1000&position=B:W40:B1');
    const run = page.getByRole('button', { name: 'Run' });
    await run.click();
    expect(await page.getByRole('alert').textContent()).toContain('40');
    await page.getByLabel('Or your own position').fill('B:W21,22,23:B1,2,3');
    await run.click();
    await page.getByText('Measuring checkers-perft').waitFor();
    await page.getByRole('button', { name: 'Stop' }).click();
    await expect.poll(() => run.isEnabled()).toBe(true);
  });
});
