import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { audit } from '../testing/audit.js';
import { describeInBrowser } from '../testing/browser.js';
import { startStaticHost } from '../testing/static-host.js';

const FOLDER = 'dist/embed';
const RECORDS = {
  hex: '(;GM[11]SZ[5];B[c3];W[b2])',
  checkers: '[Black "Ann"] 1. 11-15 23-19 *',
  gomoku: '(;GM[4]SZ[15];B[hh];W[ii])',
  rings: '3 4 5',
  tictactoe: 'x../.o./...',
};

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Club</title>
<link rel="icon" href="data:,"><script type="module" src="embed.js"></script><script>
  heard = [];
  for (const type of ['ready', 'error', 'step', 'attempt', 'solved'])
    addEventListener('plybench-' + type, ({ target, detail }) => heard.push({ type, id: target.id, ...detail }));
</script>`;

describeInBrowser('the embeds', ({ open }) => {
  /** A page beside the script, with `files`. `page.loaded` names what it takes from the package. */
  async function show(body, files = {}) {
    const { url } = await startStaticHost(FOLDER);
    const page = Object.assign(await open('about:blank'), { loaded: new Set() });
    const own = { ...files, 'page.html': HEAD + body };
    await page.route(`${url}*`, (route) => {
      const name = basename(route.request().url());
      if (name in own) return route.fulfill({ body: own[name], contentType: 'text/html' });
      page.loaded.add(name);
      return route.continue();
    });
    await page.goto(`${url}page.html`);
    return page;
  }

  const heard = (page, type) =>
    page.evaluate((type) => window.heard.filter((event) => event.type === type), type);
  const click = (within, name) => within.getByRole('button', { name }).click();

  it.each(Object.entries(RECORDS))('keep the script of %s small', async (game, record) => {
    const page = await show('<main></main>');
    for (const [kind, most] of Object.entries({ diagram: 25_000, game: 45_000 })) {
      const element = `<plybench-${kind} game="${game}" id="${kind}">${record}</plybench-${kind}>`;
      await page.locator('main').evaluate((main, html) => (main.innerHTML = html), element);
      await page.locator(`#${kind} svg[role]`).waitFor();
      const sizes = [...page.loaded].map(
        (name) => gzipSync(readFileSync(`${FOLDER}/${name}`)).length,
      );
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(most);
    }
  });

  it('step through a game by keys, whatever the page’s styles, and keep its text as text', async () => {
    const game = `[Black "&lt;b>Ann"] [White "Bo"]<br>1. 11-15 {&lt;img src=x>} 23-19 (22-18) 2. 8-11 *`;
    const page = await show(`<style>
        * { font-size: 40px; letter-spacing: 9px; direction: rtl; --text: white } svg, button { display: none }
      </style>
      <plybench-game id="one" game="checkers">${game}</plybench-game>
      <plybench-game id="two" game="checkers" engine>${game}</plybench-game>`);
    const [one, two] = [page.locator('#one'), page.locator('#two')];
    await click(one, 'Next move');
    await one.getByText('<img src=x>').waitFor();
    const style = await one.getByText('<b>Ann – Bo').evaluate((title) => {
      const { fontSize, letterSpacing } = getComputedStyle(title);
      return [fontSize, letterSpacing];
    });
    expect(style).toEqual(['14px', 'normal']);
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'Home', 'End']) {
      await page.keyboard.press(key);
    }
    await one.evaluate((element) => element.goTo(1));
    const steps = await heard(page, 'step');
    expect(steps.map(({ id, ply, move }) => `${id} ${ply} ${move}`)).toEqual([
      'one 1 11-15',
      'one 2 23-19',
      'one 2 22-18',
      'one 0 null',
      'one 3 8-11',
      'one 1 11-15',
    ]);
    await audit(page);

    expect(page.workers()).toEqual([]);
    await click(two, 'Analyse');
    await two.getByText('Estimate for Black').waitFor();
  });

  it('let a problem be solved by keys, without the engine', async () => {
    const page = await show(
      '<plybench-problem id="p" game="hex" size="3" flat solution="b2 b1 c1"></plybench-problem>',
    );
    await page.getByRole('button', { name: 'a1, empty' }).press('Enter');
    await page.getByRole('status').getByText('a1 is not the solution').waitFor();
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await page.getByText('b2 is right. The reply is b1.').waitFor();
    await click(page, 'Hint');
    await audit(page);
    await click(page, 'c1, empty, hint');
    await page.getByText('Solved!').waitFor();
    expect((await heard(page, 'attempt')).map(({ correct }) => correct)).toEqual([
      false,
      true,
      true,
    ]);
    expect(await heard(page, 'solved')).toEqual([
      { type: 'solved', id: 'p', mistakes: 1, hints: 1 },
    ]);
    expect(page.loaded).not.toContain('engine.js');
  });

  it('follow their attributes and text, and say what is wrong', async () => {
    const page = await show(
      `<plybench-diagram game="hex">#3,a1a1</plybench-diagram>
      <script>document.querySelector('plybench-diagram').noCoordinates = true</script>
      <script type="module" src="embed.js?again"></script>`,
      { 'old.pdn': Buffer.from('\ufeff[FEN "W:W9:BK2"] *', 'utf16le') },
    );
    const diagram = page.locator('plybench-diagram');
    await page.getByRole('alert').getByText('illegal move at ply 2').waitFor();
    expect(await heard(page, 'error')).toHaveLength(1);
    await diagram.evaluate((element) => (element.textContent = '#3,a1b2'));
    await page.getByRole('img', { name: 'Black: a1. White: b2. Black’s turn.' }).waitFor();
    expect(await diagram.locator('text').count()).toBe(0);
    await diagram.evaluate((element) =>
      Object.assign(element, { game: 'checkers', src: 'old.pdn' }),
    );
    await page.getByRole('img', { name: 'Black: king 2. White: 9.' }).waitFor();
    expect(await heard(page, 'error')).toHaveLength(1);
  });

  it('show what the Share dialog gives', async () => {
    const notes = JSON.stringify({ tags: [], notes: { 1: { comment: '</plybench-game> &amp;' } } });
    const workbench = await open(
      `#/hex?size=5&moves=c3,b2&ply=1&notes=${encodeURIComponent(notes)}`,
    );
    await click(workbench, 'Share');
    await workbench.getByRole('combobox', { name: 'Embed' }).selectOption('game');
    await workbench.getByLabel('The script’s address').fill('embed.js');
    const page = await show(await workbench.getByLabel('Snippet').inputValue());
    await page.getByText('After c3: White to move').waitFor();
    await page.getByText('</plybench-game> &amp;', { exact: true }).waitFor();
  });
});
