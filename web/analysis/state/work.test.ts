import { describe, expect, it } from 'vitest';
import { hex } from '../../../src/games/hex/rules/game.js';
import { layOutMoves } from '../move-runs.js';
import { packRecord, unpackRecord } from '../storage/packed-record.js';
import { Work } from './work.js';

function workOf(moves, cursor) {
  const start = hex.formatPosition(hex.start());
  return new Work(hex, unpackRecord(hex, { start, moves, tags: [], notes: {}, cursor }));
}

const movesOf = (work) => packRecord(hex, work.record).moves;

describe('a game that is worked on', () => {
  it('undoes a delete without losing what was done since', () => {
    const work = workOf('a1(b2,c3)(d4)', [0, 0]);
    work.delete();
    work.play(['e5']);
    work.promote();
    work.undoDeletion();
    expect(movesOf(work)).toBe('a1(b2,c3)(e5)(d4)');
    expect(work.node.move).toBe('b2');
  });

  it('undoes deletes in reverse order, also when the move was played again', () => {
    const work = workOf('a1,b2,c3');
    work.delete();
    work.delete();
    work.play(['b2']);
    work.undoDeletion();
    work.undoDeletion();
    expect(movesOf(work)).toBe('a1,b2,c3');
    expect(work.canUndoDeletion).toBe(false);
  });

  it('makes one branch of a deleted variation and its moves played again', () => {
    const work = workOf('a1(b2)(d4,e5,f6)', [0, 1]);
    work.annotate({ comment: 'old' });
    work.delete();
    work.play(['d4', 'e5', 'g7'], 1);
    work.annotate({ comment: 'new' });
    work.undoDeletion();
    expect(movesOf(work)).toBe('a1(b2)(d4,e5(f6)(g7))');
    expect(work.node.comment).toBe('old\nnew');
  });

  it('goes along a line of another copy, and adds nothing', () => {
    const work = workOf('a1(b2,c3)(d4)');
    work.goAlong(workOf('a1,d4,e5').line);
    expect(movesOf(work)).toBe('a1(b2,c3)(d4)');
    expect(work.path).toEqual([0, 1]);
  });

  it('is laid out with each variation after the move that it replaces', () => {
    const runs = layOutMoves(hex, workOf('a1(b2,c3)(d4(e5,f6)(g7))').root, true);
    const text = runs.map(
      ({ depth, entries }) =>
        `${depth}:${entries.map(({ number, node }) => `${number}.${node.move}`)}`,
    );
    expect(text).toEqual(['0:1.a1,1.b2', '1:1.d4,2.e5', '2:2.g7', '1:2.f6', '0:2.c3']);
  });
});
