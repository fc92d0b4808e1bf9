import { expect, it } from 'vitest';
import { boardOf, quickSettings } from '../testing/analysis-page.js';
import { describeInBrowser } from '../testing/browser.js';

const rowsOf = (page) => page.getByRole('group', { name: 'Search tree' }).getByRole('button');

describeInBrowser('seeing the search', ({ open, site }) => {
  it('shows the alpha-beta tree of the position on the board, with and without pruning', async () => {
    const page = await open('#/checkers?tab=search', quickSettings(site.url));
    const board = boardOf(page);
    const heading = page.locator('pb-checkers-search h3');
    const nodes = async () =>
      Number((await heading.innerText()).match(/(\S+) nodes/)[1].replace(',', ''));
    const pruned = await nodes();
    await board.click('Pruning');
    await expect.poll(nodes).toBeGreaterThan(pruned);

    const labelOf = (square) => expect.poll(() => board.cell(square).getAttribute('aria-label'));
    const row = rowsOf(page).filter({ hasText: '12-16' }).first();
    const before = await rowsOf(page).count();
    await row.click();
    await expect.poll(() => rowsOf(page).count()).toBeGreaterThan(before);
    await labelOf(16).toContain('Black man');
    await heading.hover();
    await labelOf(16).toContain('empty');

    await board.cell(11).dragTo(board.cell(15));
    await board.expectText('pb-checkers-search h3').toMatch(/^2\d-/);
  });

  it('shows the Hex tree, with priors and visits', async () => {
    const page = await open('#/hex?size=9&moves=a2&tab=search', quickSettings(site.url));
    await boardOf(page).expectText('pb-hex-search h3').toContain('200 simulations');
    expect(await rowsOf(page).first().innerText()).toMatch(/\d+%\s+prior \d+%, \d+ visits/);
  });

  it('steps through the Rings fill', async () => {
    const page = await open('#/rings');
    const says = () => boardOf(page).expectText('pb-rings-fill [aria-live]');
    await says().toBe('(0, 0, 0) has no move, so it is lost.');
    await page.getByLabel('Cell of the fill').fill('3');
    await says().toBe('(0, 0, 3) is won: move 33 leaves the opponent (0, 0, 0), which is lost.');
    await page.getByLabel('Next cell').click();
    await says().toContain('(0, 0, 4) is lost');
    expect(await page.locator('pb-rings-fill .decides').allInnerTexts()).toEqual([
      '31',
      '32',
      '33',
    ]);
  });
});
