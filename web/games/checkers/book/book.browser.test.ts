import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { boardOf, quickSettings } from '../../../testing/analysis-page.js';
import { describeInBrowser } from '../../../testing/browser.js';

const SMALL_BOOK = readFileSync('src/games/checkers/book/fixtures/book-v1.book');

describeInBrowser('the book on the checkers page', ({ open, site }) => {
  it("lists and plays its moves, values the ballots, and keeps a person's own book", async () => {
    const page = await open('#/checkers?tab=book', quickSettings(site.url));
    const board = boardOf(page);
    const panel = () => board.expectText('pb-book-panel .panel');
    const choose = (buffer) =>
      page
        .locator('pb-book-panel [type=file]')
        .setInputFiles({ name: 'my.book', mimeType: 'application/octet-stream', buffer });
    await board.click('9-13');
    await board.expectText('pb-book-panel thead').toContain('For White');
    await board.click('New');
    await board.expectText('option[value="9-13,22-18,6-9"]').toMatch(/6-9 · −0\.\d\d · Dreaded/);
    await page.keyboard.press('Escape');

    await choose(SMALL_BOOK.subarray(0, 40));
    await panel().toContain('"my.book" is damaged');
    await choose(SMALL_BOOK);
    await panel().toContain('Your own book: 5 positions');
    await board.reloadAt('9-13');
    await board.tab('Book');
    await board.expectText('pb-book-panel .empty').toContain('not in the book');
    await board.click('Use the shipped book');
    await board.expectText('pb-book-panel thead').toContain('For White');
  });

  it('scores every legal move on request, with win, draw and loss apart', async () => {
    const page = await open('#/checkers', quickSettings(site.url, { live: true }));
    const board = boardOf(page);
    await board.click('Engine settings');
    await page.getByRole('combobox', { name: 'Lines' }).selectOption({ label: 'Every move' });
    await expect.poll(() => board.lines.count()).toBe(7);
    await board
      .expectText('pb-engine-panel .chances')
      .toMatch(/^Black \d+% · draw \d+% · White \d+%$/);
  });
});
