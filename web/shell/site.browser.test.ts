import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { PAGES } from '../registry.js';
import { boardOf, quickSettings } from '../testing/analysis-page.js';
import { audit } from '../testing/audit.js';
import { describeInBrowser } from '../testing/browser.js';
import { startStaticHost } from '../testing/static-host.js';

const PHONE = { width: 390, height: 844 };
const MOST_SCRIPT_BYTES = 200_000;

async function visit(page, id) {
  await page.evaluate((hash) => (location.hash = hash), `#/${id}`);
  await page.locator(`pb-${id.split('?')[0]}-page h1`).waitFor();
}

describeInBrowser('the site', ({ open, site }) => {
  it.each(['light', 'dark'])(
    'is accessible and fits a phone on every page: %s',
    async (colorScheme) => {
      const page = await open('#/', { ...quickSettings(site.url), colorScheme, viewport: PHONE });
      await expect.poll(() => page.locator('pb-home h2').count()).toBe(Object.keys(PAGES).length);
      await audit(page);
      for (const id of Object.keys(PAGES)) {
        await visit(page, id === 'hex' ? 'hex?size=5&moves=c3(b4)(c2)' : id);
        await audit(page);
      }
    },
  );

  it('is accessible in every panel and dialog', async () => {
    const options = { ...quickSettings(site.url, { live: true }), viewport: PHONE };
    const page = await open('#/hex?size=4&moves=a1,b3,c2&tab=review', options);
    const board = boardOf(page);
    await board.click('Review the game');
    await board.button('Review again').waitFor();
    await board.click('Engine settings');
    for (const tab of ['Review', 'Play', 'Solver', 'Connections']) {
      await board.tab(tab);
      await audit(page, tab);
    }
    for (const dialog of ['New', 'Open', 'Export', 'Share', 'Board settings', 'Help', 'Edit']) {
      await board.click(dialog);
      await audit(page, dialog);
      await page.keyboard.press('Escape');
    }
  });

  it('has examples that open, and a page for a wrong address', async () => {
    const page = await open('#/', quickSettings(site.url));
    await expect.poll(() => page.locator('pb-home h2').count()).toBe(Object.keys(PAGES).length);
    const examples = await page
      .locator('pb-home li a:is([href^="#/hex"], [href^="#/checkers"])')
      .evaluateAll((links) => links.map((link) => link.hash.slice(2)));
    expect(examples).toHaveLength(6);
    for (const example of examples) {
      await visit(page, example.replace(/&tab=.*/, ''));
      await expect.poll(() => page.url()).toContain('v=1');
    }
    await page.goto(`${site.url}#/chess`);
    await boardOf(page).expectText('h1').toBe('There is no such page');
  });

  it.each(['hex', 'checkers'])('runs %s from a sub-path without isolation headers', async (id) => {
    const host = await startStaticHost();
    const page = await open('about:blank', quickSettings(host.url, { live: true }));
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`${host.url}#/${id}`);
    const board = boardOf(page);
    await board.lines.first().waitFor();
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    expect(await page.getByText('This browser has no').count()).toBe(0);

    // A search with no limit must hear the stop, or the worker could never answer the next.
    await board.click('Go deeper');
    await board.click('Stop');
    await page.keyboard.press('Space');
    await board.expectStatus().toContain('White to move');
    await board.lines.first().waitFor();
    await board.toggleAnalysis();

    expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
    const scripts = [...new Set(requests.filter((url) => url.endsWith('.js')))];
    expect(scripts.join()).toContain('worker');
    const bodies = await Promise.all(scripts.map(async (url) => (await fetch(url)).arrayBuffer()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(
      MOST_SCRIPT_BYTES,
    );
  });

  it('works offline after one visit', async () => {
    const host = await startStaticHost();
    const settings = quickSettings(host.url, { live: true });
    const page = await open(host.url, { ...settings, serviceWorkers: 'allow' });
    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    host.stop();
    await page.context().setOffline(true);
    await page.reload();
    for (const id of ['hex', 'checkers']) {
      await visit(page, id);
      await expect.poll(() => boardOf(page).lines.count()).toBeGreaterThan(0);
    }
  });
});
