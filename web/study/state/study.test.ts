import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { createStore, set } from 'idb-keyval';
import { expect, it, onTestFinished, vi } from 'vitest';
import { firstMove, newProfile, settle } from '../../testing/tabs.js';
import { findPosition } from '../../../src/study/collections/find.js';
import { loadStudied } from '../../../src/study/games/registry.js';
import { checkersView } from '../../games/checkers/view.js';
import { MY_GAMES } from './scope.js';
import { studyOf } from './study.js';

/** The worker's work, done in place. `onPiece` is called with the service before each piece. */
const importer = vi.hoisted(() => ({ onPiece: null }));

vi.mock('comlink', () => ({
  proxy: (value) => value,
  expose: (service) => (importer.service = service),
}));
vi.mock('../store/import-client.js', () => ({
  async withImporter(use) {
    await import('../store/import-worker.js');
    const { service } = importer;
    const importFiles = (collection, names, pull) =>
      service.importFiles(collection, names, (file) => (importer.onPiece?.(service), pull(file)));
    await use({ ...service, importFiles });
  },
}));

const fixture = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const game = (black, moves = '11-15 22-18') => `[Black "${black}"] [White "Ben"] ${moves} *\n`;
const file = (text, name = 'games.pdn') => new File([text], name);
const names = (study) => study.scope.games.map(({ first }) => first);

function profile() {
  const { open, engine } = newProfile(checkersView);
  const factory = indexedDB;
  importer.onPiece = null;
  onTestFinished(
    () => new Promise((resolve) => (factory.deleteDatabase('plybench-study').onsuccess = resolve)),
  );
  async function openStudy(query = '') {
    const tab = await open(query);
    return Object.assign(await studyOf(tab.bench), { tab, bench: tab.bench });
  }
  return { openStudy, engine };
}

it('imports a game once, whichever tab brings it, and lists what it could not read', async () => {
  const { openStudy } = profile();
  const [one, other] = [await openStudy(), await openStudy()];
  await Promise.all([
    one.import([file(game('Ann') + game('Cy') + game('Ann'))]),
    other.import([file(game('Cy') + game('Di'))]),
  ]);
  await settle();
  expect(names(one).toSorted()).toEqual(['Ann', 'Cy', 'Di']);

  await one.import(
    [file(game('Di') + game('Ed', '11-18') + game('Flo')), file('', 'empty.pdn')],
    'games.pdn',
  );
  expect(one.shelf.collection.lastImport).toMatchObject({
    ...{ added: 1, duplicates: 1, bad: 2, progress: 1 },
    remarks: [
      { file: 'games.pdn', index: 2, line: 2 },
      { file: 'empty.pdn', text: 'it is empty' },
    ],
  });
  await one.import([file('', 'empty.pdn')]);
  expect(one.imports.failure).toBe('Cannot import empty.pdn: it is empty');
  expect(one.library.shelves).toHaveLength(1);
});

it('keeps edits with their game, until the last collection that holds it is deleted', async () => {
  const study = await profile().openStudy();
  await study.import([file(game('Cy'), 'other.pdn')]);
  const other = study.shelf;
  await study.import([file(game('Ann') + game('Cy'))]);
  study.open({ game: study.scope.games[1] });
  await settle();
  await study.tab.play('15x22');
  expect(study.scope.games.map(({ plies }) => plies)).toEqual([2, 3]);
  expect(findPosition(study.studied, study.scope.segments, study.bench.position)).toHaveLength(1);
  expect(await (await study.collections.export(study.scope.games)).text()).toMatch(
    /Ann[^]*Cy[^]*15x22/,
  );
  expect(study.scopeOf(MY_GAMES).games).toEqual([]);

  const putBack = await study.collections.remove(study.shelf, study.scope.games[0].id);
  expect(names(study)).toEqual(['Cy']);
  await putBack();
  expect(names(study)).toEqual(['Ann', 'Cy']);
  await study.collections.delete(study.shelf);
  expect(study.scope.games).toMatchObject([{ first: 'Cy', plies: 3 }]);
  await study.collections.delete(other);
  expect(study.scope.games).toEqual([]);
});

it('lists released saved work, and can put it in a collection', async () => {
  const { openStudy } = profile();
  const work = JSON.parse(fixture('../../analysis/storage/fixtures/saved-work-v1.json'));
  await set(work.id, work, createStore('plybench-work', 'games'));
  const study = await openStudy();
  expect(study.scopeOf(MY_GAMES).games).toMatchObject([{ first: 'Anna', plies: 3 }]);
  await study.collections.add('Club', [{ record: study.bench.work.record, id: work.id }]);
  expect(names(study)).toEqual(['Anna']);
});

