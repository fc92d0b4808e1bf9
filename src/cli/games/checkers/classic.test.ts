import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.js';

const classic = (input, ...flags) =>
  runCli(['checkers', 'play', '--classic', '--nodes', '200', '--tables', '0', ...flags], { input });

/** The dialogue with each board as `#`. */
const outline = (text) => text.replace(/(?:[ .xXoO]{8} [ \d]\d\n){8}/g, '#');

const OPENING = `\
o o o o  29
 o o o o 25
o o o o  21
 . . . . 17
. . . .  13
 x x x x  9
x x x x   5
 x x x x  1
Black position and direction: o o o o  29
 o o o o 25
o o o o  21
 . . . . 17
. . x .  13
 x x . x  9
x x x x   5
 x x x x  1
Red position and direction: `;

test('the dialogue is the classic one, and ends quietly with the input', async () => {
  const { status, stdout, stderr } = await classic('10 1\r\n');
  expect(stdout.slice(0, OPENING.length)).toBe(OPENING);
  expect(outline(stdout.slice(OPENING.length))).toMatch(
    /^2[1-4] [23]\n#Black position and (jump )?direction: $/,
  );
  expect([status, stderr]).toEqual([0, '']);
});

test('a man does not move backwards, and other bad input is illegal too', async () => {
  const bad = [
    '13 2',
    '13 3',
    '13 4',
    '14 0',
    '32 2',
    '0 0',
    '33 1',
    '-1 0',
    '13',
    '13 0 0',
    'x',
    '',
  ];
  const { stdout } = await classic(`${bad.join('\n')}\n`, '--fen', 'B:W29:B16');
  const prompt = 'Black position and direction: ';
  expect(outline(stdout)).toBe(`#${`${prompt}illegal\n`.repeat(bad.length)}${prompt}`);
});

test('a capture is compulsory, and goes on hop by hop', async () => {
  const { stdout } = await classic('10 0\n10 1\n1\n0\n', '--fen', 'B:W15,23:B11');
  expect(outline(stdout)).toBe(
    '#Black position and jump direction: illegal\nBlack position and jump direction: #' +
      'Black jump direction: illegal\nBlack jump direction: #Red loses!\n',
  );
});

test("Red's jumps are shown in the same forms", async () => {
  const { stdout } = await classic('', '--fen', 'W:W18:B8,15');
  expect(outline(stdout)).toBe(
    '#Red position and jump direction: 19 2\n#Red jump direction: 2\n#Black loses!\n',
  );
  expect(stdout).toContain(' . . . O  1\nBlack loses!');
});

test('a draw rule ends the game', async () => {
  const moves = '1-5 32-28 5-1 28-32 '.repeat(2);
  const { stdout } = await classic('', '--fen', 'B:WK32:BK1', '--moves', moves);
  expect(outline(stdout)).toBe('#Draw!\n');
});
