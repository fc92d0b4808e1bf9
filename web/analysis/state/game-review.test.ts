import { describe, expect, it } from 'vitest';
import { firstMove, newProfile, settle } from '../../testing/tabs.js';
import { hexView } from '../../games/hex/view.js';

/** A game of four moves. After `stopAfter(n)`, the review is stopped during search n + 1. */
async function openGame() {
  const { open, engine } = newProfile(hexView);
  const tab = await open('size=5&moves=e5,e4(e3,e2)(d4,d3)');
  tab.bench.analysis.settings.set({ enabled: false });
  const searches = { count: 0, limit: Infinity, winRate: 0.5 };
  engine.answer = (_, request) => {
    if (++searches.count > searches.limit) tab.bench.engine.stop();
    const analysis = firstMove(hexView.game, request);
    return { ...analysis, lines: [{ ...analysis.lines[0], winRate: searches.winRate }] };
  };
  const run = async (start, changes = {}) => {
    Object.assign(searches, { count: 0, limit: Infinity }, changes);
    start(tab.bench.review);
    await settle();
  };
  return { tab, run, searches };
}

const scored = ({ bench }) => bench.review.shown.scores.map(({ move }) => move).join();

describe('a review', () => {
  it('is partial when it is stopped, also after a reload, and goes on from there', async () => {
    const { tab, run, searches } = await openGame();
    await run((review) => review.start(), { limit: 3 });
    await tab.reload();
    expect(tab.bench.review.shown).toMatchObject({ done: 2, total: 4 });
    await run((review) => review.start());
    expect([scored(tab), tab.bench.review.shown.done]).toEqual(['e5,e4,e3,e2', 4]);
    expect(searches.count).toBe(3);
  });

  it('stays until a new one has replaced it, move by move', async () => {
    const { tab, run } = await openGame();
    await run((review) => review.start());
    await run((review) => review.startAgain(), { limit: 2, winRate: 0.51 });
    const { scores, done } = tab.bench.review.shown;
    expect([scores.map(({ winRate }) => winRate), done]).toEqual([[0.49, 0.5, 0.5, 0.5], 1]);
  });

  it('belongs to its line, through promotion, deletion and a reload', async () => {
    const { tab, run } = await openGame();
    await run((review) => review.start());
    tab.bench.work.switchVariation(1);
    expect(tab.bench.review.current).toBeUndefined();
    await run((review) => review.start());
    await tab.reload();
    const { work, review } = tab.bench;
    expect(scored(tab)).toBe('e5,e4,d4,d3');

    review.addToRecord();
    const [main, variation] = work.line[2].children;
    expect([main.move, main.comment, variation.comment]).toEqual([
      'e3',
      undefined,
      expect.stringContaining('50%'),
    ]);
    work.promote();
    work.switchVariation(1);
    work.delete();
    work.play(['e3']);
    expect(review.current).toBeUndefined();
    work.undoDeletion();
    expect(scored(tab)).toBe('e5,e4,e3,e2');
  });

  it('is hidden, with the analysis, during an exercise that takes the moves', async () => {
    const { tab, run } = await openGame();
    await run((review) => review.start());
    const { bench } = tab;
    bench.work.score([[bench.position, { ...bench.review.current, verdict: 'blunder' }]]);
    const tried = [];
    bench.analysis.settings.set({ enabled: true });
    await settle();
    expect(bench.scene.analysis).not.toBeNull();
    expect(bench.scene.advice).toMatchObject({ kind: 'better' });
    bench.work.setExercise({ play: (move) => tried.push(move) });
    await tab.play('a1');
    expect([bench.scene.analysis, bench.scene.advice]).toEqual([null, null]);
    expect([tried, bench.work.node.move]).toEqual([['a1'], 'e2']);
  });
});
