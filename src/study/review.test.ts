import { describe, expect, test } from 'vitest';
import { checkers } from '../games/checkers/rules/game.js';
import { hex } from '../games/hex/rules/game.js';
import { annotate, countReviewed, reviewMoves, tallyReview } from './review.js';
import { mainLine, recordOf, updateAt } from '../records/tree.js';

/** An engine that knows `values`: for each line of moves, the side to move's chance and choice. */
function scripted(game, start, values) {
  const known = new Map();
  for (const [line, value] of Object.entries(values)) {
    const position = line.split(' ').filter(Boolean).reduce(game.play, start);
    known.set(game.formatPosition(position), value);
  }
  return async (position) => {
    if (game.outcome(position)) throw new Error('asked about a finished game');
    const [winRate, move] = known.get(game.formatPosition(position)) ?? [0.5];
    const best = move ?? game.legalMoves(position)[0];
    return { lines: [{ move: best, winRate, pv: [best], proven: null }] };
  };
}

async function review(game, start, moves, values = {}) {
  const record = recordOf(game, start, moves.split(' ').filter(Boolean));
  const reviews = [];
  for await (const one of reviewMoves(game, record.root, scripted(game, start, values))) {
    reviews.push(one);
  }
  expect(reviews).toHaveLength(countReviewed(game, record.root));
  return { record, reviews };
}

const SMALL = hex.start({ size: '3' });
const BLUNDER = { '': [0.9, 'b2'], a1: [0.7, 'b2'], b2: [0.1, 'a1'] };

describe('scoring', () => {
  test.each([
    [0.15, null],
    [0.17, 'inaccuracy'],
    [0.25, 'mistake'],
    [0.7, 'blunder'],
  ])('a move from 90%% that leaves the opponent %d is %s', async (chance, verdict) => {
    const { reviews } = await review(hex, SMALL, 'a1', { ...BLUNDER, a1: [chance] });
    expect(reviews[0]).toMatchObject({ ply: 1, side: 'first', bestMove: 'b2', verdict });
    expect(reviews[0].loss).toBeCloseTo(chance - 0.1);
    expect(reviews[0].betterLine).toEqual(verdict ? ['b2'] : []);
  });

  test('nobody is blamed for trouble that the best move meets too', async () => {
    const values = { ...BLUNDER, b2: [0.7] };
    for (const move of ['a1', 'b2']) {
      const { reviews } = await review(hex, SMALL, move, values);
      expect(reviews[0]).toMatchObject({ loss: 0, verdict: null, winRate: 0.3 });
    }
  });

  test('a winning move is worth 1, and a resignation is not scored', async () => {
    const won = await review(hex, SMALL, 'a1 c1 a2 c2 a3');
    expect(won.reviews.at(-1)).toMatchObject({ winRate: 1, proven: 'win', loss: 0 });
    expect((await review(hex, SMALL, 'b2 resign')).reviews).toHaveLength(1);
  });

  test('a swap of sides is scored for the player who makes it', async () => {
    const start = hex.start({ size: '3', swap: true });
    const values = { b2: [0.9, 'swap-pieces'], 'b2 swap-sides': [0.1] };
    const { reviews } = await review(hex, start, 'b2 swap-sides', values);
    expect(reviews[1]).toMatchObject({ winRate: 0.9, verdict: null });
  });

  test('a game that goes on past a draw by repetition is scored to its end', async () => {
    const start = checkers.start({ fen: 'B:WK32:BK1' });
    const { reviews } = await review(checkers, start, '1-5 32-28 5-1 28-32 '.repeat(3));
    expect(reviews.map(({ proven }) => proven)).toEqual([...Array(11).fill(null), 'draw']);
  });

  test('a game with no moves has an empty review', async () => {
    const { record, reviews } = await review(hex, SMALL, '');
    expect(tallyReview(reviews, 'first')).toMatchObject({ moves: 0, meanLoss: 0 });
    expect(annotate(hex, record, reviews)).toEqual(record);
  });
});

describe('annotating', () => {
  test("adds the mark and the better line, and keeps a person's comment", async () => {
    const { record, reviews } = await review(hex, SMALL, 'a1 b2', BLUNDER);
    const root = updateAt(record.root, [0], (node) => ({ ...node, comment: 'Bold.' }));
    const annotated = annotate(hex, { ...record, root }, reviews);
    expect(annotated.root.children.map(({ move }) => move)).toEqual(['a1', 'b2']);
    expect(mainLine(annotated.root)[1]).toMatchObject({
      judgement: '??',
      comment: 'Bold. Blunder: 30%, where b2 keeps 90%.',
    });
    expect(annotate(hex, annotated, reviews)).toEqual(annotated);
  });

  test("a second review withdraws the first one's mark, but never a person's", async () => {
    const first = await review(hex, SMALL, 'a1', BLUNDER);
    const { reviews } = await review(hex, SMALL, 'a1');
    const again = annotate(hex, annotate(hex, first.record, first.reviews), reviews);
    expect(again.root.children[0].judgement).toBeUndefined();
    expect(again.root.children[0].comment).toBe('Expected result: 50%.');

    const root = updateAt(first.record.root, [0], (node) => ({ ...node, judgement: '!' }));
    expect(annotate(hex, { tags: [], root }, first.reviews).root.children[0].judgement).toBe('!');
  });
});
