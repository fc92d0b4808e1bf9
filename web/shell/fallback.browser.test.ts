import { it } from 'vitest';
import { boardOf, quickSettings } from '../testing/analysis-page.js';
import { describeInBrowser } from '../testing/browser.js';

describeInBrowser('a browser that lacks a feature', ({ open, site }) => {
  /** `script` runs first in every worker, and if `inPage` in the page too. */
  async function openAfter(script, { inPage }) {
    const page = await open('about:blank', quickSettings(site.url, { live: true }));
    if (inPage) await page.addInitScript(script);
    await page.context().route(/browser-worker[^/]*\.js$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${script};${await response.text()}` });
    });
    return page;
  }

  it('runs the TypeScript engines without WebAssembly, and says what needs it', async () => {
    const page = await openAfter('delete globalThis.WebAssembly', { inPage: true });
    const board = boardOf(page);
    await page.goto(`${site.url}#/hex?size=5&tab=solver`);
    await page.getByText('This browser has no WebAssembly').waitFor();
    await board.lines.first().waitFor();
    await board.click('Solve');
    await page.getByText('needs WebAssembly, which is not available here').waitFor();

    await page.goto(`${site.url}#/rings?box=3`);
    await page.getByText('filled by TypeScript').waitFor();
    await page.getByText('Bilbo moves and').waitFor();
    await page.goto(`${site.url}#/bench`);
    await board.click('Run');
    await board.expectText('[role=alert]').toContain('The benchmark needs WebAssembly');
  });

  it.each([
    ['is missing', 'delete globalThis.Worker'],
    ['fails', `Worker = class extends Worker { constructor() { super('data:,throw 1') } }`],
  ])('searches on one thread where a nested worker %s', async (_, script) => {
    const page = await openAfter(script, { inPage: false });
    await page.addInitScript(() => {
      Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
      localStorage.removeItem('plybench.checkers.engine');
    });
    await page.goto(`${site.url}#/checkers`);
    await boardOf(page).lines.first().waitFor();
    await page.getByText('the search has one thread').waitFor();
  });
});
