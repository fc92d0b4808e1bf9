import { expect, it } from 'vitest';
import { boardOf, quickSettings } from '../testing/analysis-page.js';
import { audit } from '../testing/audit.js';
import { describeInBrowser } from '../testing/browser.js';

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, colorScheme: 'dark' };

function pdn(count, event) {
  const lines = ['10-15 21-17 9-13 17-14 0-1', '9-13 21-17 10-15 17-14 1-0', '11-15 22-18 15x22 *'];
  return Array.from({ length: count }, (_, index) => {
    const moves = index === 6 ? '11-18 *' : lines[Math.min(index, 2)];
    return `[Event "${event}"]\n[Black "Ánna ${index + 1}"]\n[White "Ben"]\n${moves}\n\n`;
  }).join('');
}

function studyOf(page, press = (control) => control.click()) {
  const board = boardOf(page);
  return {
    ...board,
    press: (name) => press(board.button(name).first()),
    rows: page.getByRole('list', { name: 'Games' }).locator('.item'),
    search: (words) => page.getByLabel('Search the games').fill(words),
    expectCount: () => board.expectText('pb-games-panel .count'),
    async choose(button, name, content) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        press(board.button(button)),
      ]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
    },
  };
}

/** Runs in the page, and leaves room for no more than a few small rows. */
async function fillStorage() {
  const opening = indexedDB.open('filler');
  opening.onupgradeneeded = () => opening.result.createObjectStore('rows', { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  for (let rows = 16; rows >= 1;) {
    const transaction = opening.result.transaction('rows', 'readwrite');
    for (let row = 0; row < rows; row++) {
      transaction.objectStore('rows').add(crypto.getRandomValues(new Uint8Array(2 ** 14)));
    }
    const { type } = await new Promise(
      (end) => (transaction.oncomplete = transaction.onabort = end),
    );
    if (type === 'abort') rows /= 4;
  }
}

const HANDS = {
  mouse: { press: (control) => control.click() },
  touch: { press: (control) => control.tap(), context: PHONE },
  keyboard: { press: (control) => control.press('Enter') },
};

describeInBrowser('study', ({ open, site }) => {
  it('keeps a collection through a reload, a second tab, a full store and a backup', async () => {
    const page = await open('#/checkers', quickSettings(site.url));
    const study = studyOf(page);
    const devTools = await page.context().newCDPSession(page);
    const { origin } = new URL(site.url);
    await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 8 * 2 ** 20 });
    const otherPage = await page.context().newPage();
    await otherPage.goto(`${site.url}#/checkers?moves=10-15,21-17,9-13&tab=explorer`);
    const other = studyOf(otherPage);
    await other.button('Import games').waitFor();

    await study.drop(pdn(600, 'Open'));
    await study.expectCount().toBe('599 games');
    await study.expectText('h1').toBe('Ánna 1 – Ben');
    expect(await study.rows.count()).toBeLessThan(100);
    await page.getByText('1 bad record').click();
    await study.expectText('.remarks').toMatch(/Record 7, line 34.*11-18/);
    await other.expectText('pb-explorer-panel tbody').toBe('17-14 2 50% 50%');
    await other.rows.nth(1).click();
    await other.expectText('h1').toBe('Ánna 2 – Ben');
    await other.expectStatus().toContain('After 10-15');
    await otherPage.close();

    await study.click('Dismiss');
    await study.search('anna 432');
    await study.expectCount().toBe('1 of 599 games');
    await study.rows.filter({ hasText: '432' }).click();
    await study.expectText('h1').toBe('Ánna 432 – Ben');
    await page.keyboard.type('25x18\n');
    await study.reloadAt(/25x18/);
    await study.expectCount().toBe('599 games');
    await study.search('anna 432');
    await study.expectText('.games').toMatch(/^Ánna 432 – Ben Open 4 plies$/);
    await study.search('');
    await audit(page);

    await page.evaluate(fillStorage);
    await study.choose('Import', 'more.pdn', pdn(600, 'Closed'));
    await study
      .expectText('[role=alert]')
      .toBe("Cannot import more.pdn: the browser's storage is full");
    await devTools.send('Storage.overrideQuotaForOrigin', { origin });
    await page.reload();
    await study.search('open');
    await study.expectCount().toMatch(/^599 /);

    await study.click('Manage');
    const backup = await study.download('Back up everything');
    const elsewhere = studyOf(await open('#/checkers?tab=games', quickSettings(site.url)));
    await elsewhere.click('Manage');
    await elsewhere.choose('Restore a backup', 'backup.json', backup);
    await elsewhere.expectText('pb-notices [role=status]').toMatch(/^Restored/);
    await elsewhere.search('open 432');
    expect(String(await elsewhere.download('Export 1 game as PDN'))).toMatch(
      /Ánna 432[^]*15x22 25x18/,
    );
  });

  it.for(Object.keys(HANDS))('has every kind of practice by %s', async (hand) => {
    const { press, context } = HANDS[hand];
    const page = await open('#/hex?size=3&moves=a1,b2&tab=review', {
      ...quickSettings(site.url),
      ...context,
    });
    const study = studyOf(page, press);
    const expectPrompt = () => study.expectText('pb-practice-panel .prompt');
    const play = (cell) =>
      hand === 'keyboard' ? page.keyboard.type(`${cell}\n`) : press(study.cell(cell));
    const goOn = () => (hand === 'keyboard' ? page.keyboard.press(' ') : study.press('Next'));
    const look = async () => hand === 'touch' && audit(page);

    await study.press('Review the game');
    await study.press('Retry the mistakes');
    await study.press(/Black: 1 mistake/);
    await expectPrompt().toBe('a1 was a blunder. Find a better move for Black.');
    await play('b1');
    await expectPrompt().toBe('b1 gives too much away. Try another.');
    await look();
    await play('a3');
    await expectPrompt().toMatch(/^Yes: a3/);
    await goOn();
    await expectPrompt().toBe('You mended 1 of 1 mistake.');
    await study.press('Done');

    await study.choose(
      'Import problems',
      'problems.sgf',
      '(;GM[11]SZ[3]AW[a1]PL[B]) (;GM[11]SZ[3]AB[a1]PL[W];W[b2]C[The centre])',
    );
    await study.press('Solve problems');
    await study.press('2');
    await expectPrompt().toBe('White to play and win.');
    await play('c3');
    await expectPrompt().toMatch(/^c3 loses/);
    await study.press('Take back');
    await play('b2');
    await expectPrompt().toBe('Solved!');
    await study.press('Leave');
    await study.expectText('pb-problems-section section').toContain('1 of 2 solved');

    await page.getByLabel('New repertoire', { exact: true }).fill('Corner');
    await study.press('Create');
    await study.button('Drill 1 due').waitFor();
    await look();
    await study.press('Drill 1 due');
    await expectPrompt().toBe('What do you play here as Black?');
    await play('b2');
    await expectPrompt().toBe('Not b2. Your move here is a1 or c3. Play it.');
    await play('a1');
    await expectPrompt().toBe('What do you play here as Black?');
    await play('c3');
    await expectPrompt().toBe('You went through 1 position, and 1 slipped your mind.');
    await study.press('Done');
    await study.button('Drill all').waitFor();
    if (hand !== 'mouse') return;

    await page.getByLabel('Collection').selectOption('My games');
    await study.tab('Games');
    await study.search('size');
    await study.tab('Practice');
    await study.press('Make problems from 1 game');
    await study.press('Solve problems');
    await expectPrompt().toBe('White to play and win.');
  });
});
