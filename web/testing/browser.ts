import { devNull } from 'node:os';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startCli } from '../../src/testing/cli.js';
import { CHROMIUM, FIREFOX } from '../../tools/browsers.js';

const { missing, launch } = import.meta.env.MODE === 'firefox' ? FIREFOX : CHROMIUM;

function reportMissingBrowser(title) {
  if (process.env.CI === 'true') return it(title, () => expect.fail(missing));
  process.stderr.write(`Skipping the browser tests of ${title}: ${missing}.\n`);
  it.skip(title, () => {});
}

/**
 * A suite with a browser and `plybench serve`. `body` is given `open(address, contextOptions)`,
 * which returns a page in a fresh profile, and `site`, whose `url` is set once tests run.
 * `page.complaints` lists console errors; a test fails unless it leaves that empty. The service
 * worker copies the whole site into each profile, so it runs only with `serviceWorkers: 'allow'`.
 */
export function describeInBrowser(title, body) {
  if (missing) return reportMissingBrowser(title);
  describe(title, () => {
    const site = { url: '' };
    let browser, server;

    beforeAll(async () => {
      // With no cache, the server offers none of the tables that other tests have built.
      server = startCli(['serve', '--port', '0'], { env: { PLYBENCH_CACHE: devNull } });
      const [line] = await server.child.stdout.take(1).toArray();
      site.url = line.match(/http\S+/)[0];
      browser = await launch();
    });
    afterAll(async () => {
      await browser?.close();
      server?.child.kill();
    });

    async function open(address, contextOptions = {}) {
      const context = await browser.newContext({ locale: 'en-GB', ...contextOptions });
      if (contextOptions.serviceWorkers !== 'allow') {
        await context.addInitScript('delete Navigator.prototype.serviceWorker');
      }
      const page = Object.assign(await context.newPage(), { complaints: [] });
      page.on('pageerror', (error) => page.complaints.push(error.message));
      page.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) page.complaints.push(message.text());
      });
      onTestFinished(async () => {
        await context.close();
        expect(page.complaints).toEqual([]);
      });
      await page.goto(new URL(address, site.url).href);
      return page;
    }

    body({ open, site });
  });
}
