import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { newProfile, settle } from '../../testing/tabs.js';
import { recordOf } from '../../../src/records/tree.js';
import { checkersView } from '../../games/checkers/view.js';
import { hexView } from '../../games/hex/view.js';
import { parseRoute } from '../../shell/route.js';
import { notify } from '../../ui/notices.js';

vi.mock('../../ui/notices.js', () => ({ notify: vi.fn() }));

const hex = hexView.game;
const newGame = () => recordOf(hex, hex.start({ size: '5' }));
const savedMoves = async ({ bench }) =>
  (await bench.desk.store.list(bench.game.id)).map(({ record }) => record.moves).sort();

describe('saved work', () => {
  it('asks for lasting storage, and keeps an edit that is made as the tab closes', async () => {
    const profile = newProfile(hexView);
    const persist = vi.fn(async () => true);
    vi.stubGlobal('navigator', { storage: { persist } });
    const tab = await profile.open('size=5');
    tab.bench.play('a1');
    tab.close();
    expect((await profile.open()).moves).toBe('a1');
    expect(persist).toHaveBeenCalledOnce();
  });

  it('keeps deleted moves deleted, through Back and in a second tab', async () => {
    const profile = newProfile(hexView);
    const tab = await profile.open('size=5');
    await tab.play('a1', 'b2', 'c3');
    const others = [await profile.open(), await profile.open('size=5&moves=a1,b2,c3')];
    tab.bench.work.back();
    tab.bench.deleteMove();
    await settle();
    await tab.travel(-1);
    for (const other of others) await other.reload();
    expect([tab, ...others].map(({ moves }) => moves)).toEqual(['a1', 'a1', 'a1']);
    expect(await savedMoves(tab)).toEqual(['a1']);
  });

  it('goes Back to where a move was played, however quickly that was reached', async () => {
    const tab = await newProfile(hexView).open('size=5&moves=a1,b2,c3');
    tab.bench.work.back();
    await setImmediate();
    tab.bench.work.back();
    await setImmediate();
    await tab.play('d4');
    await tab.travel(-1);
    expect(tab.bench.work.node.move).toBe('a1');
  });

  it('goes Back to where a game was left, however quickly that was reached', async () => {
    const tab = await newProfile(hexView).open('size=5&moves=a1,b2,c3');
    tab.bench.work.back();
    await setImmediate();
    tab.bench.work.back();
    await setImmediate();
    tab.bench.startGame(newGame());
    await settle();
    await tab.travel(-1);
    expect(tab.bench.work.node.move).toBe('a1');
  });

  it('keeps a game that was only opened when a new one starts, but no empty board', async () => {
    const tab = await newProfile(hexView).open('size=5&moves=a1,b2');
    tab.bench.startGame(newGame());
    tab.bench.startGame(newGame());
    expect(await savedMoves(tab)).toEqual(['a1,b2']);
  });

  it('undoes a delete from its notice, also when another game is on the board by then', async () => {
    const tab = await newProfile(hexView).open('size=5&moves=a1,b2');
    tab.bench.deleteMove();
    tab.bench.startGame(newGame());
    notify.mock.lastCall[1].run();
    expect([tab.moves, await savedMoves(tab)]).toEqual(['a1,b2', ['a1,b2']]);
  });

  it('holds on to what cannot be saved, and saves it once it can', async () => {
    const tab = await newProfile(hexView).open('size=5');
    const { store } = tab.bench.desk;
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new Error('the disk is full');
    });
    onTestFinished(() => put.mockRestore());
    await tab.play('a1');
    tab.bench.startGame(newGame());
    await settle();
    await tab.travel(-1);
    expect([tab.moves, store.failure, store.atRisk]).toEqual(['a1', 'the disk is full', true]);
    put.mockRestore();
    await tab.play('b2');
    expect([await savedMoves(tab), store.failure]).toEqual([['a1,b2'], null]);
  });

  it('opens a record under its identity with its edits, and saves no scratch game', async () => {
    const tab = await newProfile(hexView).open();
    const { desk } = tab.bench;
    const record = recordOf(hex, hex.start(), ['a1', 'b2']);
    await desk.reopen(record, { id: 'listed' });
    await tab.play('c3');
    desk.open(record, { save: 'never' });
    await tab.play('d4');
    await desk.reopen(record, { id: 'listed', ply: 1 });
    expect([tab.moves, desk.work.node.move]).toEqual(['a1,b2,c3', 'a1']);
    expect(await savedMoves(tab)).toEqual(['a1,b2,c3']);
    expect(tab.entries.map(({ hash }) => hash).join()).not.toContain('d4');
  });

  it('opens a link that is given as text at its move, and Back returns', async () => {
    const tab = await newProfile(hexView).open('size=5&moves=a1');
    await tab.bench.address.open(parseRoute('#/hex?size=7&moves=b2,c3&ply=1&tab=play').query);
    await settle();
    const { work, screen } = tab.bench;
    expect([tab.moves, work.node.move, screen.tab]).toEqual(['b2,c3', 'b2', 'play']);
    await tab.travel(-1);
    expect(tab.moves).toBe('a1');
  });
});

describe('the editor', () => {
  it('keeps its set-up through Edit, a reload and an undo, and exports it', async () => {
    const tab = await newProfile(checkersView).open('moves=11-15');
    const edits = [{ clear: true }, { tool: 1, cell: 13 }, { tool: 2, cell: 29 }, { clear: true }];
    tab.bench.editor.open();
    for (const edit of edits) tab.bench.editor.edit(edit);
    tab.bench.editor.open();
    await settle();
    await tab.reload();
    tab.bench.editor.undo();
    const { root } = tab.bench.record;
    expect([checkersView.game.formatPosition(root.position), root.children]).toEqual([
      'W:W30:BK14',
      [],
    ]);
    expect(tab.moves).toBe('11-15');
  });

  it('refuses a checkers board on which a side has no piece', async () => {
    const { bench } = await newProfile(checkersView).open();
    bench.editor.open();
    for (const edit of [{ clear: true }, { tool: 0, cell: 0 }]) {
      bench.editor.edit(edit);
      bench.editor.finish();
      expect(bench.editor.fault).toBe('Each side needs at least one piece.');
    }
  });
});
