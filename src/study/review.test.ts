import { describe, expect, test } from 'vitest';
import { checkers } from '../games/checkers/rules/game.js';
import { hex } from '../games/hex/rules/game.js';
import { annotate, countReviewed, isComplete, reviewMoves, tallyReview } from './review.js';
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

async function review(game, start, moves, values = {}, options = {}) {
  const record = recordOf(game, start, moves.split(' ').filter(Boolean));
  const reviews = [];
  for await (const one of reviewMoves(game, record.root, scripted(game, start, values), options)) {
    reviews.push(one);
  }
  expect(reviews).toHaveLength(countReviewed(game, record.root) - (options.earlier?.length ?? 0));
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
  ])('a move from 0.9 that leaves the opponent %d is %s', async (chance, verdict) => {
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

  test.each([
    ['the best reply', '22-18', { win: 0, draw: 1, loss: 0 }, null, 0.45],
    ['a reply that is no worse', '23-19', { win: 0, draw: 1, loss: 0 }, null, 0.45],
    ['a proof after the reply', '22-18', { win: 0, draw: 1, loss: 0 }, { result: 'draw' }, 0.4],
  ])(
    'a lone search is checked against the next: %s',
    async (_, reply, chances, proven, winRate) => {
      const { root } = recordOf(checkers, checkers.start(), ['11-15', reply]);
      const searched = [];
      const analyse = async (position) => {
        searched.push(checkers.formatPosition(position));
        const spike = { winRate: 0.6, chances: { win: 0.2, draw: 0.8, loss: 0 }, pv: ['22-18'] };
        const level = { winRate: 0.5, chances, pv: ['10-14'] };
        const proof = searched.length > 2 ? proven : null;
        return { lines: [{ ...(position.toMove === 'second' ? spike : level), proven: proof }] };
      };
      const reviews = [];
      for await (const one of reviewMoves(checkers, root, analyse)) reviews.push(one);
      expect(reviews).toMatchObject([{ winRate }, { winRate: 0.5, verdict: null }]);
      expect(reviews[0].chances.loss).toBeCloseTo(1 - 2 * winRate);
      expect(reviews[0].verdict).toBe(proven ? 'inaccuracy' : null);
      expect(new Set(searched).size).toBe(searched.length);
    },
  );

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

  test.each([
    ['swap-pieces', 'a1', 0.4, 0.2],
    ['swap-sides', 'swap-pieces', 0.6, 0],
    ['c3', 'swap-pieces', 0.5, 0.1],
  ])(
    '%s, where %s is best, is judged by the first stone alone',
    async (move, best, winRate, loss) => {
      const start = hex.start({ size: '3', swap: true });
      const values = { b1: [0.6, best], 'b1 swap-pieces': [0.9], 'b1 swap-sides': [0.9] };
      const { reviews } = await review(hex, start, `b1 ${move}`, values);
      expect(reviews).toMatchObject([{ winRate: 0.4 }, { winRate, loss }]);
    },
  );

  test('a repetition is a draw to both sides, or to neither in a game that goes on', async () => {
    const start = checkers.start({ fen: 'B:WK32:BK1,K3,K10' });
    // Black is winning, unless White can repeat.
    const analyse = async (position) => {
      const moves = checkers.legalMoves(position);
      const draw = moves.find((move) => checkers.outcome(checkers.play(position, move)));
      const winRate = position.toMove === 'first' ? 1 : draw ? 0.5 : 0;
      return { lines: [{ winRate, pv: [draw ?? moves.at(-1)], proven: null }] };
    };
    const values = async (ending) => {
      const moves = ('10-14 32-28 14-10 28-32 '.repeat(2) + ending).trim().split(' ');
      const winRates = [];
      for await (const one of reviewMoves(
        checkers,
        recordOf(checkers, start, moves).root,
        analyse,
      )) {
        winRates.push(one.winRate);
      }
      return winRates.slice(6);
    };
    expect(await values('')).toEqual([0.5, 0.5]);
    expect(await values('10-14 32-27')).toEqual([1, 0, 1, 0]);
  });

  test.each([
    ['9-13 22-18 6-9 25-22', 'World Championship', 3],
    ['9-13 22-18 6-9 25-22', 'Two-move match', 2],
    ['9-13 22-18 6-9 25-22', 'GAYP Nationals', 0],
    ['9-13 21-17 10-14 17x10', 'A barred opening', 0],
  ])('in %s (%s), %d moves are a ballot and are not judged', async (moves, event, plies) => {
    const played = moves.split(' ');
    // Every move leaves the opponent winning, where another would not.
    const values = Object.fromEntries(
      played.map((_, ply) => [played.slice(0, ply + 1).join(' '), [0.9]]),
    );
    const tags = [{ name: 'Event', values: [event] }];
    const { reviews } = await review(
      checkers,
      checkers.start(),
      moves,
      { '': [0.5, '12-16'], ...values },
      { tags },
    );
    expect(reviews.filter(({ ballot }) => ballot)).toEqual(
      Array(plies).fill(expect.objectContaining({ winRate: 0.1, loss: 0, verdict: null })),
    );
    expect(reviews[plies].verdict).toBe('blunder');
  });

  test('a review that was cut short says so, and goes on where it stopped', async () => {
    const moves = 'a1 b2 c3 resign';
    const { record, reviews } = await review(hex, SMALL, moves, BLUNDER);
    const earlier = reviews.slice(0, 2);
    expect([earlier, reviews].map((some) => isComplete(hex, record.root, some))).toEqual([
      false,
      true,
    ]);
    expect((await review(hex, SMALL, moves, BLUNDER, { earlier })).reviews).toEqual([reviews[2]]);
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
