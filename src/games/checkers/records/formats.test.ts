import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  MAX_RECORD_CHARACTERS,
  MAX_RECORD_NODES,
  MAX_VARIATION_NESTING,
} from '../../../base/limits.js';
import { pickOne } from '../../../base/random.js';
import * as records from '../../../testing/records.js';
import { checkersFormats } from './formats.js';
import { checkers } from '../rules/game.js';

const read = (text, setup = undefined) => records.readOne(checkersFormats, text, setup);
const verdicts = (text) => records.verdicts(checkersFormats, text);
const [pdn] = checkersFormats.writers;

const GAME = '[Event "Club"]\n[Result "1-0"]\n1. 11-15 22-18 2. 15x22 25x18 1-0\n';
const MOVES = '11-15 22-18 15x22 25x18';

describe('a game as people save or paste it', () => {
  test.each([
    ['CRLF', GAME.replaceAll('\n', '\r\n')],
    ['CR', GAME.replaceAll('\n', '\r')],
    ['a byte-order mark and Ctrl-Z', `\uFEFF${GAME}\x1a`],
    ['a title', `Games 1-10 (Smith's "best"), 2024-01-05\n=====\n\n${GAME}`],
    ['a numbered title', `1. Round one [draft]\n25-12-2004\n${GAME}`],
    ['a footer', `${GAME}\nEnd of file, 1 game\n`],
    ['stray spaces and blank lines', GAME.replace(/[ \n]/g, ' $&$&\t')],
    ['no-break spaces', GAME.replaceAll(' ', '\xa0')],
    ['spaces in moves', GAME.replace(/(\d)([-x])(\d\d)/g, '$1 $2 $3')],
    [
      'typographic signs',
      GAME.replace(/-(\d\d)/g, '–$1')
        .replaceAll('x', '×')
        .replace(/"(.*)"/g, '“$1”'),
    ],
    [
      'letter case',
      GAME.replace('Event', 'EVENT').replace('Result', 'result').replaceAll('x', 'X'),
    ],
    ['x for every move', GAME.replace(/-(\d\d)/g, 'x$1')],
    ['one line without spaces', GAME.replaceAll('\n', '').replaceAll('. ', '.')],
    ['no numbers and no Result tag', `[Event "Club"] ${MOVES} 2-0`],
    ['numbers without dots', GAME.replaceAll('.', '')],
    ['line comments', `% 9-14 is left out\n${GAME.replace('2.', '% 9-13\n2.')}`],
  ])('with %s is read like a clean one', (_, text) => {
    const { root, tags } = read(GAME);
    expect(read(text)).toMatchObject({ root, tags, moves: MOVES, warnings: [] });
  });
});

test('variations, comments, glyphs, set-ups and tags are kept', () => {
  const { root, tags, line } = read(String.raw`[Event "A \"big\" (one)"] [Mood ""] [Event "again"]
    {Before} 1. 11-15! $14 {a (b)} ({or} 1. 09-14(?) 22-18 (1... 22-17 $5)) 1... 23-19* 2. 8-11
    /FEN "W:W18:B14"/ 18x9 * {After}`);
  expect(tags.map(({ name, values }) => [name, ...values])).toEqual([
    ['Event', 'A "big" (one)'],
    ['Mood', ''],
    ['Event', 'again'],
  ]);
  expect(line).toMatchObject([
    { comment: 'Before' },
    {
      move: '11-15',
      judgement: '!',
      comment: 'a (b)',
      properties: [{ name: 'NAG', values: ['14'] }],
    },
    { move: '23-19', properties: [{ name: 'NAG', values: ['7'] }] },
    { move: '8-11' },
    { move: null },
    { move: '18x9', comment: 'After' },
  ]);
  expect(root.children[1]).toMatchObject({
    move: '9-14',
    judgement: '?',
    comment: 'or',
    children: [{ move: '22-18' }, { move: '22-17', judgement: '!?' }],
  });
});

test('a remark or a bare FEN among the tags does not split the game', () => {
  expect(read('[Event "a"] {note} [Site "b"]\nW:W21:B1\n[Date "c"] 21-17').tags).toHaveLength(3);
});

