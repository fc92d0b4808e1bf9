import { describe, expect, it } from 'vitest';
import { newProfile, settle } from '../../testing/tabs.js';
import { recordOf } from '../../../src/records/tree.js';
import { checkersView } from '../../games/checkers/view.js';
import { hexView } from '../../games/hex/view.js';
import { describeContest } from '../components/play-panel.js';

const BALLOT = '9-13,22-18,6-9';
const ENGINE = 'plybench level 3';

const headerOf = ({ bench }) => bench.view.formats.summarise(bench.record);

async function startGame(view, query, side = 'first') {
  const profile = newProfile(view);
  const tab = await profile.open(query);
  tab.bench.opponent.playOn(side, 3);
  await settle();
  return Object.assign(tab, { profile });
}

describe('a game against the engine', () => {
  it.each(['first', 'second'])('is lost by typing resign, as the %s player', async (side) => {
    const tab = await startGame(hexView, 'size=5', side);
    await tab.play('resign');
    expect(describeContest(tab.bench.opponent)).toBe('You lost.');
    expect(headerOf(tab)).toMatchObject({ [side]: 'You', result: side === 'first' ? 'W+' : 'B+' });
  });

  it('is lost by the button, also after a reload, until that is taken back', async () => {
    const tab = await startGame(checkersView, 'moves=11-15', 'second');
    tab.bench.opponent.resign();
    await tab.reload();
    expect([describeContest(tab.bench.opponent), tab.bench.mayMove]).toEqual(['You lost.', false]);
    expect(headerOf(tab)).toMatchObject({ first: ENGINE, second: 'You', result: '1-0' });
    tab.bench.opponent.takeBack();
    expect([tab.bench.mayMove, headerOf(tab).result]).toEqual([true, '']);
  });

  it('names the players by the colours that they end with, and the winner', async () => {
    const tab = await startGame(hexView, 'size=2x3&swap=1', 'second');
    await tab.play('swap-sides');
    expect(tab.moves).toBe('a1,swap-sides,b1');
    await tab.play('a2', 'a3');
    expect(describeContest(tab.bench.opponent)).toBe('You won.');
    expect(headerOf(tab)).toMatchObject({ first: 'You', second: ENGINE, result: 'B+' });
  });

  it('goes on when the reply is deleted, and ends when its start is', async () => {
    const tab = await startGame(hexView, 'size=5&moves=e5,e4');
    await tab.play('c3');
    tab.bench.deleteMove();
    await settle();
    expect(tab.moves).toBe('e5,e4,c3,a1');
    tab.bench.work.goTo([0, 0]);
    tab.bench.deleteMove();
    await settle();
    expect(tab.bench.opponent.active).toBe(false);
  });

  it('is answered once, when a second tab shows it', async () => {
    const tab = await startGame(hexView, 'size=5');
    const other = await tab.profile.open();
    await tab.play('c3');
    await other.play('d4');
    expect([tab.moves, other.moves]).toEqual(['c3,a1,d4,b1', 'c3,a1,d4,b1']);
    expect(await tab.bench.desk.store.list('hex')).toHaveLength(1);
  });

  it('is the main line of a record of its own, when it leaves another game', async () => {
    const notes = JSON.stringify({ tags: [{ name: 'Black', values: ['Anna'] }], notes: {} });
    const tab = await startGame(checkersView, `moves=11-15,22-18&ply=1&notes=${notes}`, 'second');
    await tab.play('23-19');
    await tab.reload();
    tab.bench.opponent.takeBack();
    await tab.play('24-20');
    tab.bench.opponent.stop();
    tab.bench.review.start();
    await settle();
    const reviewed = tab.bench.review.shown.scores.map(({ move }) => move);
    expect(reviewed.slice(0, 2)).toEqual(['11-15', '24-20']);
    expect(tab.moves).toMatch(/^11-15\(24-20,[^()]+\)\(23-19,/);
    while (tab.at > 0) await tab.travel(-1);
    expect([tab.moves, headerOf(tab).first]).toEqual(['11-15,22-18', 'Anna']);
  });

  it('keeps the ballot when it starts, and when it is played again', async () => {
    const tab = await newProfile(checkersView).open();
    const { bench } = tab;
    bench.startGame(recordOf(bench.game, bench.game.start(), BALLOT.split(',')));
    await tab.play('25-22');
    for (const leaves of [false, true, false]) {
      bench.opponent.startAnew('second', 3);
      expect([tab.moves, bench.opponent.canTakeBack]).toEqual([BALLOT, false]);
      await tab.play('25-22');
      if (leaves) bench.opponent.stop();
    }
  });
});
