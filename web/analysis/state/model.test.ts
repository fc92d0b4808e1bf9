// Two tabs are used at random, beside a model that knows what each game should hold.
import { expect, it } from 'vitest';
import { newProfile, settle } from '../../testing/tabs.js';
import { pickOne, seededRandom } from '../../../src/base/random.js';
import { recordOf } from '../../../src/records/tree.js';
import { hexView as view } from '../../games/hex/view.js';
import { unpackWork } from '../storage/saved-work.js';

const { game } = view;
const STEPS = 120;
/** Few cells, so that deleted moves are often played again. */
const CELLS = ['a1', 'b1', 'c1', 'd1', 'e1'];

/** A game in the model: the words of each move's comment, by the moves that lead to it. */
function flatten(node, key = '', lines = new Map()) {
  expect(lines.has(key), `${key} stands twice`).toBe(false);
  lines.set(key, new Set(node.comment?.split('\n')));
  for (const child of node.children) flatten(child, `${key}/${child.move}`, lines);
  return lines;
}

const keyOf = (line) => line.map(({ move }) => move ?? '').join('/');
const isWithin = (key, branch) => `${key}/`.startsWith(`${branch}/`);

/** Each does one edit both in a tab and in its model, given as `lines` and `deletions`. */
const EDITS = {
  play({ bench, lines, random }) {
    const free = CELLS.filter((cell) => game.legalMoves(bench.position).includes(cell));
    if (free.length === 0) return;
    const move = pickOne(free, random);
    const key = `${keyOf(bench.work.line)}/${move}`;
    lines.set(key, lines.get(key) ?? new Set());
    bench.play(move);
  },
  comment({ bench: { work }, lines, random }) {
    const word = String(random());
    lines.get(keyOf(work.line)).add(word);
    work.annotate({ comment: [work.node.comment ?? [], word].flat().join('\n') });
  },
  delete({ bench, lines, deletions }) {
    const branch = keyOf(bench.work.line);
    if (branch === '') return;
    const related = ([key]) => isWithin(key, branch) || isWithin(branch, key);
    deletions.push({ branch, before: structuredClone([...lines].filter(related)) });
    for (const key of lines.keys()) if (isWithin(key, branch)) lines.delete(key);
    bench.deleteMove();
  },
  undo({ bench, lines, deletions }) {
    const { branch, before = [] } = deletions.pop() ?? {};
    for (const [key, words] of before) {
      if (!isWithin(key, branch) && lines.has(key)) continue;
      lines.set(key, new Set([...words, ...(lines.get(key) ?? [])]));
    }
    bench.work.undoDeletion();
  },
  promote: ({ bench }) => bench.work.promote(),
};
const EDIT_NAMES = [...Object.keys(EDITS), 'play', 'play', 'play', 'delete'];

it.each([1, 2, 3, 4])('loses nothing and brings nothing back, with seed %i', async (seed) => {
  const random = seededRandom(seed);
  const profile = newProfile(view);
  const games = new Map();
  const deletions = new WeakMap();
  const log = [];
  const first = await profile.open('size=5&moves=a1');
  await first.play('b1');
  games.set(first.bench.desk.id, flatten(first.bench.work.root));
  const tabs = [first, await profile.open()];

  function edit({ bench }, lines = games.get(bench.desk.id)) {
    const name = pickOne(EDIT_NAMES, random);
    log.push(name);
    if (!deletions.has(bench.work)) deletions.set(bench.work, []);
    EDITS[name]({ bench, lines, random, deletions: deletions.get(bench.work) });
  }

  const actions = {
    edit,
    stepBack: ({ bench }) => bench.work.back(),
    stepOn: ({ bench }) => bench.work.forward(),
    back: (tab) => tab.travel(-1),
    forward: (tab) => tab.travel(1),
    reload: (tab) => tab.reload(),
    async editAndCloseAtOnce(tab) {
      edit(tab);
      await tab.reload();
    },
    newGame({ bench }) {
      bench.startGame(recordOf(game, game.start({ size: '5' })));
      games.set(bench.desk.id, flatten(bench.work.root));
    },
    async openSaved({ bench: { desk } }) {
      await desk.reopen(null, pickOne(await desk.store.list(game.id), random));
    },
    async openOthersGame({ bench: { desk } }) {
      const other = tabs.find(({ bench }) => bench.desk !== desk).bench.desk;
      await desk.reopen(null, { id: other.id });
    },
    /** Both versions must survive, one of them as a copy. */
    async editBothAtOnce() {
      const ids = tabs.map(({ bench }) => bench.desk.id);
      if (ids[0] !== ids[1]) return;
      const before = games.get(ids[0]);
      const versions = tabs.map(() => structuredClone(before));
      for (const [index, { bench }] of tabs.entries()) {
        EDITS.comment({ bench, lines: versions[index], random });
      }
      await settle();
      for (const [index, { bench }] of tabs.entries()) games.set(bench.desk.id, versions[index]);
      expect(tabs[0].bench.desk.id).not.toBe(tabs[1].bench.desk.id);
    },
  };
  const names = [...Object.keys(actions), ...Array(9).fill('edit'), 'back', 'openOthersGame'];

  for (let step = 0; step < STEPS; step++) {
    const [name, tab] = [pickOne(names, random), pickOne(tabs, random)];
    log.push(`${tabs.indexOf(tab)}:${name}`);
    await actions[name](tab);
    await settle();
    for (const { bench } of tabs) {
      expect(flatten(bench.work.root), log.slice(-12).join(' ')).toEqual(games.get(bench.desk.id));
    }
  }

  profile.close();
  const { store } = (await profile.open()).bench.desk;
  const stored = new Set((await store.list(game.id)).map(({ id }) => id));
  expect([...stored].filter((id) => !games.has(id))).toEqual([]);
  for (const [id, lines] of games) {
    const kept = stored.has(id) ? flatten(unpackWork(view, await store.load(id)).root) : null;
    expect(kept ?? new Map([['', new Set()]])).toEqual(lines);
  }
  expect(Object.keys(localStorage)).toEqual([]);
});