it('goes on with a review of many games where it was stopped', async () => {
  const { openStudy, engine } = profile();
  const study = await openStudy('moves=9-13');
  study.bench.analysis.settings.set({ enabled: false });
  await study.import([file(game('Ann') + game('Cy', '9-14 22-18 5-9 24-19'))]);
  const searched = [];
  engine.answer = (_, request) => {
    if (searched.push(request.position) === 5) study.review.stop();
    return firstMove(checkersView.game, request);
  };
  const reviewed = () => study.scope.games.map(({ id }) => study.saved.digestOf(id));
  await study.review.start(study.scope.games, 1);
  expect(reviewed().map((game) => [game.reviews.length, !!game.reviewed])).toEqual([
    [2, true],
    [2, false],
  ]);

  const halfway = await study.collections.backUp();
  const later = await openStudy();
  expect(later.tab.moves).not.toContain('22-18');
  await later.review.start(later.scope.games, 1);
  later.open({ game: later.scope.games.find(({ first }) => first === 'Cy') });
  await settle();
  expect(later.bench.review.shown).toMatchObject({ done: 4, total: 4 });
  expect(searched.length).toBeLessThan(9);

  // Of two reviews of an untouched game, a backup leaves the longer, and no second game.
  const whole = await later.collections.backUp();
  const { id } = later.scope.games.find(({ first }) => first === 'Cy');
  await later.saved.delete(id);
  for (const backup of [halfway, whole, halfway]) await later.collections.restore(backup);
  expect(later.saved.digestOf(id).reviews).toHaveLength(4);
  expect(later.saved.all.size).toBe(study.saved.all.size);
  expect(later.scopeOf(MY_GAMES).games).toHaveLength(study.scopeOf(MY_GAMES).games.length);
});

it('adds a file of lines to a repertoire, wholly or not at all', async () => {
  const { repertoires, library, bench } = await profile().openStudy();
  await repertoires.create('Mine', 'second', bench.work.root);
  const add = (text) => repertoires.addFile(library.repertoires[0], file(text));
  const size = () => repertoires.treeOf(library.repertoires[0]).size;
  const lines = game('Ann') + game('Cy', '9-13 22-18 (21-17 5-9 25-21)');
  await expect(add(`${lines}[FEN "W:W21:B1"] *`)).rejects.toThrow('record 3, line 3: it begins');
  expect(size()).toBe(0);
  expect(await add(lines)).toBe(2);
  expect(size()).toBe(3);
});

async function expectVersion1(study) {
  const { studied, library } = study;
  const tyne = ['10-15', '21-17', '9-13'].reduce(studied.game.play, studied.game.start());
  study.choose(library.shelves[0].collection.id);
  const [visit] = findPosition(studied, study.scope.segments, tyne);
  expect(names(study)).toEqual(['Anna', 'Núñez']);
  expect(visit).toMatchObject({ ply: 3, move: '17-14', game: { first: 'Anna', winner: 'second' } });
  expect((await study.collections.recordOf(visit.game.id)).root.children[0].comment).toBe('A note');
  expect(library.marks.solved).toEqual(new Set([study.scope.games[1].id]));
  study.setFilter({ material: 'two kings against one' });
  expect(study.found.games).toMatchObject([{ first: 'Núñez' }]);
  const [repertoire] = library.repertoires;
  expect(study.repertoires.treeOf(repertoire).due(repertoire.cards, 0)).toHaveLength(1);
}

it('opens a store of version 1, whose keys still name the same positions', async () => {
  const study = await profile().openStudy();
  const revive = (_, value) => (value?.type ? globalThis[value.type].from(value.items) : value);
  const tables = JSON.parse(fixture('../store/fixtures/store-v1.json'), revive);
  const database = await openDB('plybench-study');
  for (const [table, rows] of Object.entries(tables)) {
    for (const { key, value } of rows) await database.put(table, value, key);
  }
  database.close();
  await study.library.refresh();
  await expectVersion1(study);

  const hex = await loadStudied('hex');
  const { value: segment } = tables.segments.find(({ value }) => value.materials.length === 0);
  const turned = hex.game.play(hex.game.start({ size: '5' }), 'e4');
  expect(findPosition(hex, [segment], turned)).toMatchObject([{ ply: 1, move: 'c4' }]);
});

it('restores a backup of version 1 beside what is there, however often', async () => {
  const study = await profile().openStudy();
  const text = fixture('../store/fixtures/backup-v1.json');
  const contents = async () => JSON.parse(await (await study.collections.backUp()).text());
  await expect(study.collections.restore(file(text.replace('21-17', '21-18')))).rejects.toThrow(
    /game 1: illegal move 21-18.*The rest is restored/,
  );
  expect([names(study).includes('Núñez'), study.library.repertoires.length]).toEqual([true, 1]);
  await study.collections.delete(study.library.shelves[0]);
  await study.collections.restore(file(text));
  await expectVersion1(study);
  const once = await contents();
  await study.collections.restore(file(text));
  expect(await contents()).toEqual(once);

  study.open({ game: study.scopeOf(MY_GAMES).games[0] });
  await settle();
  await study.tab.play('23-19');
  for (let round = 0; round < 2; round++) await study.collections.restore(file(text));
  expect(study.scopeOf(MY_GAMES).games.map(({ plies }) => plies)).toEqual([2, 1]);

  for (const [bad, message] of [
    [text.slice(0, -9), 'cut short'],
    ['[]', 'no backup'],
    [text.replace('"version":1', '"version":2'), 'needs a newer plybench'],
    [text.replace('"side":"second"', '"side":3'), 'damaged: repertoires.0.side'],
  ]) {
    await expect(study.collections.restore(file(bad))).rejects.toThrow(message);
  }
});

// Last, since the worker's stop holds for good.
it('keeps what an import has read when it is stopped', async () => {
  const study = await profile().openStudy();
  importer.onPiece = (service) => service.stop();
  await study.import([file(game('Ann') + game('Cy'))]);
  expect(names(study)).toEqual(['Ann']);
  expect(study.shelf.collection.lastImport.progress).toBeLessThan(1);
});
