import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../../../testing/browser.js';

/** Runs in the page. */
function storeProof(proof) {
  const opening = indexedDB.open('plybench-checkers-proofs');
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('proofs').put(proof, proof.position);
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

/** Runs in the page. */
async function storedResults() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('plybench-checkers-proofs'));
  const proofs = await done(database.transaction('proofs').objectStore('proofs').getAll());
  database.close();
  return proofs.map(({ proved }) => proved.atLeast);
}

function panelOf(page) {
  const panel = page.locator('pb-prove-panel');
  return {
    verdict: async () => (await panel.locator('h2').textContent()).trim(),
    press: (name) => panel.getByRole('button', { name, exact: true }).click(),
  };
}

describeInBrowser('the Prove tab', ({ open }) => {
  it('proves a win above the tables, keeps it, and plays it out', async () => {
    const page = await open('#/checkers?fen=W:WK14,K15,K23:BK4,K29&tab=prove');
    const { verdict, press } = panelOf(page);
    await press('Prove');
    await expect.poll(verdict).toMatch(/^White wins with /);
    await expect.poll(() => page.evaluate(storedResults)).toEqual(['win']);
    await page.reload();
    await expect.poll(verdict).toMatch(/^White wins with /);
    await press('Try a defence');
    await expect.poll(verdict).toMatch(/^White wins with .* Try any move\.$/);
  });

  it('opens half a proof of format 1, and finishes it', async () => {
    const page = await open('#/bench');
    const proof = JSON.parse(
      readFileSync('web/games/checkers/solver/fixtures/proof-v1.json', 'utf8'),
    );
    await page.evaluate(storeProof, proof);
    await page.goto(new URL(`#/checkers?fen=${proof.position}&tab=prove`, page.url()).href);
    const { verdict, press } = panelOf(page);
    await expect.poll(verdict).toBe('Black has at least a draw with 1-5');
    await press('Prove the rest');
    await expect.poll(verdict).toMatch(/^A draw: Black holds it/);
    await press('Try to win with White');
    await expect.poll(verdict).toMatch(/^Black holds with 1-\d\. Try any move\.$/);
  });
});
