// What the pages of both games must do alike.
import { describe, expect, it } from 'vitest';
import { boardOf, quickSettings } from '../testing/analysis-page.js';
import { describeInBrowser } from '../testing/browser.js';

const MARKUP = '<img src=x onerror=alert(1)>';

const GAMES = [
  {
    id: 'hex',
    record: `(;FF[4]GM[11]SZ[4]PB[${MARKUP}]PW[Ben];B[a1]C[<b>weak</b>];W[b3];B[d4])`,
    moves: 'a1 b3 d4',
    variation: 'c2',
    exported: /;W\[b3\].*\(;B\[d4\].*\(;B\[c2\]C\[my idea\]/s,
    smallGame: 'size=3',
  },
  {
    id: 'checkers',
    record: `[Black "${MARKUP}"]\n[White "Ben"]\n1. 11-15 {<b>weak</b>} 22-17 2. 15-19 *`,
    moves: '11-15 22-17 15-19',
    variation: '8-11',
    exported: /15-19\s+\(\s*2\. 8-11\s+\{my idea\}/s,
    smallGame: 'fen=B:WK1,K2,K3,K30,K31,K32:B12',
  },
];

describeInBrowser('the analysis page', ({ open, site }) => {
  describe.each(GAMES)('$id', ({ id, record, moves, variation, exported, smallGame }) => {
    it('opens a record, varies, analyses, reviews, keeps it all on reload, and exports', async () => {
      const page = await open(`#/${id}`, quickSettings(site.url));
      const board = boardOf(page);
      await board.paste(record);
      await board.expectMoves().toBe(moves);
      await board.expectText('h1').toBe(`${MARKUP} – Ben`);
      await board.expectText('pb-move-list .comment').toBe('<b>weak</b>');

      await page.keyboard.press('ArrowLeft');
      await page.keyboard.type(`${variation}\n`);
      await page.getByLabel('Comment').fill('my idea');
      await board.expectMoves().toBe(`${moves} ${variation}`);

      await board.toggleAnalysis();
      await board.expectText('pb-engine-panel header').toMatch(/(Estimate|Proven).*nodes/);
      await board.toggleAnalysis();

      await board.tab('Review');
      await board.click('Review the game');
      await board.button('Review again').waitFor();
      await board.expectText('pb-review-panel table').toMatch(/^3 moves/);

      await board.reloadAt(/my%20idea/);
      await board.expectText('pb-review-panel table').toMatch(/^3 moves/);
      await board.tab('Moves');
      await board.expectText('pb-move-list [aria-current=true]').toContain(variation);
      expect(await page.getByLabel('Comment').inputValue()).toBe('my idea');
      await page.getByRole('slider').click({ position: { x: 16, y: 40 } });
      await expect.poll(() => page.url()).toContain('ply=0');

      await board.click('Export');
      expect(String(await board.download('Download'))).toMatch(exported);
      expect(String(await board.download('SVG'))).toMatch(/^<svg xmlns=.*<clipPath.*<\/svg>$/s);
      expect(String((await board.download('PNG')).subarray(1, 4))).toBe('PNG');
      await page.getByLabel('Format').selectOption({ index: 1 });
      await board.expectText('pb-export-form .banner').toMatch(/leaves out.*variations.*comments/);

      await page.getByLabel('Format').selectOption('page-link');
      const link = await page.getByLabel('Exported text').inputValue();
      await page.goto(`${site.url}#/tictactoe`);
      await board.expectText('h1').toBe('Tic-tac-toe');
      await board.paste(link);
      await board.expectMoves().toContain(variation);
      await board.expectStatus().toBe('Black to move');
    });

    it('plays the engine to the end, with a hint, a take-back and a resignation', async () => {
      const page = await open(`#/${id}?${smallGame}&tab=play`, quickSettings(site.url));
      const board = boardOf(page);
      await page.getByLabel('Level').selectOption('10');
      await board.click('Start a game');
      const status = page.locator('pb-status-line [role=status]');
      async function followHint() {
        await board.click('Hint');
        await board.expectStatus().toMatch(/Try \S+\./);
        await page.keyboard.press('Space');
        await board.expectStatus().toMatch(/After.*(Your move|won)\./);
      }

      await followHint();
      await board.click('Resign');
      await board.expectStatus().toMatch(/White wins \(resignation\) You lost/);
      await board.click('Take back');
      await board.tab('Review');
      await board.click('Review the game');
      await page.getByRole('dialog', { name: 'End your game?' }).waitFor();
      await board.click('Cancel');
      await board.tab('Play');
      await board.click('Take back');
      await board.expectStatus().toBe('Black to move Your move.');
      while (!/won/.test(await status.innerText())) await followHint();
      await board
        .expectStatus()
        .toMatch(id === 'hex' ? /Black wins.*You won/ : /White wins.*engine won/);
    });
  });

  it('edits the tree, and follows the keys and Back', async () => {
    const page = await open('#/hex?size=7&moves=a1(b2,c3)(d4)', quickSettings(site.url));
    const board = boardOf(page);
    await board.expectStatus().toContain('After c3');
    for (const [key, status] of [
      ['ArrowDown', /After d4/],
      ['Home', /^Black to move/],
      ['ArrowRight', /After a1/],
      ['End', /After c3/],
      ['ArrowDown', /After d4/],
    ]) {
      await page.keyboard.press(key);
      await board.expectStatus().toMatch(status);
    }
    await page.getByLabel('Mark the move').focus();
    await page.getByLabel('Mark the move').selectOption('!');
    await page.keyboard.press('ArrowLeft');
    await board.expectStatus().toContain('After a1');
    await board.expectMoves().toBe('a1 b2 d4! c3');
    await board.cell('g1').hover();
    await page.mouse.wheel(0, 100);
    await board.expectStatus().toContain('After b2');
    await page.keyboard.press('ArrowDown');
    await page.getByLabel('Mark the move').selectOption('');
    await board.click('Promote the variation');
    await board.expectMoves().toBe('a1 d4 b2 c3');
    await board.click('Delete from here');
    await board.expectMoves().toBe('a1 b2 c3');
    await board.click('Undo the delete');
    await board.expectMoves().toBe('a1 d4 b2 c3');

    // f begins a cell's name, however slowly the rest is typed.
    const corner = await board.cell('a1').boundingBox();
    await board.cell('a1').focus();
    await page.keyboard.press('f');
    expect(await page.getByLabel('Type a move').inputValue()).toBe('f');
    await page.keyboard.type('6\n');
    await board.expectStatus().toContain('After f6');
    expect(await board.cell('a1').boundingBox()).toEqual(corner);
    await page.keyboard.press('Shift+F');
    await expect
      .poll(() =>
        board
          .cell('g7')
          .boundingBox()
          .then(({ x }) => x),
      )
      .toBeCloseTo(corner.x, 0);

    await page.goBack();
    await board.expectStatus().toContain('After d4');
    await board.expectMoves().toContain('f6');
    await page.keyboard.press('?');
    await page.getByRole('dialog', { name: 'Help' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByLabel('Type a move').fill('a1');
    await page.keyboard.press('Enter');
    await board.expectText('[role=alert]').toBe('a1 is occupied');
  });

  it('previews a line under the pointer, and plays it on a click', async () => {
    const page = await open('#/hex?size=9', quickSettings(site.url, { live: true }));
    const board = boardOf(page);
    const stones = page.locator('.cell:not([aria-label*=empty])');
    await board.button('Go deeper').waitFor();
    const second = board.lines.first().locator('[data-plies="2"]');
    await second.hover();
    await expect.poll(() => stones.count()).toBe(2);
    await board.expectMoves().toBe('');
    const move = (await second.innerText()).trim();
    await second.click();
    await board.expectStatus().toContain(`After ${move}`);
  });

  it('keeps the game when input is bad', async () => {
    const page = await open('#/checkers', quickSettings(site.url));
    const board = boardOf(page);
    await board.drop('[Black "Ánna"]\n[White "Ben"]\n1. 11-15 *\n');
    await board.expectText('h1').toBe('Ánna – Ben');
    await board.click('Open');
    const file = { name: 'bad.pdn', mimeType: 'text/plain', buffer: Buffer.from('1. 9-20 *') };
    await page.locator('[type=file]').setInputFiles(file);
    await board.expectText('[role=alert]').toMatch(/Cannot open bad\.pdn.*9-20/);
    await page.evaluate(() => (location.hash = '#/checkers?moves=11-15,11-15'));
    await board.expectText('[role=alert]').toMatch(/Cannot open the link: move 2/);
    await board.expectText('h1').toBe('Ánna – Ben');
  });

  it('keeps two tabs in step, and offers a download when saving fails', async () => {
    const page = await open('#/hex?size=5', quickSettings(site.url));
    const board = boardOf(page);
    await board.cell('a1').click();
    await board.click('Open');
    await board.expectText('pb-open-form ul').toMatch(/^a1 1 ply/);
    await page.keyboard.press('Escape');

    const otherPage = await page.context().newPage();
    await otherPage.goto(`${site.url}#/hex`);
    const other = boardOf(otherPage);
    await other.cell('b2').click();
    await other.expectMoves().toBe('a1 b2');
    await board.expectMoves().toBe('a1 b2');

    // The tab closes before its write to IndexedDB has begun.
    await otherPage.evaluate(() => void (IDBObjectStore.prototype.get = () => ({})));
    await other.cell('c3').click();
    await otherPage.close();
    await page.reload();
    await board.expectMoves().toBe('a1 b2 c3');

    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The disk is full', 'QuotaExceededError');
      };
    });
    await board.cell('d4').click();
    await board.expectText('[role=alert]').toMatch(/could not be saved.*disk is full/);
    expect(String(await board.download('Download it'))).toContain('B[d4]');
  });

  it('fits 320 px, and keeps the board in view during a review', async () => {
    const options = { ...quickSettings(site.url), viewport: { width: 320, height: 568 } };
    const page = await open('#/checkers?moves=11-15,22-18,15x22,25x18&tab=review', options);
    const board = boardOf(page);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await board.click('Review the game');
    await board.button('Review again').waitFor();
    await page.locator('pb-review-panel table').scrollIntoViewIfNeeded();
    expect((await page.locator('pb-checkers-board').boundingBox()).y).toBeGreaterThanOrEqual(0);
    for (const tab of ['Moves', 'Play', 'Review']) {
      await board.tab(tab);
      expect(await overflow()).toBe(0);
    }
  });

  it('shows a failure of the engine, and restarts it', async () => {
    const page = await open('#/checkers', quickSettings(site.url));
    const board = boardOf(page);
    await page.evaluate(() => {
      const Real = Worker;
      window.Worker = function () {
        window.Worker = Real;
        return new Real(URL.createObjectURL(new Blob(['throw new Error("out of luck")'])));
      };
    });
    await board.toggleAnalysis();
    await board.expectText('[role=alert]').toContain('out of luck');
    await board.click('Restart the engine');
    await expect.poll(() => board.lines.count()).toBe(3);
    await board.click('Engine settings');
    await page.getByRole('combobox', { name: 'Engine' }).selectOption('ts');
    await page.getByRole('combobox', { name: 'Lines' }).selectOption('2');
    await expect.poll(() => board.lines.count()).toBe(2);
  });
});
