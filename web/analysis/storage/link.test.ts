import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkers } from '../../../src/games/checkers/rules/game.js';
import { MAX_LINK_LENGTH, MAX_LINK_NOTES_LENGTH } from '../../../src/base/limits.js';
import { pickOne, seededRandom } from '../../../src/base/random.js';
import { addMove, nodeAt, recordOf, updateAt } from '../../../src/records/tree.js';
import { hex } from '../../../src/games/hex/rules/game.js';
import { linkTo, parseRoute } from '../../shell/route.js';
import { makeLink, parseLink } from './link.js';
import { packRecord } from './packed-record.js';

const read = (game, hash) => parseLink({ game }, parseRoute(hash).query);
const write = (game, record) => linkTo(game.id, makeLink({ game }, record).query);

/** A tree with variations and comments, and a cursor somewhere in it. */
function randomRecord(game, seed, comment) {
  const random = seededRandom(seed);
  let cursor = { root: recordOf(game, game.start({ size: '4x5', swap: true })).root, path: [] };
  for (let step = 0; step < 40; step++) {
    const moves = game.legalMoves(nodeAt(cursor.root, cursor.path).position);
    const { root, path } = cursor;
    if (moves.length === 0 || random() < 0.25) cursor = { root, path: path.slice(0, -2) };
    else if (random() < 0.9) cursor = addMove(game, cursor, pickOne(moves, random));
    else cursor = { root: updateAt(root, path, (node) => ({ ...node, comment })), path };
  }
  return { tags: [{ name: 'Event', values: [comment] }], root: cursor.root, cursor: cursor.path };
}

describe('links', () => {
  it.each([hex, checkers])('hold the whole tree and the current move in $title', (game) => {
    const property = fc.property(
      fc.nat(),
      fc.string({ unit: 'grapheme', minLength: 1 }),
      (seed, text) => {
        const record = randomRecord(game, seed, text);
        expect(read(game, write(game, record))).toEqual(record);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('open version 1', () => {
    const hash = readFileSync(new URL('fixtures/link-v1.txt', import.meta.url), 'utf8').trim();
    const { tags, root, cursor } = read(hex, hash);
    expect(tags).toEqual([{ name: 'PB', values: ['Anna'] }]);
    expect(nodeAt(root, cursor)).toMatchObject({
      move: 'swap-pieces',
      comment: 'The centre is too strong',
      judgement: '!',
    });
  });

  it('keep a set-up within a game, and leave out comments that are too long', () => {
    const position = hex.play(hex.start({ size: '3' }), 'b2');
    const comment = 'x'.repeat(MAX_LINK_NOTES_LENGTH);
    const setUp = { move: null, position, comment, children: [] };
    const record = {
      tags: [],
      root: { move: null, position: hex.start({ size: '3' }), children: [setUp] },
    };
    expect(makeLink({ game: hex }, record).leftOut).toEqual(['comments']);
    expect(read(hex, write(hex, record)).root.children).toEqual([{ ...setUp, comment: undefined }]);
  });

  it('hold only the position of a game that is too long, which is still packed whole', () => {
    const start = checkers.parsePosition('B:WK32:BK1');
    const moves = Array(5000).fill(['1-5', '32-28', '5-1', '28-32']).flat();
    const record = recordOf(checkers, start, moves);
    expect(write(checkers, record)).toBe('#/checkers?position=B:WK32:BK1&v=1');
    expect(packRecord(checkers, record).moves).toBe(moves.join());
  });

  it.each([
    ['moves=a1,a1', /move 2: a1 is occupied/],
    ['moves=a1(b2', /unmatched bracket/],
    ['moves=a1)b2', /unmatched bracket/],
    ['moves=(a1)(b2)&branch=2', /no branch "2"/],
    ['moves=a1&ply=last', /ply must be a whole number/],
    ['size=99', /1 to 19/],
    ['v=2', /needs a newer plybench/],
    ['notes={"tags":[],"notes":{"0":{"comment":7}}}', /comments are damaged/],
    ['notes={"tags":', /comments are damaged/],
    [`moves=${'a'.repeat(MAX_LINK_LENGTH + 1)}`, /longer than/],
  ])('refuse bad field %#', (query, message) => {
    expect(() => read(hex, `#/hex?${query}`)).toThrow(message);
  });
});
