// Times the Games and Explorer tabs in Chromium, through the page as a person uses it.
//   node dist/tools/study/bench.js [checkers|hex] [GAMES...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LitElement } from 'lit';
import type { ElementHandle, Locator, Page } from 'playwright-core';
import { loadStudied } from '../../src/study/games/registry.js';
import { launchProfile } from '../browsers.js';
import { browserClock, pageClock, type Clock, type Timing } from './clocks.js';
import { generateGames } from './games.js';

const CLI = fileURLToPath(new URL('../../src/cli/main.js', import.meta.url));
/** Forth and back, so that the last step is to the start, which every game has. */
const EXPLORED_PLIES = 10;
const SEARCHES = ['p', 'player', 'player 1', 'player 12', 'event 7', '1984', ''];
const SCROLLED_FRAMES = 120;
const SCROLL_PX = 150;

function spread(times: readonly number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  return `${sorted[times.length >> 1].toFixed(1)} ms, at worst ${sorted.at(-1)!.toFixed(1)}`;
}

function describe(timings: readonly Timing[]): string {
  const [wall, cpu] = [timings.map(({ wallMs }) => wallMs), timings.map(({ cpuMs }) => cpuMs)];
  return `${spread(wall)} (CPU ${spread(cpu)})`;
}

function describeLong({ wallMs, cpuMs }: Timing): string {
  return `${(wallMs / 1000).toFixed(2)} s (CPU ${(cpuMs / 1000).toFixed(2)} s)`;
}

/** Gives each input to the panel, as a key or as the text of its field, until it is painted anew. */
async function timeAnswers(
  clock: Clock,
  locator: Locator,
  inputs: readonly { key?: string; text?: string }[],
): Promise<Timing[]> {
  const handle = (await locator.elementHandle()) as ElementHandle<LitElement>;
  const answer = async (panel: LitElement, { key, text }: (typeof inputs)[0]): Promise<number> => {
    const field = panel.renderRoot.querySelector('input')!;
    const start = performance.now();
    if (key) dispatchEvent(new KeyboardEvent('keydown', { key }));
    else Object.assign(field, { value: text }).dispatchEvent(new Event('input'));
    await panel.updateComplete;
    const wallMs = performance.now() - start;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return wallMs;
  };
  const timings = [];
  for (const input of inputs) timings.push(await clock(() => handle.evaluate(answer, input)));
  return timings;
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
  const whole = await browserClock(page);
  const importing = await whole(() => chooser.setFiles(file).then(listed));
  await page.getByRole('progressbar', { name: 'Import' }).waitFor({ state: 'detached' });
  const [rate, cpuRate] = [importing.wallMs, importing.cpuMs].map((ms) =>
    Math.round((1000 * count) / ms),
  );
  console.log(`  import    ${describeLong(importing)}: ${rate} games a second (CPU ${cpuRate})`);
  console.log(`  reopen    ${describeLong(await whole(() => page.reload().then(listed)))}`);

  const clock = await pageClock(page);
  const searches = SEARCHES.map((text) => ({ text }));
  const searching = await timeAnswers(clock, page.locator('pb-games-panel'), searches);
  console.log(`  search    ${describe(searching)}`);

  await page.getByRole('list', { name: 'Games' }).getByRole('button').first().click();
  let frames: number[] = [];
  const { cpuMs } = await clock(async () => void (frames = await timeScrolling(page)));
  console.log(`  a frame   ${spread(frames)} (CPU ${(cpuMs / frames.length).toFixed(1)} ms)`);

  await page.keyboard.press('Home');
  const steps = ['ArrowRight', 'ArrowLeft'].flatMap((key) => Array(EXPLORED_PLIES).fill({ key }));
  const stepping = await timeAnswers(clock, page.locator('pb-games-panel'), steps);
  console.log(
    `  a step    CPU ${spread(stepping.map(({ cpuMs }) => cpuMs))}, without the explorer`,
  );
  await tab('Explorer');
  await page.getByRole('table', { name: 'Moves played' }).waitFor();
  const exploring = await timeAnswers(clock, page.locator('pb-explorer-panel'), steps);
  console.log(`  explorer  ${describe(exploring)}`);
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
