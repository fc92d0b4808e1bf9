// Driving an analysis page as a person does.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

/** Context options that keep searches short. Live analysis is off until a test switches it on. */
export function quickSettings(url, { live = false } = {}) {
  const setting = (name, values) => ({
    name: `plybench.${name}`,
    value: JSON.stringify({ version: 1, values }),
  });
  const localStorage = ['hex', 'checkers', 'gomoku', 'tictactoe'].flatMap((game) => [
    setting(`${game}.analysis`, { enabled: live, seconds: 1 }),
    setting(`${game}.review`, { timeMs: 50 }),
    setting(`${game}.engine`, { threads: 1, memoryMb: 16 }),
  ]);
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  };
}

export function boardOf(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ').trim();
  const transfer = (type, text) =>
    page.locator('h1').evaluate(
      (_, [type, text]) => {
        const data = new DataTransfer();
        if (type === 'drop') data.items.add(new File([text], 'dropped.txt'));
        else data.setData('text/plain', text);
        const event =
          type === 'drop'
            ? new DragEvent(type, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
        document.body.dispatchEvent(event);
      },
      [type, text],
    );

  return {
    button,
    click: (name) => button(name).click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    cell: (name) => page.locator(`.cell[aria-label^="${name},"]`),
    lines: page.locator('pb-engine-lines button'),
    paste: (text) => transfer('paste', text),
    drop: (text) => transfer('drop', text),
    toggleAnalysis: () => page.getByRole('switch', { name: 'Live analysis' }).click(),
    /** Matchers that wait for the page. */
    expectText: (selector) => expect.poll(() => textOf(page.locator(selector))),
    expectStatus: () => expect.poll(() => textOf(page.locator('pb-status-line [role=status]'))),
    expectMoves: () =>
      expect.poll(async () =>
        (await page.locator('pb-move-list button .ellipsis').allInnerTexts()).join(' '),
      ),
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await file.path());
    },
    /** Waits until the address has caught up, then reloads. */
    async reloadAt(address) {
      await expect.poll(() => page.url()).toMatch(address);
      await page.reload();
    },
  };
}
