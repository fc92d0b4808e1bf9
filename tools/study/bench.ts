// Times the Games and Explorer tabs in Chromium, through the page as a person uses it.
//   node dist/tools/study/bench.js [checkers|hex] [GAMES...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LitElement } from 'lit';
import type { Page } from 'playwright-core';
import { loadStudied } from '../../src/study/games/registry.js';
import { launchProfile } from '../chromium.js';
import { generateGames } from './games.js';

const CLI = fileURLToPath(new URL('../../src/cli/main.js', import.meta.url));
const EXPLORED_PLIES = 20;
const SCROLLED_FRAMES = 120;
const SCROLL_PX = 150;

function median(times: readonly number[]): number {
  return times.toSorted((one, other) => one - other)[times.length >> 1];
}

function describe(times: readonly number[]): string {
  return `${median(times).toFixed(1)} ms, at worst ${Math.max(...times).toFixed(1)}`;
}

async function seconds(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return (performance.now() - start) / 1000;
}

/** From a key that steps through a game until the explorer has its new rows, back to the start. */
function timeExplorer(page: Page): Promise<number[]> {
  return page.locator('pb-explorer-panel').evaluate(async (panel: LitElement, plies) => {
    const times = [];
    for (let step = 0; step < 2 * plies; step++) {
      const start = performance.now();
      dispatchEvent(
        new KeyboardEvent('keydown', { key: step < plies ? 'ArrowRight' : 'ArrowLeft' }),
      );
      await panel.updateComplete;
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return times;
  }, EXPLORED_PLIES);
}

function timeSearch(page: Page): Promise<number[]> {
  return page.locator('pb-games-panel').evaluate(async (panel: LitElement) => {
    const field = panel.renderRoot.querySelector('input')!;
    const times = [];
    for (const words of ['p', 'player', 'player 1', 'player 12', 'event 7', '1984', '']) {
      const start = performance.now();
      field.value = words;
      field.dispatchEvent(new Event('input'));
      await panel.updateComplete;
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return times;
  });
}

/** The time between frames while the list runs from its middle. */
function timeScrolling(page: Page): Promise<number[]> {
  return page.locator('pb-games-panel .scroller').evaluate(
    async (scroller, [frames, pixels]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const times = [];
      scroller.scrollTop = scroller.scrollHeight / 2;
      for (let last = await frame(); times.length < frames;) {
        scroller.scrollTop += pixels;
        const now = await frame();
        times.push(now - last);
        last = now;
      }
      return times;
    },
    [SCROLLED_FRAMES, SCROLL_PX],
  );
}

async function measure(page: Page, address: string, file: string, count: number): Promise<void> {
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  const listed = () =>
    page
      .locator('.count')
      .getByText(`${count.toLocaleString('en')} games`)
      .waitFor();
  page.setDefaultTimeout(0);
  await page.goto(address);
  await page.getByRole('switch', { name: 'Live analysis' }).uncheck();
  await tab('Games');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Import' }).click(),
  ]);
  const importing = await seconds(() => chooser.setFiles(file).then(listed));
  await page.getByRole('progressbar', { name: 'Import' }).waitFor({ state: 'detached' });
  console.log(
    `  import    ${importing.toFixed(1)} s, ${Math.round(count / importing)} games a second`,
  );

  const reopening = await seconds(() => page.reload().then(listed));
  console.log(`  reopen    ${reopening.toFixed(2)} s, with the page's own loading`);
  console.log(`  search    ${describe(await timeSearch(page))}`);
  await page.getByRole('list', { name: 'Games' }).getByRole('button').first().click();
  console.log(`  a frame   ${describe(await timeScrolling(page))}`);
  await page.keyboard.press('Home');
  await tab('Explorer');
  await page.getByRole('table', { name: 'Moves played' }).waitFor();
  console.log(`  explorer  ${describe(await timeExplorer(page))}`);
}

const [game = 'checkers', ...given] = process.argv.slice(2);
const studied = await loadStudied(game);
const folder = await mkdtemp(join(tmpdir(), 'plybench-'));
const server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
try {
  const [url] = String(await once(server.stdout, 'data')).match(/http\S+/)!;
  for (const count of given.length > 0 ? given.map(Number) : [10_000, 100_000]) {
    const file = join(folder, `${count}.${studied.formats.writers[0].extension}`);
    await writeFile(file, generateGames(studied, {}, count));
    console.log(`${count} games of ${game}`);
    const profile = await launchProfile(join(folder, `profile-${count}`));
    await measure(await profile.newPage(), `${url}#/${game}`, file, count).finally(() =>
      profile.close(),
    );
  }
} finally {
  server.kill();
  await rm(folder, { recursive: true, force: true });
}
