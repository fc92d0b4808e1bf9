import { expect, it } from 'vitest';
import { boardOf, quickSettings } from '../../testing/analysis-page.js';
import { describeInBrowser } from '../../testing/browser.js';

/** The names of the cells of which a screen reader says `words`. */
function cellsSaying(page, words) {
  return expect.poll(() =>
    page
      .locator(`.cell[aria-label*="${words}"]`)
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(',')[0]).join(' ')),
  );
}

describeInBrowser('the Hex page', ({ open, site }) => {
  it('maps the openings, and refutes a defence to the end', async () => {
    const page = await open('#/hex?tab=solver', quickSettings(site.url));
    const board = boardOf(page);
    await board.click('4×4');
    await cellsSaying(page, 'proven win').toBe('d1 c2 b3 a4');
    await expect.poll(() => page.locator('[aria-label*="proven loss"]').count()).toBe(12);

    const buffer = await board.download('Save certificate');
    const picker = page.locator('pb-solver-panel input[type=file]');
    await picker.setInputFiles({ name: 'hex.proof', mimeType: 'text/plain', buffer });
    await board
      .expectText('pb-solver-panel .banner')
      .toContain('The certificate holds: Black wins');
    await board.expectStatus().toContain('Your move');
    await board.click('Back to analysis');
    await board.click('4×4');

    await board.click('Try a defence');
    const status = page.locator('pb-status-line [role=status]');
    await board.expectStatus().toContain('Your move');
    while (!/wins/.test(await status.innerText())) {
      const empty = page.locator('.cell[aria-label*=empty]').first();
      const [defence] = (await empty.getAttribute('aria-label')).split(',');
      await empty.click();
      await board.expectText('pb-solver-panel h2').toContain(`${defence} is refuted by`);
    }
    await board.expectStatus().toContain('Black wins');
    expect(await page.locator('pb-hex-board .chain').count()).toBe(1);
  });

  it('draws connections, carriers, mustplay, inferior cells and shortest paths', async () => {
    const page = await open('#/hex?size=4&moves=b2', quickSettings(site.url));
    const board = boardOf(page);
    for (const overlay of ['Mustplay', 'Inferior cells', 'Graph']) await board.click(overlay);
    await cellsSaying(page, 'captured').toContain('b1 c1');
    await cellsSaying(page, 'mustplay').toContain('b3');
    await board.expectText('pb-overlay-bar .legend').toMatch(/Black needs 3 stones.*White needs 4/);
    await board.tab('Connections');
    await page.getByRole('button', { name: /(row 1 – b2|b2 – row 1)/ }).click();
    await cellsSaying(page, 'carrier').toBe('b1 c1');

    await board.click('Test a connection');
    await board.cell('b2').click();
    await board.click('To row 1');
    await board.click('c1 answers b1');
    await cellsSaying(page, 'the reply').toBe('c1');
    await board.cell('a1').click();
    await board.cell('b1').click({ modifiers: ['Shift'] });
    await board
      .expectText('pb-connect-tool h3')
      .toBe('b2 is not connected to row 1: White cuts at b1.');

    await board.paste(`${site.url}#/hex?size=5&swap=1&moves=c3`);
    await board.expectText('pb-connections-panel h3').toContain('the swap is the answer');
    await board.tab('Moves');
    await board.paste('(;GM[11]SZ[5];B[a1]SQ[b2:b3]LB[cc:A]AR[a1:e5])');
    await cellsSaying(page, 'square').toBe('b2 b3');
    await cellsSaying(page, 'label A').toBe('c3');
  });

  it("shows a swap map, chosen moves alone, and the network's priors and owners", async () => {
    const page = await open('#/hex?size=4', quickSettings(site.url, { live: true }));
    const board = boardOf(page);
    await board.click('Swap map');
    await cellsSaying(page, 'proven win').toBe('d1 c2 b3 a4');
    await board.expectText('pb-overlay-bar .legend').toContain('if there is no swap');

    await board.paste(`${site.url}#/hex?size=5&moves=a1`);
    await board.click('Choose moves');
    await board.cell('d5').click();
    await board.cell('e4').click({ modifiers: ['Shift'] });
    await board.cell('d4').click();
    await cellsSaying(page, 'chosen').toBe('e4 d5 e5');
    await cellsSaying(page, 'proven loss').toBe('e4 d5 e5');
    await board.expectText('pb-engine-panel .verdict').toMatch(/^[de][45]: Black wins/);
    await board.click('Choose moves');
    await board.expectText('pb-engine-panel .verdict').toBe('White wins');

    for (const overlay of ['Priors', 'Owners']) await board.click(overlay);
    await cellsSaying(page, 'prior').toContain('c3');
    await cellsSaying(page, 'White leads').toContain('c3');
  });

  it('starts a game, swaps by a click, plays by keyboard and edits the position', async () => {
    const page = await open('#/hex', quickSettings(site.url));
    const board = boardOf(page);
    await board.click('New');
    await page.getByLabel('Size,').fill('20');
    await board.click('Start');
    await board.expectText('[role=alert]').toContain('1 to 19');
    await board.click('5×5');
    await board.click('Start');
    await board.cell('b1').dblclick();
    await board.expectMoves().toBe('b1');
    await board.cell('b1').click();
    await board.expectMoves().toBe('b1 swap-pieces');
    await cellsSaying(page, 'White').toBe('a2');

    await board.click('Board settings');
    await page.getByLabel('Layout').selectOption('flat');
    await page.getByLabel('Colours').selectOption('red-blue');
    await board.click('Close');
    await board.cell('a1').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await cellsSaying(page, 'Red').toBe('c1');

    await board.click('Edit');
    await board.click('Blue stone');
    await board.cell('e5').click();
    await board.click('Red to move');
    await board.click('Analyse it');
    await board.reloadAt(/position=/);
    await cellsSaying(page, 'Blue').toBe('a2 e5');
    await board.expectStatus().toBe('Red to move');
  });
});
