import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { boardOf } from '../../testing/analysis-page.js';
import { describeInBrowser } from '../../testing/browser.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const textOf = (locator) =>
  expect.poll(async () => (await locator.innerText()).replace(/\s+/g, ' '));
const addressOf = (page) => expect.poll(() => decodeURIComponent(new URL(page.url()).hash));
const reading = (page) => textOf(page.locator('.reading'));

async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** The colour of the bottom left cell, beside its label. */
function cornerColour(page) {
  const read = (canvas) => {
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(canvas, -3, 3 - canvas.height);
    return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  };
  return expect.poll(() => page.locator('canvas').evaluate(read));
}

describeInBrowser('the Rings inspector', ({ open }) => {
  it('scrubs, selects, zooms and exports, with the view in the address', async () => {
    const page = await open('#/rings?box=10&at=1,1,3&colour=outcome');
    await cornerColour(page).toEqual([0xdd, 0xcc, 0x77]);
    await page.getByRole('slider', { name: 'Slice' }).fill('4');
    await cornerColour(page).toEqual([0x33, 0x22, 0x88]);

    const map = page.getByRole('application');
    const { width } = await map.boundingBox();
    await map.click({ position: { x: (2.5 * width) / 11, y: (7.5 * width) / 11 } });
    await reading(page).toMatch(/^\(2, 3, 4\) · win in/);
    await textOf(page.locator('.tip')).toContain('(2, 3, 4)');
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowDown', 'PageDown', '+'])
      await map.press(key);
    await addressOf(page).toMatch(/at=1,1,3&colour=outcome&zoom=1\.6,/);

    const link = page.url();
    await page.reload();
    await reading(page).toContain('(1, 1, 3)');
    await page.getByRole('slider', { name: 'Slice' }).fill('5');
    await reading(page).toContain('(1, 1, 5)');
    await boardOf(page).paste(link);
    await reading(page).toContain('(1, 1, 3)');
    await button(page, 'Show as text').click();
    await expect.poll(() => page.locator('.text-grid td').count()).toBe(7 * 7);

    const csv = await downloaded(page, 'CSV');
    const lines = String(csv.bytes).trimEnd().split('\n');
    expect([csv.name, lines.length]).toEqual(['rings-c3.csv', 1 + 11 * 11]);
    expect(lines[1]).toBe('0,0,3,win,33,33,1,3,standard');
    const png = await downloaded(page, 'PNG');
    expect([png.name, String(png.bytes.subarray(1, 4))]).toEqual(['rings-c3.png', 'PNG']);
  });

  it('counts the whole table, and analyses positions in it and far beyond it', async () => {
    const page = await open('#/rings?at=59,59,59');
    await textOf(page.getByRole('region', { name: 'Counts' })).toContain('L 257,809');
    await textOf(page.getByRole('region', { name: 'periods' })).toContain(
      'Along c period 4 100.0%',
    );
    const line = page.getByRole('group', { name: 'Best line' }).getByRole('button');
    expect(await line.count()).toBe(175);
    const verdict = () => textOf(page.locator('.verdict'));
    await page.getByTitle('The best move').click();
    await verdict().toBe('Frodo moves and Bilbo wins');
    await button(page, 'Play from here').click();
    await page.getByText('Your move, Frodo.').waitFor();
    await page.goBack();
    await line.last().click();
    await reading(page).toContain('(0, 0, 0)');
    await verdict().toBe('Frodo has no move and Bilbo wins');

    await enter(page.getByLabel('Pile 3 (c)'), `1${'0'.repeat(60)}2`);
    const moves = page.getByRole('group', { name: 'Every move' });
    await textOf(moves).toContain('31 1 from pile 3 loss 32 2 from pile 3 win');
    await enter(page.getByLabel('Pile 1 (a)'), '<b>');
    await textOf(page.getByRole('alert')).toContain('not "<b>"');
  });

  it('plays perfectly as either side', async () => {
    const page = await open('#/rings?box=5&panel=play&game=0,0,5');
    const status = page.locator('pb-rings-play').getByRole('status');
    await button(page, '2 from pile 3').click();
    await textOf(status).toBe('Frodo wins. Frodo took 3 from pile 3.');
    await button(page, 'Take back').click();
    await page.locator('.grip').last().click();
    await textOf(status).toBe('Your move, Bilbo. Frodo took 1 from pile 3.');
    await button(page, '3 from pile 3').click();
    await textOf(status).toContain('You win!');
    await button(page, 'Play as Frodo').click();
    await textOf(status).toBe('Your move, Frodo. Bilbo took 1 from pile 3.');
    await addressOf(page).toContain('as=frodo&moves=31');
    await page.goBack();
    await textOf(status).toContain('You win!');

    await page.evaluate(() => (location.hash += '&rules=misere'));
    await enter(page.getByLabel('Pile 1 at the start'), '10000');
    await textOf(page.getByRole('alert')).toContain('Frodo cannot play this game: a table holds');
    expect([await status.count(), await page.locator('.grip').count()]).toEqual([0, 0]);
  });

  it('changes and compares rules, and refuses a table past the limit', async () => {
    const page = await open('#/rings?box=9&panel=rules&at=0,0,0&engine=ts&axis=z');
    await textOf(page.getByRole('alert')).toContain('“axis” was left out');
    await button(page, 'Misère').click();
    await reading(page).toContain('win in 0 plies');
    await button(page, 'Compare').click();
    await textOf(page.locator('pb-rings-compare table')).toContain('won under both');
    await addressOf(page).toContain('colour=difference&versus=standard');

    await button(page, 'won under these rules only').click();
    await addressOf(page).toContain('only=WL');
    const csv = await downloaded(page, 'CSV');
    const [header, ...lines] = String(csv.bytes).trimEnd().split('\n');
    expect(csv.name).toBe('rings-c0-misere-difference-only-WL.csv');
    expect(header).toContain('grundy,rules,versus,versus_outcome,filter');
    expect(lines[0]).toMatch(/^0,0,0,win,L,,0,0,misere,standard,loss,only .* WL$/);
    expect(lines.filter((line) => !/,win,.*,loss,/.test(line))).toEqual([]);
    await page.goBack();
    expect(await page.locator('.legend [aria-pressed=true]').count()).toBe(0);

    // With a worker that never answers, the refill lasts.
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await button(page, 'Squares').click();
    await textOf(page.locator('.fill')).toContain('The last one is shown: misere');
    expect(await page.locator('pb-rings-compare table').count()).toBe(0);
    expect(String((await downloaded(page, 'CSV')).bytes)).toContain('\n0,0,0,win,L,,0,0,misere\n');
    await enter(page.getByLabel('Largest a'), '10000');
    await textOf(page.getByRole('alert')).toContain('at most 9999 rings');
  });

  it('answers contest input', async () => {
    const page = await open('#/rings?box=1', { permissions: ['clipboard-write'] });
    const output = () => expect.poll(() => page.getByLabel('Output').inputValue());
    await page.evaluate(() => navigator.clipboard.writeText('0 0 1\n0 0 0\n\n0 0 2'));
    await page.getByLabel('Input').press('ControlOrMeta+End');
    await page.keyboard.press('ControlOrMeta+v');
    await output().toBe('0 0 1 Bilbo wins\n');
    await page.getByText('from line 4, was not read').waitFor();

    await page.getByLabel('Input').fill('0 3 0\n1 1 one');
    await output().toBe('');
    await button(page, 'Run').click();
    await textOf(page.getByRole('alert')).toBe('Line 2: "one" is not an integer');
    await output().toBe('0 3 0 Frodo wins\n');
    expect((await downloaded(page, 'Output')).name).toBe('rings-partial.out');
  });
});
