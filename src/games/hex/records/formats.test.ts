import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_RECORD_NODES, MAX_RECORD_WORDS, MAX_VARIATION_NESTING } from '../../../base/limits.js';
import { pickOne } from '../../../base/random.js';
import { mainLine } from '../../../records/tree.js';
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
  ['(;AP[HexGui:0.9.GIT]GM[11];B[a2];W[swap-pieces])', 'a2 swap-sides', /no move follows/],
  ['(;AP[HexGui:1.0.]GM[11];B[a2];W[swap-pieces];C[end])', 'a2 swap-sides', /no move follows/],
  ['(;GM[11];B[a2];W[swap-pieces](;C[see the other])(;W[c3]))', 'a2 swap-sides', /moves again/],
  ['(;GM[11];B[a1]BL[10]BL[9])', 'a1', /BL twice/],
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

test.each([
  ['N[Puzzle];AB[a1]PL[W]N[To move]', 'AB[a1]PL[W]N[Puzzle; To move]'],
  ['PB[Ann]XY[1]PB[Ann]XY[2]', 'PB[Ann]XY[1][2]'],
  [';B[a1]CR[b1]TE[1]CR[c1][b1]TE[1]C[a]C[b]', ';B[a1]TE[1]CR[b1][c1]C[a\nb]'],
  [';B[cc]CR[dd:EE]AR[aa:bb]LB[ee:aa]TB[A1]VW[]', ';B[c3]CR[d4:e5]AR[a1:b2]LB[e5:aa]TB[a1]VW[]'],
  ['AP[Hex:1:2];B[a1]LB[a2:2:1]C[3\\:1]', 'AP[Hex:1\\:2]\n;B[a1]LB[a2:2\\:1]C[3:1]'],
  ...[
    String.raw`AP[Hex\:Notes\\:1\:0]`,
    String.raw`XY[a\:b:c\\]`,
    String.raw`;B[a1]LB[a2:\\\:1]FG[0:Fig\: 1]`,
  ].map((text) => [text, text]),
])('%s is written as %j', (text, written) => {
  const lines = sgf.write(read(`(;GM[11]SZ[5]${text})`));
  expect(lines.replace(/^.*?SZ\[5\]\n?|\n?\)\n$/g, '')).toBe(written);
});

test('a judgement or a comment that is added to a node does not double a property', () => {
  const { root } = read('(;GM[11])');
  const noted = {
    ...root,
    judgement: '!',
    comment: 'b',
    properties: [{ name: 'TE', values: ['2'] }],
  };
  const text = sgf.write({ tags: [{ name: 'C', values: ['a'] }], root: noted });
  expect(text).toContain('SZ[11]C[a\nb]TE[1]\n');
});

test("Little Golem's marks are converted with its moves, and its pie rule is known", () => {
  const { root } = read(`${GOLEM};W[cc]CR[dd]LB[ee:A];B[hh])`);
  expect(root.children[0].properties.flatMap(({ values }) => values)).toEqual(['d4', 'e5:A']);
  expect(root.position.swap).toBe(true);
  const byRules = (rules) => read(`(;GM[11]RU[${rules}])`).position.swap;
  expect(['Swap allowed', 'no swap'].map(byRules)).toEqual([true, false]);
});

test.each(['HexGui:0.10.GIT', 'PlayHex:0.9'])('from %s, a last swap-pieces is one', (program) => {
  expect(read(`(;AP[${program}]GM[11];B[a2];W[swap-pieces])`).moves).toBe('a2 swap-pieces');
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
  const swapped = (opening) => hexworld.write(read(`(;GM[11]SZ[5]PL[W];${opening}[swap-pieces])`));
  expect(swapped('B[a1];W')).toBe(`${LINK}5c1,a1:s\n`);
  expect(() => swapped('W[a1];B')).toThrow(/not the second move/);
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

describe('a random record', () => {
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
  const text = records.trickyText;
  const fields = (values) =>
    fc
      .record(values, { requiredKeys: [] })
      .map((some) => Object.entries(some).map(([name, value]) => ({ name, values: [value] })));
  const label = text.map((words) => ({ name: 'LB', values: [`a1:${words}`, 'b1:B'] }));
  const root = records.randomTrees({
    game: hex,
    setUp,
    movesOf,
    marks: fc.oneof(
      label,
      text.map((value) => ({ name: 'N', values: [value] })),
    ),
  });

  test('is the same once it is written as SGF and read', () => {
    const AP = fc.constant('HexGui:0.9');
    const tags = fields({
      PB: text,
      PW: text,
      EV: text,
      ODD: text,
      AP,
      SO: fc.constant('littlegolem'),
    });
    const property = fc.property(root, tags, (root, tags) => {
      const again = read(sgf.write({ tags, root }));
      const others = (header) => header.filter(({ name }) => name !== 'AP');
      expect([again.root, others(again.tags), again.warnings]).toEqual([root, others(tags), []]);
    });
    fc.assert(property, records.SEEDED);
  });

  test('gives a link to the same positions, or is refused', () => {
    let written = 0;
    const property = fc.property(root, fc.nat(12), (root, depth) => {
      const line = mainLine(root);
      const cursor = Array(Math.min(depth, line.length - 1)).fill(0);
      let link;
      try {
        link = hexworld.write({ tags: [], root, cursor });
      } catch (error) {
        return void expect(error.message).toMatch(/link cannot hold/);
      }
      written++;
      const board = (position) => ({ ...position, swap: null });
      expect([hex.parsePosition(link), read(link).position].map(board)).toEqual(
        [line[cursor.length].position, line.at(-1).position].map(board),
      );
    });
    fc.assert(property, records.SEEDED);
    expect(written).toBeGreaterThan(records.SEEDED.numRuns / 2);
  });
});

test('damaged input never crashes the reader', () => {
  const sample = `Title\n${GAME}(;GM[11]SZ[4];AB[a1]PL[W](;W[b1]C[x];W[c1])(;B[d4]TE[1]))\n${GOLEM};W[ba];B[swap])\n${LINK}5,a1:Sb2,:rw\na1 b2\n`;
  records.expectToSurviveMutations(hex, hexFormats, sample);
});
