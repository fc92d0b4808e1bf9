import { afterAll, describe, expect, it } from 'vitest';
import { playMoves } from '../../game/game.js';
import { readRecord } from '../../records/reader.js';
import { mainLine } from '../../records/tree.js';
import { createEngine } from '../../worker/client.js';
import { studiedCheckers } from '../games/checkers.js';
import { studiedHex } from '../games/hex.js';
import { reviewMoves } from '../review.js';
import { keepsResult, standingAfter, standingOf } from './judge.js';
import { goalOf, makeProblems, problemOf, progressOf } from './problem.js';
import { mergeTrees, Repertoire, rescheduled, withoutMove } from './repertoire.js';

const { game: hex, formats, keyOf } = studiedHex;
const sgf = (text) => readRecord(formats, `(;GM[11]${text})`);
const pdn = (text) => readRecord(studiedCheckers.formats, text);
const engine = createEngine('hex');
const analyse = (position) => engine.analyse(position, { nodes: 5000 });
afterAll(() => engine.close());

const guess = (winRate, result = 'draw') => ({ result, proven: false, winRate, bestMove: 'a1' });

describe('a move that is tried', () => {
  it('counts whenever it keeps a proven win', async () => {
    const start = hex.start({ size: '3' });
    const before = await standingOf(hex, analyse, start);
    const kept = [];
    for (const move of hex.legalMoves(start)) {
      const after = await standingAfter(hex, analyse, start, move);
      if (keepsResult(before, move, after)) kept.push(move);
    }
    expect(kept).toEqual(['c1', 'a2', 'b2', 'c2', 'a3']);
  });

  it('must be nearly the best in an open game, and need only still win in a won one', () => {
    expect(keepsResult(guess(0.6), 'b1', guess(0.56))).toBe(true);
    expect(keepsResult(guess(0.6), 'b1', guess(0.5))).toBe(false);
    expect(keepsResult(guess(0.6), 'a1', guess(0.5))).toBe(true);
    expect(keepsResult(guess(0.99, 'win'), 'b1', guess(0.85, 'win'))).toBe(true);
  });
});

describe('a problem', () => {
  it('begins at its set-up, or else at the end of its moves', () => {
    const posed = problemOf(studiedHex, sgf('SZ[4]RE[W+]AB[d1]PL[W];W[b3];B[resign]'));
    expect(posed).toMatchObject({ start: { toMove: 'second' }, stated: 'second' });
    expect(posed.solution).toEqual([keyOf(hex.play(posed.start, 'b3'))]);
    const played = problemOf(studiedHex, sgf('SZ[4];B[a1];W[b2]'));
    expect(played.start).toEqual(playMoves(hex, hex.start({ size: '4' }), 'a1 b2'));
  });

  it("gives the solver the winner's side, and believes a proof before the record", () => {
    const lost = { ...guess(0, 'loss'), proven: true };
    const goal = (standing, problem) => Object.values(goalOf(problem, 'first', standing)).join(' ');
    expect(goal(lost, { stated: 'draw' })).toBe('second win proof');
    expect(goal(guess(0.5), { stated: 'first' })).toBe('first win record');
    expect(goal(guess(0.5), {})).toBe('first draw estimate');
    expect(goal(guess(0.4), problemOf(studiedHex, sgf('SZ[9]AB[d1]')))).toBe('first win custom');
  });

  it('is failed only by a proof, and solved at the end of the game, the solution or the hold', () => {
    const progress = (result, keys, after, before = guess(0.9, 'win')) =>
      progressOf({ solution: [1, 2, 3] }, { result }, { keys, before, after });
    expect(progress('win', [7], { ...guess(0.5), proven: true })).toBe('failed');
    expect(progress('win', [7], guess(0.5))).toBe('doubtful');
    expect(progress('win', [7], guess(0.5), guess(0.52))).toBe('going');
    expect(progress('win', [1], guess(0.5))).toBe('going');
    expect(progress('win', [1, 2, 3], guess(0.5))).toBe('solved');
    expect(progress('win', [7], { ...guess(1, 'win'), bestMove: null })).toBe('solved');
    expect(progress('win', Array(19).fill(7), guess(0.9, 'win'))).toBe('going');
    expect(progress('draw', Array(17).fill(7), guess(0.5))).toBe('going');
    expect(progress('draw', Array(19).fill(7), guess(0.5))).toBe('solved');
  });

  it('is made where one move alone wins', async () => {
    const record = sgf('SZ[3]PB[Ann];B[a1];W[c3];B[c1];W[b2]');
    const reviews = [];
    for await (const review of reviewMoves(hex, record.root, analyse)) reviews.push(review);
    const [{ root, tags }] = await makeProblems(studiedHex, engine, record, reviews, {});
    expect(root.position).toEqual(record.root.children[0].position);
    expect(root.children.map(({ move }) => move)).toEqual(['b2']);
    expect(formats.summarise({ tags })).toMatchObject({
      first: 'Ann',
      event: 'ply 2',
      result: 'W+',
    });
  });
});

