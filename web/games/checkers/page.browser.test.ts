import { expect, it } from 'vitest';
import { boardOf, quickSettings } from '../../testing/analysis-page.js';
import { describeInBrowser } from '../../testing/browser.js';

const FORKED_JUMP = 'B:W6,14,15,22,32:B1,2';

describeInBrowser('the checkers page', ({ open, site }) => {
  it('takes a jump hop by hop, by click, drag and touch', async () => {
    const options = { ...quickSettings(site.url), hasTouch: true };
    const page = await open(`#/checkers?fen=${FORKED_JUMP}`, options);
    const board = boardOf(page);
    const labelOf = (square) => expect.poll(() => board.cell(square).getAttribute('aria-label'));
    await labelOf(1).toBe('1, Black man, must capture');
    await board.cell(1).click();
    await board.cell(10).click();
    await labelOf(17).toBe('17, empty, move here');
    await labelOf(19).toBe('19, empty, move here');
    await board.expectMoves().toBe('');
    await board.cell(10).dragTo(board.cell(17));
    await board.cell(26).tap();
    await board.expectMoves().toBe('1x10x17x26');

    await board.cell(32).dragTo(board.cell(20));
    await board.cell(32).dragTo(board.cell(28));
    await board.expectMoves().toBe('1x10x17x26 32-28');
  });

  it('starts from a ballot, draws arrows, and refuses an impossible set-up', async () => {
    const page = await open('#/checkers', quickSettings(site.url));
    const board = boardOf(page);
    await board.click('New');
    await page.getByLabel('Opening ballot').selectOption('9-13,22-18,6-9');
    await board.click('Start');
    await board.expectStatus().toContain('Ballot 5: Dreaded Edinburgh');
    await board.toggleAnalysis();
    await expect.poll(() => page.locator('pb-checkers-board .arrow').count()).toBeGreaterThan(0);
    await board.toggleAnalysis();

    await board.click('Edit');
    await board.click('Clear');
    await board.cell(30).click();
    await board.expectText('[role=alert]').toContain('crowning row');
    expect(await board.button('Analyse it').isDisabled()).toBe(true);
    await board.click('Black king');
    await board.cell(30).click();
    await board.click('White man');
    await board.cell(12).click();
    await board.click('Analyse it');
    await expect.poll(() => page.url()).toContain('fen=W:W12:BK30');
  });
});
