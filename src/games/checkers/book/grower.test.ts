import { expect, test } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { checkers } from '../rules/game.js';
import { CheckersBook } from './book.js';
import { addEntries, keyOf } from './entries.js';
import { formatBook, parseBook } from './format.js';
import { BookGraph } from './graph.js';
import { grow, shareOf } from './grower.js';

const after = (moves) => playMoves(checkers, checkers.start(), moves.match(/\S+/g) ?? []);
const lineOf = (moves) =>
  ['', ...moves.split(' ')].map((_, plies) => after(moves.split(' ').slice(0, plies).join(' ')));

/** Grows a book under an engine that scores a move by `scoreOf`, and gives the searched positions. */
async function grown(graph, searches, { lines, scoreOf = () => 0, depth = 1, shard = [1, 1] }) {
  const searched = [];
  const analyse = async ({ position }) => {
    searched.push(keyOf(position));
    const moves = checkers.legalMoves(position);
    return { lines: moves.map((move) => ({ move, score: scoreOf(move, position) })) };
  };
  const share = shareOf(lines, { number: shard[0], count: shard[1] });
  const growing = grow(graph, { ...share, depth, breadth: 5, analyse });
  for (let search = 0; search < searches; search++) await growing.next();
  graph.backUp();
  return searched;
}

const uneven = (move, { black }) => -((parseInt(move) * 7 + black) % 5);

test('a value found by one order of moves reaches the other', async () => {
  const graph = new BookGraph(new Map());
  const meeting = after('9-13 24-20 10-14');
  const scoreOf = (_, position) => (keyOf(position) === keyOf(meeting) ? 60 : 0);
  await grown(graph, 3, { lines: [lineOf('10-14 24-20')], scoreOf });
  await grown(graph, 3, { lines: [lineOf('9-13 24-20 10-14')], scoreOf });
  const lines = new CheckersBook(graph.entries).linesAt(after('10-14 24-20'));
  expect(lines.at(-1)).toMatchObject({ move: '9-13', score: -60 });
});

test('a move that concedes much drops out, and no position is searched twice', async () => {
  const graph = new BookGraph(new Map());
  const scoreOf = (move) => (move === '9-13' ? -30 : 0);
  const searched = await grown(graph, 120, { lines: [[checkers.start()]], scoreOf });
  expect(new Set(searched).size).toBe(searched.length);
  const entered = checkers
    .legalMoves(checkers.start())
    .filter((move) => graph.entries.has(keyOf(after(move))));
  expect(entered).toEqual(['9-14', '10-14', '10-15', '11-15', '11-16', '12-16']);
});

test('growing goes on from the file alone', async () => {
  const options = { lines: [lineOf('11-15')], scoreOf: uneven };
  const whole = new BookGraph(new Map());
  await grown(whole, 40, options);
  const half = new BookGraph(new Map());
  await grown(half, 20, options);
  const resumed = new BookGraph(parseBook(formatBook(half.entries), 'half'));
  await grown(resumed, 20, options);
  expect(formatBook(resumed.entries)).toEqual(formatBook(whole.entries));
});

test('the shards of one line search mostly different positions', async () => {
  const options = { lines: [lineOf('11-15')], scoreOf: uneven };
  const joined = new Set();
  for (const number of [1, 2]) {
    const searched = await grown(new BookGraph(new Map()), 150, { ...options, shard: [number, 2] });
    for (const key of searched) joined.add(key);
  }
  expect(joined.size).toBeGreaterThan(225);
});

test('a deeper search replaces a shallower one, in a line and in a merge', async () => {
  const lines = [[checkers.start()]];
  const [shallow, deep] = [new BookGraph(new Map()), new BookGraph(new Map())];
  await grown(shallow, 1, { lines, scoreOf: () => 1 });
  await grown(deep, 1, { lines, scoreOf: () => 1 });
  await grown(deep, 1, { lines, scoreOf: () => 2, depth: 2 });
  addEntries(deep.entries, shallow.entries);
  addEntries(shallow.entries, deep.entries);
  for (const { entries } of [shallow, deep])
    expect(new CheckersBook(entries).scoreAt(checkers.start())).toBe(2);
});

test('kings that step to and fro end the growth', async () => {
  const graph = new BookGraph(new Map());
  await grown(graph, 5, { lines: [[checkers.parsePosition('B:WK32:BK1')]] });
  expect(graph.entries.size).toBe(1);
});
