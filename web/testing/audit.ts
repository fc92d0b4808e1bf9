import axe from 'axe-core';
import { expect } from 'vitest';

/** Fails on anything that axe calls serious, and on a page that scrolls sideways. */
export async function audit(page, view = page.url()) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`)
      .concat(scrollWidth > clientWidth ? `${scrollWidth} px wide in ${clientWidth}` : []);
  });
  expect(faults, view).toEqual([]);
}
