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

  it('names a bad position, marks a stopped run, keeps it, and goes on', async () => {
    const page = await open('#/bench?rounds=1000&position=B:W40:B1');
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    await click('Run');
    expect(await page.getByRole('alert').textContent()).toContain('40');
    await page.getByLabel('Or your own position').fill('B:W21,22,23:B1,2,3');
    await click('Run');
    await page.getByText('Measuring checkers-perft').waitFor();
    await click('Stop');
    await page.getByText('ended before checkers-perft, checkers-search').waitFor();

    // The page is left as soon as the first of two workloads is in.
    await page.getByLabel('Rounds').fill('3');
    await page.getByLabel('Or your own position').fill('B:W14:B9');
    await page.locator('pb-bench-page').evaluate(({ shadowRoot }) => {
      const leave = () => shadowRoot.querySelector('pb-bench-result') && (location.hash = '#/');
      new MutationObserver(leave).observe(shadowRoot, { childList: true, subtree: true });
      localStorage.setItem('plybench.bench.run.2000', '{');
    });
    await click('Run');
    await page.getByRole('link', { name: 'The Rings fill' }).click();
    await page.reload();
    await page.getByText('ended before checkers-search').waitFor();
    expect(await page.getByRole('alert').textContent()).toContain('2000 cannot be shown');
    await click('Go on');
    await page.getByText('search of 1 node,').waitFor();
    expect(await page.locator('pb-bench-result').count()).toBe(2);
    expect(await page.getByText(/partial/i).count()).toBe(0);
  });
});
