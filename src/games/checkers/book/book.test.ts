import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { BALLOTS } from '../rules/ballots.js';
import { checkers } from '../rules/game.js';
import { valuedBallots } from './ballot-values.js';
import { CheckersBook } from './book.js';
import { formatBook, parseBook } from './format.js';
import { BookGraph } from './graph.js';
import { SHIPPED_BOOK } from './shipped.js';

const file = readFileSync(SHIPPED_BOOK);
const book = new CheckersBook(parseBook(file, 'the book'));
const after = (moves) => playMoves(checkers, checkers.start(), moves.match(/\S+/g) ?? []);

describe('the shipped book', () => {
  test('is within 2 MB, and its values are backed up', () => {
    expect(file.length).toBeLessThan(2e6);
    const graph = new BookGraph(parseBook(file, 'the book'));
    graph.backUp();
    expect(file.equals(formatBook(graph.entries))).toBe(true);
  });

  test('values every ballot, and finds the barred ones among the worst', () => {
    const ballots = valuedBallots(book);
    expect(ballots.filter(({ score }) => score !== null)).toHaveLength(174);
    const barred = ballots.slice(0, 25).filter(({ tournament }) => !tournament);
    expect(barred.length).toBeGreaterThanOrEqual(15);
  });

  test('scores every move, best first, as the position that it leads to', () => {
    const lines = book.linesAt(after('11-15'));
    expect(lines.map(({ move }) => move).sort()).toEqual(
      checkers.legalMoves(after('11-15')).sort(),
    );
    expect(lines).toEqual(lines.toSorted((one, other) => other.score - one.score));
    for (const { move, score } of lines)
      expect(score + book.scoreAt(after(`11-15 ${move}`))).toBe(0);
  });

  test('knows a position by its board, but not after a king has stepped', () => {
    const position = after('9-13 22-18 6-9');
    expect(book.linesAt(checkers.parsePosition(checkers.formatPosition(position)))).toEqual(
      book.linesAt(position),
    );
    expect(book.scoreAt({ ...position, history: [position] })).toBeNull();
  });
});

describe('in play', () => {
  const start = checkers.start();

  test('it chooses by the seed among moves that are about as good as the best', () => {
    const chosen = (position, seed) => book.answer(position, { seed })?.lines[0];
    const positions = BALLOTS.slice(0, 40).map(({ moves }) => playMoves(checkers, start, moves));
    const choices = positions.map((position) => {
      const lines = [1, 2, 3, 4, 5, 6].flatMap((seed) => chosen(position, seed) ?? []);
      for (const { score } of lines)
        expect(score).toBeGreaterThanOrEqual(book.scoreAt(position) - 2);
      expect(chosen(position, 1)).toEqual(lines.at(0));
      return new Set(lines.map(({ move }) => move)).size;
    });
    expect(Math.max(...choices)).toBeGreaterThan(1);
  });

  test('it is silent when off, below full strength, and where it has seen little', () => {
    expect(book.answer(start, { level: 10 })).not.toBeNull();
    expect(book.answer(start, { book: false })).toBeNull();
    expect(book.answer(start, { level: 9 })).toBeNull();
    const edge = playMoves(checkers, start, book.linesAt(start)[0].pv.slice(0, -1));
    expect(book.scoreAt(edge)).not.toBeNull();
    expect(book.answer(edge, {})).toBeNull();
  });
});

describe('the file', () => {
  const fixture = readFileSync(new URL('./fixtures/book-v1.book', import.meta.url));

  test('of version 1 opens, and is written again byte for byte', () => {
    const entries = parseBook(fixture, 'it');
    expect(new CheckersBook(entries).linesAt(checkers.start())[0]).toMatchObject({
      move: '11-15',
      score: 4,
      depth: 6,
    });
    expect(fixture.equals(formatBook(entries))).toBe(true);
  });

  test('is refused with any byte changed, or cut anywhere', () => {
    fixture.forEach((byte, at) => {
      const changed = Uint8Array.from(fixture).with(at, byte ^ 4);
      const cause = at < 8 ? 'no checkers book' : at < 12 ? 'book of format' : 'damaged';
      expect(() => parseBook(changed, 'it')).toThrow(cause);
      expect(() => parseBook(fixture.subarray(0, at), 'it')).toThrow(/no checkers book|cut short/);
    });
  });
});