test('PDN 3.0 is written', () => {
  expect(
    pdn.write(read('[FEN "W:W21,22:B1,2."] 1. 21-17?! {x} (22-18 1-5) 1-6 2. 17-13 0-1')),
  ).toBe(
    '[Result "0-1"]\n[GameType "21"]\n[SetUp "1"]\n[FEN "W:W21,22:B1,2"]\n\n' +
      '1... 21-17?! {x} (1... 22-18 2. 1-5) 2. 1-6 17-13 *\n',
  );
});

test.each([
  ['[Result "2-0"]', '[Result "1-0"]'],
  ['[result " ½–½"]', '[Result "1/2-1/2"]'],
  ['[Result "?"]', '[Result "*"]'],
  ['[Result "Adjourned"]', '[Result "*"]\n[ResultText "Adjourned"]'],
  ['[ResultFormat "Delfts"] [Result "2-0"]', '[ResultFormat "Delfts"]\n[Result "2-0"]'],
  ['[Date "2024-1-??"]', '[Date "2024.01.??"]'],
  ['[Date "01/02/2024"]', '[Date "01/02/2024"]'],
  ['[Site "C:\\games"]', '[Site "C:\\games"]'],
])('%s is written as %j', (header, written) => {
  expect(pdn.write(read(`${header} 11-15`))).toBe(`${written}\n[GameType "21"]\n\n1. 11-15 *\n`);
});

test.each([
  ['[FEN "?:W18,K27:B1,5"] 5-9 27-23', 'B:W18,K23:B1,9', []],
  ['?:W18,K27:B1,5 1. 27-23', 'B:W18,K23:B1,5', []],
  ['11-15 /FEN "?:W18:B1"/ 18-14', 'B:W14:B1', []],
  ['[FEN "?:W18:B1"]', 'B:W18:B1', [expect.stringMatching(/who moves/)]],
  ['[FEN "W:W18:B1:WK27"] 18-14 $1000', 'B:W14,K27:B1', []],
])('%s leads to %s', (text, fen, warnings) => {
  const game = read(text);
  expect([checkers.formatPosition(game.position), game.warnings]).toEqual([fen, warnings]);
});

test.each([
  ['results', `${MOVES} 1-0 9-14 ½-½ 9-13 * 10-14`, [4, 1, 1, 1]],
  ['headers', `[Event "a"] ${MOVES}\n[Event "b"] 9-14`, [4, 1]],
  [
    'headers alone',
    '[Event "a"]\n[FEN "B:W21:B1"]\n[Event "b"]\n[FEN "B:W22:B1"]\n\n[Event "c"]',
    [0, 0, 0],
  ],
  ['bare FENs', 'B:W21:B1\nW:W21:B1. 1. 21-17\n\nB:W:B1\n[Event "a"] 9-14', [0, 1, 0, 1]],
])('games are told apart by %s', (_, text, plies) => {
  expect(verdicts(text)).toEqual(plies);
});

describe('a short capture with two paths', () => {
  const FEN = '[FEN "B:W6,7,14,15,32:B2"]';

  test('is settled by a later move', () => {
    expect(read(`${FEN} 2x18 32-28 18-22 14-9`).moves).toBe('2x11x18 32-28 18-22 14-9');
    expect(read(`${FEN} 2x18 7-3`).moves).toBe('2x9x18 7-3');
  });

  test('is otherwise an error that names both', () => {
    expect(verdicts(`${FEN}\n2x18\n32-28`)[0]).toMatch(/^2: .*2x18 at ply 1 .*2x9x18 or 2x11x18/);
    expect(verdicts('B:W6,7,14,15,32:BK2\n2x2 32-28')[0]).toMatch(/2x9x18x11x2 or 2x11x18x9x2/);
  });
});

test.each([
  ['1. 11-15\n22-19', /^7: illegal move 22-19 at ply 2/],
  ['1. 11-15 (1. 9-12)', /illegal move 9-12 at ply 1/],
  ['1. 11-15 22-l8 2. 9-14', /"22-l8" is no move/],
  ['1. 11-15 22-', /"22-" is no move/],
  ['1. 11-15 {open', /comment is not closed/],
  ['1. 11-15 (9-14 1-0', /variation is not closed/],
  ['1. 11-15) 22-18', /closes no variation/],
  ['[FEN "B:W21:B1\n1-5', /tag is not closed/],
  ['[FEN "B:W2:B1"]', /uncrowned/],
  ['[FEN "B:W21:B1"] [FEN "B:W22:B1"]', /two different FEN/],
  ['[GameType "20"] 1. 32-28', /international draughts/],
  ['1. 32-28 18-23 2. 38-32', /international draughts/],
  ['1. 21-17 12-15', /Italian/],
  ['[Bianco "A"] 1. 11-15', /Italian/],
  ['1. c3-d4 f6-g5', /Russian/],
  ['1. e4 e5', /chess/],
])('%j is a bad record among good ones', (text, error) => {
  const around = `${GAME}\n[Event "Bad"]\n${text}\n\n${GAME.replace('2.', '{note} 2.')}`;
  expect(verdicts(around)).toEqual([4, expect.stringMatching(error), 4]);
});

