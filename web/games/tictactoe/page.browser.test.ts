import { expect, it } from 'vitest';
import { describeInBrowser } from '../../testing/browser.js';

describeInBrowser('the tic-tac-toe page', ({ open }) => {
  const cells = (page, name) => page.locator('pb-tictactoe-board').getByRole('button', { name });

  it('labels every move with its value as a game goes on', async () => {
    const page = await open('#/tictactoe');
    await expect.poll(() => cells(page, 'Draw').count()).toBe(9);
    await cells(page, 'b2').click();
    await expect.poll(() => cells(page, 'Loss in 6').count()).toBe(4);
    expect(await cells(page, 'b2, X').count()).toBe(1);
  });

  it('finds that the centre alone wins the cube', async () => {
    const page = await open('#/tictactoe?size=3x3x3');
    await expect.poll(() => cells(page, '2b2, Win in 7').count()).toBe(1);
    expect(await cells(page, 'Loss').count()).toBe(26);
  });
});
