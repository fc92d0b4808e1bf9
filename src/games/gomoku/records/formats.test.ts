import { expect, it } from 'vitest';
import { readText } from '../../../records/reader.js';
import { expectToSurviveMutations, readOne, verdicts } from '../../../testing/records.js';
import { gomoku as game } from '../rules/game.js';
import { gomokuFormats as formats } from './formats.js';

const SGF = `(;FF[4]GM[4]SZ[15]PB[Ada]PW[Bo]RE[0]AB[aa:ab]AW[oo]PL[B]
;B[hh]C[the centre]TE[1](;W[hi];B[ii]LB[jj:A])(;W[];B[gg]))`;
const PSQ =
  'Piskvorky 20x20, 11:11, 0\r\n8,8,120\r\n20,1,0\r\npbrain-one.exe\r\npbrain-two.exe\r\n-1\r\n';
const OVERLINE = 'a1 a3 b1 b3 c1 c3 e1 e4 f1 f4 d1 h8';
const write = (id, record) => formats.writers.find((writer) => writer.id === id).write(record);

it.each([
  [SGF, 15, 'h8 h9 i9'],
  [PSQ, 20, 'h8 t1'],
  ['(;GM[4]SZ[20];B[tt];W[H8])', 20, 't20 h8'],
  ['My game\n1. H8 i9, 2. j10', 15, 'h8 i9 j10'],
  ['h8i9q10', 19, 'h8 i9 q10'],
  ['size=9 row=4 black=e5', 9, ''],
])('reads %j', (text, size, moves) => {
  expect(readOne(formats, text)).toMatchObject({ moves, position: { size } });
});

it('keeps a whole record through SGF, with its rules and its drawn result', () => {
  for (const text of [SGF, '(;GM[4]SZ[6]ROW[4]RU[standard];B[cc])']) {
    const { root, tags } = readOne(formats, text);
    const again = readOne(formats, write('sgf', { root, tags }));
    expect(again).toMatchObject({ root, tags, warnings: [] });
  }
  expect(readOne(formats, '(;GM[4]SZ[6]ROW[4]RU[1])').position).toMatchObject({
    row: 4,
    exact: true,
  });
  expect(formats.winner(readOne(formats, SGF))).toBe('draw');
  expect(formats.winner({ tags: formats.makeTags({ result: '1/2-1/2' }) })).toBe('draw');
});

it('writes a line as a Piskvork file and as a list, or says why it cannot', () => {
  const record = readOne(formats, PSQ);
  expect(write('psq', record)).toBe('Piskvorky 20x20, 0:0, 0\n8,8,0\n20,1,0\n-1\n');
  expect(write('moves', record)).toBe('h8 t1\n');
  expect(write('moves', readOne(formats, 'black=a1,b1 white=c3'))).toBe('a1 c3 b1\n');
  expect(() => write('psq', readOne(formats, SGF))).toThrow('use SGF');
});

it('takes play past an overline for the exact rule, unless the rule is stated', () => {
  const { position, warnings } = readOne(formats, OVERLINE, { size: '15' });
  expect([position.exact, warnings]).toEqual([true, [expect.stringContaining('exact rule')]]);
  expect(readText(formats, OVERLINE, { exact: false })[0].error).toContain('after the end');
});

it.each([
  ['(;GM[4]RU[Renju];B[hh])', 'Renju is not supported'],
  ['(;GM[4]RU[4];B[hh])', 'Renju is not supported'],
  ['(;GM[4]RU[Swap2];B[hh])', 'Swap2 is not supported'],
  ['(;GM[4]GN[x]RU[Gomoku Swap 2];B[hh])', 'Swap2 is not supported'],
  [`${PSQ}1,Renju\n`, 'Renju is not supported'],
  ['h8 i9 j10 swap2', 'Swap2 is not supported'],
  ['(;GM[11];B[a1])', 'a game of Hex'],
  ['(;GM[1];B[aa])', 'a game of Go'],
  ['(;SZ[19]KM[6.5];B[aa])', 'a game of Go'],
  ['(;GM[4]SZ[25])', 'from 3 to 20'],
  ['(;GM[4]SZ[15];B[hh];W[hh])', 'h8 is occupied'],
  ['Piskvorky 15x20, 0:0, 0\n', 'must be square'],
  ['Piskvorky 15x15, 0:0, 0\n0,3,0\n', 'runs from 1,1 to 15,15'],
  ['Piskvorky 15x15, 0:0, 0\n1,1,0\n2;x\n3,3,0\n', '"2;x" is no move'],
  ['h8 i9 oops', '"oops" is no move'],
])('refuses %j', (text, cause) => {
  expect(readText(formats, text)[0].error).toContain(cause);
});

it('names what a foreign text is', () => {
  const database = '<database><game><move>h8 h9 h10</move></game></database>';
  expect(() => readText(formats, database)).toThrow('Renju');
});

it('reads on past a bad record, whatever the formats', () => {
  const text = `${PSQ}(;GM[4];B[zz])\n${SGF}\n${PSQ}`;
  expect(verdicts(formats, text)).toEqual([2, expect.stringMatching(/^7: illegal/), 3, 2]);
});

it('survives damage', () => expectToSurviveMutations(game, formats, `${SGF}\n${PSQ}`));
