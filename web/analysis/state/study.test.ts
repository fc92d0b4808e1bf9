import { describe, expect, it } from 'vitest';
import { hex } from '../../../src/games/hex/rules/game.js';
import { layOutMoves } from '../move-runs.js';
import { packRecord, unpackRecord } from '../storage/packed-record.js';
import { Study } from './study.js';

function studyOf(moves, cursor) {
  const start = hex.formatPosition(hex.start());
  return new Study(hex, unpackRecord(hex, { start, moves, tags: [], notes: {}, cursor }));
}

const movesOf = (study) => packRecord(hex, study.record).moves;

describe('a study', () => {
  it('undoes a delete without losing what was done since', () => {
    const study = studyOf('a1(b2,c3)(d4)', [0, 0]);
    study.delete();
    study.play(['e5']);
    study.promote();
    study.undoDeletion();
    expect(movesOf(study)).toBe('a1(b2,c3)(e5)(d4)');
    expect(study.node.move).toBe('b2');
  });

  it('undoes deletes in reverse order, also when the move was played again', () => {
    const study = studyOf('a1,b2,c3');
    study.delete();
    study.delete();
    study.play(['b2']);
    study.undoDeletion();
    study.undoDeletion();
    expect(movesOf(study)).toBe('a1,b2,c3');
    expect(study.canUndoDeletion).toBe(false);
  });

  it('follows a line of another copy, adding what it lacks', () => {
    const study = studyOf('a1,b2,c3');
    study.follow(studyOf('a1,d4,e5').line);
    expect(movesOf(study)).toBe('a1(b2,c3)(d4,e5)');
    expect(study.path).toEqual([0, 1, 0]);
  });

  it('drops the review from the move where the main line changes', () => {
    const study = studyOf('a1(b2,c3)(d4,c3)', [0, 1]);
    study.reviews = ['a1', 'b2', 'c3'].map((move, index) => ({ move, node: index + 1 }));
    study.annotate({ comment: 'better' });
    expect(study.reviews).toHaveLength(3);
    study.promote();
    expect(study.reviews).toEqual([{ move: 'a1', node: 1 }]);
  });

  it('is laid out with each variation after the move that it replaces', () => {
    const runs = layOutMoves(hex, studyOf('a1(b2,c3)(d4(e5,f6)(g7))').root, true);
    const text = runs.map(
      ({ depth, entries }) =>
        `${depth}:${entries.map(({ number, node }) => `${number}.${node.move}`)}`,
    );
    expect(text).toEqual(['0:1.a1,1.b2', '1:1.d4,2.e5', '2:2.g7', '1:2.f6', '0:2.c3']);
  });
});
