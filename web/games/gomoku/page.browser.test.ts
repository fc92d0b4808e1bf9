import { expect, it } from 'vitest';
import { boardOf, quickSettings } from '../../testing/analysis-page.js';
import { describeInBrowser } from '../../testing/browser.js';

describeInBrowser('the page of five in a row', ({ open, site }) => {
  it('marks threats, the forced line and the winning lines, by the rules of its link', async () => {
    const address = '#/gomoku?size=6&row=4&exact=1&moves=c3,a6';
    const page = await open(address, quickSettings(site.url, { live: true }));
    const board = boardOf(page);
    const expectLabel = (cell) => expect.poll(() => board.cell(cell).getAttribute('aria-label'));
    await board.cell('d3').click();
    await expectLabel('e3').toContain('extends Black’s open three');
    await board.cell('f6').click();
    await expect
      .poll(() => page.locator('.cell[aria-label*="of the forced line"]').count())
      .toBe(3);
    await board.click('Winning lines');
    await expectLabel('a1').toBe('a1, empty, 3 winning lines');
    await expect.poll(() => page.url()).toContain('size=6&row=4&exact=1&moves=c3,a6,d3,f6');
  });
});
