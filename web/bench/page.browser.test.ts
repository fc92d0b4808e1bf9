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
    expect(await page.getByText('The other run:').textContent()).toContain('WASM +0%');
  });

  it('plots kept runs with those of other browsers, and compares any two that agree', async () => {
    const text = await readFile('bench/fixtures/report-v1.json', 'utf8');
    const runOf = (year, runtime, checksum = '182448828') => {
      const report = JSON.parse(text.replaceAll('182448828', checksum));
      const machine = { ...report.machine, runtime };
      return JSON.stringify({ ...report, date: `${year}-01-01T12:00:00.000Z`, machine });
    };
    const page = await open('#/bench');
    await page.evaluate(
      (run) => localStorage.setItem('plybench.bench.run.a', run),
      runOf(2001, 'Here'),
    );
    await page.reload();
    const files = [runOf(2003, 'Safari 18', '5'), runOf(2002, 'Firefox 140')].map((run, index) => ({
      name: `${index}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(run),
    }));
    await page.getByLabel('Compare with an export').setInputFiles(files);

    const plot = page.locator('pb-bench-curve', { hasText: 'rings-fill, run by run' });
    await plot.getByText('other work: run 3.').waitFor();
    expect(await plot.locator('[data-engine=ts] circle').allTextContents()).toEqual([
      expect.stringMatching(/run 1 \(1 Jan 2001.*Here\)/),
      expect.stringMatching(/run 2 \(1 Jan 2002.*Firefox 140, 1.json\)/),
    ]);
    await page.getByLabel('The run shown').selectOption('2');
    await page.getByText('the checksums differ (182448828 then, 5 now)').waitFor();
    expect(await page.getByText('WASM +0%').count()).toBe(4);
    expect(await plot.count()).toBe(0);

    await page.getByLabel('Or a standard position').selectOption('Hex: 7×7, empty');
    expect(await page.getByLabel('Or your own position').inputValue()).toBe('#7,');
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
      const leave = () => {
        if (!shadowRoot.querySelector('pb-bench-result')) return;
        // Or the second might end while the next page loads.
        Worker.prototype.postMessage = () => {};
        location.hash = '#/';
      };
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
