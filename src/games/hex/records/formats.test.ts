import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_RECORD_NODES, MAX_RECORD_WORDS, MAX_VARIATION_NESTING } from '../../../base/limits.js';
import { pickOne } from '../../../base/random.js';
import * as records from '../../../testing/records.js';
import { hexFormats } from './formats.js';
import { cellsWith, hex } from '../rules/game.js';
import { BLACK, WHITE } from '../rules/position.js';
import { fitsPieRule } from '../rules/rules.js';

const read = (text, setup = undefined) => records.readOne(hexFormats, text, setup);
const verdicts = (text) => records.verdicts(hexFormats, text);
const stones = (position) => [BLACK, WHITE].map((stone) => cellsWith(position, stone).join(' '));
const [sgf, hexworld] = hexFormats.writers;

const GAME = '(;FF[4]GM[11]SZ[5]PB[Ann]\n;B[b1];W[swap-pieces];B[c3])\n';
const GOLEM = '(;FF[4]EV[null]PB[Ann]PW[Bob]SZ[13]RE[B]SO[http://www.littlegolem.com]';
const LINK = 'https://hexworld.org/board/#';

describe('one game in every dialect', () => {
  test.each([
    GAME,
    `\uFEFFGames (2024), from a1 to k11; all 5×5\r\n\r\n${GAME.replaceAll('\n', '\r\n')}\r\nThe end`,
    GAME.toLowerCase(),
    GAME.toUpperCase().replace('-', '–'),
    GAME.replace(/[;[\]]/g, ' $& '),
    '(;GaMe[11]SiZe[5];Black[b1];White[swap-pieces];Black[c3])',
    `${GOLEM.replace('13', '5')};W[ba];B[swap];W[cc])`,
    `${LINK}5r9mnc1,b1:sc3`,
    `See <${LINK}5c1%2Cb1%3Asc3>, or not.`,
    `Look: ${LINK}5x5,B1:s, c3.`,
    '#5,b1:sc3',
  ])('%j', (text) => {
    const { moves, position, warnings } = read(text);
    expect([moves, position.columns, warnings]).toEqual(['b1 swap-pieces c3', 5, []]);
    expect(stones(position)).toEqual(['c3', 'a2']);
  });
});

test.each([
  ['(;AP[HexGui:0.9]GM[11];B[b1];W[swap-pieces];W[c3])', 'b1 swap-sides c3', /moves again/],
  ['(;GM[11];B[b1];W[SWAP];W[c3])', 'b1 swap-sides c3', /moves again/],
  ['(;AP[Hex-benzene:0.1]GM[11];B[b1];W[SWAP])', 'b1 swap-sides', /no move follows/],
  ['(;SZ[13];W[am];B[bb])', 'a13 b2', /Little Golem/],
  ['(;GM[11];B[ak])', 'a11', /two letters/],
  [`${GOLEM};W[aa];B[bb];W[resign])`, 'a1 b2 resign', /Black resigns/],
  ['(;GM[11];AB[a1])', '', /who moves: White/],
  ['http://www.trmph.com/hex/board#13,a13a13f8', 'a13 swap-pieces f8', /stone on m1/],
  ['http://www.trmph.com/hex/board#13,a13a13m1', 'm1 swap-pieces m1', /stone on a13/],
  ['My game\n1. a1 B2\n\n2. c3, d4', 'a1 b2 c3 d4', /11×11/],
  ['a1m13c3', 'a1 m13 c3', /13×13/],
])('%j is read by a guess, with a warning', (text, moves, warning) => {
  expect(read(text)).toMatchObject({ moves, warnings: [expect.stringMatching(warning)] });
});

test('a list of moves takes its size from the set-up', () => {
  const { position, warnings } = read('a1 swap-sides b2', { size: '3x4' });
  expect([position.columns, position.rows, warnings]).toEqual([3, 4, []]);
});

test("Little Golem's names need no escapes", () => {
  for (const name of ['back\\', '[club] Bob']) {
    const record = read(`${GOLEM.replace('Bob', name)};W[mm])`);
    expect([hexFormats.summarise(record).second, record.moves]).toEqual([name, 'm13']);
  }
});

test('a puzzle begins at its set-up, and colours need not alternate', () => {
  const { root, position } = read('(;GM[11]SZ[4:3];AB[a1:b2]AW[d3];W[c1];W[c2];AE[a1]PL[W])');
  expect([...stones(root.position), root.position.toMove]).toEqual(['a1 b1 a2 b2', 'd3', 'second']);
  expect([...stones(position), position.toMove]).toEqual(['b1 a2 b2', 'c1 c2 d3', 'second']);
});

test('variations, comments, marks and unknown properties are kept', () => {
  const text =
    '(;FF[4]GM[11]CA[UTF-8]SZ[5]XY[1][2]C[a \\] b]\n(;B[a1]BM[2]LB[b2:x];W[pass])\n(;B[b1]ZZ[]))\n';
  const record = read(text);
  expect(record.tags).toEqual([{ name: 'XY', values: ['1', '2'] }]);
  expect(record.root).toMatchObject({
    comment: 'a ] b',
    children: [{ judgement: '??', properties: [{ name: 'LB', values: ['b2:x'] }] }, { move: 'b1' }],
  });
  expect(sgf.write(record)).toBe(text);
});

test.each(['9c1,c2:se5d6,f4', '3x5c1,a1:Sb2:p:rb', '5c1,a1:fb', '5c1,,a1', '19c1,'])(
  'the link #%s is written as it was read',
  (fragment) => expect(hexworld.write(read(LINK + fragment))).toBe(`${LINK}${fragment}\n`),
);