test.each([
  ['1. 11-15 22-18Whitelostontime. 1-0', /outside braces/],
  ['1. 11-15 23-19 3. 8-11', /moves may be missing/],
  ['Opening: 11-15 23-19\n9-14', /skipped/],
  ['[Result "0-1"] 11-15 1-0', /Result tag/],
  ['11-15 (22-18) 23-19', /replacing the next move/],
  ['[Event "a"]\nGame 12\n1. 11-15', /outside braces/],
  ['[SetUp "1"] 11-15', /promises a FEN/],
])('%j is read with a warning', (text, warning) => {
  expect(read(text).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [' \n', /empty/],
  ['{\\rtf1 1. 11-15 22-18}', /rich text/],
  ['Dear diary', /no PDN game/],
  ['(;GM[11];B[a1])', /Hex/],
])('%j is refused as a whole', (text, message) => {
  expect(() => verdicts(text)).toThrow(message);
});

test('input up to the limits is read and written, and input past them is refused', () => {
  const nested = (depth) => `11-15 ${'(9-14 '.repeat(depth)}${')'.repeat(depth)} *\n`;
  const long = (plies) => `B:WK32:BK1\n${'1-5 32-28 5-1 28-32 '.repeat(plies / 4)} *\n`;
  expect(verdicts(pdn.write(read(nested(MAX_VARIATION_NESTING))))).toEqual([1]);
  expect(verdicts(pdn.write(read(long(20_000))))).toEqual([20_000]);
  const huge = `[Event "x"] {${'x'.repeat(MAX_RECORD_CHARACTERS)}} 11-15 *\n`;
  for (const text of [nested(MAX_VARIATION_NESTING + 1), long(MAX_RECORD_NODES + 4), huge]) {
    const results = records.readInPieces(checkersFormats, text + GAME, 65_536);
    expect(results).toMatchObject([
      { error: expect.stringMatching(/past the limit/) },
      { ok: true },
    ]);
  }
});

test('a record is given as soon as its last line has come', () => {
  expect(checkersFormats.createReader().push(GAME)).toHaveLength(1);
});

test('writing and reading gives the same record', () => {
  const fens = [
    undefined,
    'W:WK10,30:B6,7,8,14,15,16,22,23',
    'B:W6,7,14,15,22,23,K32:B1,K2',
    'B:W:B',
  ];
  const values = fc.array(records.trickyText, { minLength: 1, maxLength: 2 });
  const root = records.randomTrees({
    game: checkers,
    setUp: (random) => checkers.start({ fen: pickOne(fens, random) }),
    movesOf: checkers.legalMoves,
    marks: fc.oneof(
      fc.constant({ name: 'NAG', values: ['18'] }),
      values.map((values) => ({ name: 'CR', values })),
    ),
  });
  const tag = fc.tuple(fc.constantFrom('Event', 'Site', 'Odd_1'), records.trickyText);
  const tags = fc.array(tag.map(([name, value]) => ({ name, values: [value] })));
  const property = fc.property(root, tags, (root, tags) => {
    const again = read(pdn.write({ tags, root }));
    expect([again.root, again.tags, again.warnings]).toEqual([root, tags, []]);
  });
  fc.assert(property, records.SEEDED);
});

test('damaged input never crashes the reader', () => {
  const sample = `Title\n${GAME}[FEN "B:W6,7,14,15,32:B2"]\n2x18! {a} 7-3 (32-28 $3) /FEN "B:W21:B1"/ 1-5 *\nW:W21:B1\n${GAME}[Variant "English"] [FEN "?:Wc1:Bd2,d4,f4"] 1. c1xe3 e3xc5 (e3xg5) f4-g3 *\n`;
  records.expectToSurviveMutations(checkers, checkersFormats, sample);
});