describe('a repertoire', () => {
  const tree = pdn('1. 10-15 21-17 (22-18 2. 15x22 25x18) 2. 9-13 17-14 *').root;
  const repertoire = new Repertoire(studiedCheckers, tree, 'second');
  const departure = (text) => repertoire.departureOf(mainLine(pdn(text).root));

  it('says who left it last, and where', () => {
    expect(departure('10-15 23-19 *')).toMatchObject({ node: 2, own: true });
    expect(departure('10-15 23-19 *').expected.toSorted()).toEqual(['21-17', '22-18']);
    expect(departure('10-15 21-17 11-16 *')).toEqual({ node: 3, own: false, expected: ['9-13'] });
    expect(departure('9-13 21-17 10-15 25-21 *')).toEqual({
      node: 4,
      own: true,
      expected: ['17-14'],
    });
    expect(departure('10-15 21-17 9-13 17-14 6-9 *')).toMatchObject({ node: 5, expected: [] });
    expect(departure('10-15 21-17 *')).toBeNull();
  });

  it('knows its Hex moves on a turned or swapped board', () => {
    const white = new Repertoire(studiedHex, sgf('SZ[5];B[a2];W[d3]').root, 'second');
    const line = mainLine(sgf('SZ[5];B[e4];W[swap-pieces];B[a1]').root);
    expect(white.departureOf(line)).toEqual({ node: 3, own: true, expected: ['c2'] });
  });

  it('asks again soon for what was forgotten, and ever later for what was known', () => {
    const DAY = 86_400_000;
    const asked = (cards, now) => repertoire.due(cards, now).map((line) => line.at(-1).move);
    expect(asked({}, 0)).toEqual(['10-15', '9-13', '15x22']);
    const [known, forgotten] = repertoire
      .due({}, 0)
      .map((line) => studiedCheckers.keyOf(line.at(-1).position));
    const cards = { [forgotten]: rescheduled(undefined, false, DAY) };
    const waits = [];
    for (let now = DAY; waits.length < 3; now = cards[known].due) {
      cards[known] = rescheduled(cards[known], true, now);
      waits.push(cards[known].due - now);
    }
    expect(waits).toEqual(waits.toSorted((one, other) => one - other));
    expect(asked(cards, 3 * DAY)).toEqual(['9-13', '15x22']);
  });

  it('gives up a move, however its position was reached', () => {
    const [from, to] = mainLine(pdn('9-13 21-17 10-15 17-14 *').root).slice(-2);
    expect(withoutMove(studiedCheckers, tree, from.position, to.position)).toEqual(
      pdn('10-15 21-17 (22-18 15x22 25x18) 9-13 *').root,
    );
  });

  it('takes in a line without repeating its moves', () => {
    const merged = mergeTrees(tree, pdn('10-15 {note} 21-17 11-16 *').root);
    expect(merged).toEqual(pdn('10-15 {note} 21-17 (22-18 15x22 25x18) 9-13 (11-16) 17-14 *').root);
    expect(tree.children[0].comment).toBeUndefined();
  });
});