test('a link that was wrapped is joined again, with a warning', () => {
  const reader = hexFormats.createReader();
  const text = `${LINK}11c1,c2:se\n5d6f1\n0g7\nThanks\n${LINK}5c1,a1\n`;
  const [wrapped, next] = [...[...text].flatMap((letter) => reader.push(letter)), ...reader.end()];
  expect(hexworld.write(wrapped.record)).toBe(`${LINK}11c1,c2:se5d6f10g7\n`);
  expect(wrapped.warnings).toEqual([expect.stringContaining('line break')]);
  expect(next).toMatchObject({ ok: true, warnings: [] });
});

test('a link opens at its cursor, and holds a set-up by passes', () => {
  expect(stones(hex.parsePosition(`${LINK}9,c2:se5d6,f4`))).toEqual(['e5', 'b3 d6']);
  expect(hexworld.write(read('(;GM[11]AB[a1][b1]PL[B];B[c1])'))).toBe(`${LINK}11c1,a1:pb1:pc1\n`);
  expect(() => hexworld.write(read('(;GM[11];B[a1];AE[a1])'))).toThrow(/takes stones away/);
});

test.each([
  ['(;GM[11];B[a1]\n;W[a1])', /^4: illegal move by White: a1 is occupied/],
  ['(;GM[11]SZ[5];B[f1])', /off the 5×5 board/],
  ['(;GM[11]SZ[20])', /1 to 19/],
  ['(;GM[11];B[a1];W[b1];B[swap-pieces])', /second move/],
  ['(;GM[11];B[a1]W[b1])', /two moves/],
  ['(;GM[11]AB[a1]AW[a1])', /two ways/],
  ['(;GM[11];B[a1]', /cut off/],
  ['(;GM[11];B[a1', /not closed/],
  ['(;GM[11];B[a1]C[see [1] here];W[b1])', /no SGF property/],
  ['(;GM[11];B[a1]);W[b1])', /moves follow/],
  ['GM[11];B[a1])', /outside a game/],
  ['(;GM[1]SZ[19];B[pd])', /game of Go/],
  ['(;FF[4]SZ[19];B[pd])', /game of Go/],
  [`${GOLEM.replace('null', 'twixt.ch.1')};W[cc])`, /Twixt/],
  [`${LINK}5,a1:x`, /":x" in the link/],
  [`${LINK}26,a1`, /1 to 19/],
  ['http://www.trmph.com/havannah/board#8,a1', /havannah/],
])('%j is a bad record among good ones', (text, error) => {
  expect(verdicts(`${GAME}${text}\n${GAME}`)).toEqual([3, expect.stringMatching(error), 3]);
});

test('a damaged list is an error, and other text is refused as a whole', () => {
  expect(verdicts('a1 b2 3c d4')).toEqual(['1: "3c" is no move']);
  expect(() => verdicts('[Event "a1 b2"] 1. 11-15 *')).toThrow(/checkers/);
  expect(() => verdicts('Dear diary')).toThrow(/no SGF game/);
});

test('input up to the limits is read and written, and input past them is refused', () => {
  const nested = (depth) =>
    `(;GM[11]SZ[2]${'(;B[pass];W[pass]'.repeat(depth)}${')'.repeat(depth)})\n`;
  expect(verdicts(sgf.write(read(nested(MAX_VARIATION_NESTING))))).toEqual([
    2 * MAX_VARIATION_NESTING,
  ]);
  for (const text of [
    nested(MAX_VARIATION_NESTING + 1),
    `(;GM[11]${';'.repeat(MAX_RECORD_NODES + 1)})`,
    `(;GM[11]CR${'[a1]'.repeat(MAX_RECORD_WORDS)})`,
  ]) {
    expect(verdicts(text + GAME)).toEqual([expect.stringMatching(/past the limit/), 3]);
  }
});

test('writing and reading gives the same record', () => {
  const setUp = (
    random,
    before = hex.start({ size: pickOne(['1', '4', '3x5', '19'], random) }),
  ) => {
    const density = pickOne([0, 0, 0.3], random);
    const position = {
      columns: before.columns,
      rows: before.rows,
      cells: before.cells.map(() => (random() < density ? pickOne([BLACK, WHITE], random) : 0)),
      toMove: pickOne(['first', 'second'], random),
    };
    return { ...position, swap: random() < 0.5 && fitsPieRule(position) };
  };
  const movesOf = (position) => {
    const moves = hex.legalMoves(position);
    const swaps = moves.at(-1)?.startsWith('swap') ? [moves.at(-1), 'swap-sides'] : [];
    return moves.length > 0 ? [...moves.slice(0, 9), ...swaps, 'pass', 'resign', 'forfeit'] : [];
  };
  const named = (...names) =>
    fc
      .tuple(
        fc.constantFrom(...names),
        fc.array(records.trickyText, { minLength: 1, maxLength: 2 }),
      )
      .map(([name, values]) => ({ name, values }));
  const root = records.randomTrees({ game: hex, setUp, movesOf, marks: named('LB', 'CR') });
  const property = fc.property(root, fc.array(named('PB', 'PW', 'EV', 'ODD')), (root, tags) => {
    const again = read(sgf.write({ tags, root }));
    expect([again.root, again.tags, again.warnings]).toEqual([root, tags, []]);
  });
  fc.assert(property, records.SEEDED);
});

test('damaged input never crashes the reader', () => {
  const sample = `Title\n${GAME}(;GM[11]SZ[4];AB[a1]PL[W](;W[b1]C[x];W[c1])(;B[d4]TE[1]))\n${GOLEM};W[ba];B[swap])\n${LINK}5,a1:Sb2,:rw\na1 b2\n`;
  records.expectToSurviveMutations(hex, hexFormats, sample);
});
