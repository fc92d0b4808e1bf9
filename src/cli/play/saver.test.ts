import { appendFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tictactoe } from '../../games/tictactoe/rules/game.js';
import { scratchFolder } from '../../testing/cli.js';
import { checkersCli } from '../games/checkers/cli-game.js';
import { hexCli } from '../games/hex/cli-game.js';
import { readGameInHand } from '../input.js';
import { Saver } from './saver.js';
import { Table } from '../../runs/play/table.js';

const PDN = `[Event "Club night"]
[Result "1-0"]

1. 11-15 {usual} 23-19 (1... 22-18 2. 15x22) 2. 8-11 *

[Event "Return game"]

1. 9-14 22-18 *
`;

/** Takes a game up from a file. `save` plays moves, saves, and gives the file on one line. */
async function takeUp(cli, text, flags = {}) {
  const input = join(scratchFolder(), 'games');
  writeFileSync(input, text);
  const { line, tags } = await readGameInHand(cli, input, flags);
  const table = new Table(cli.game, line, { first: 'person', second: 'person' });
  const saver = new Saver(cli, { input, flags, tags });
  async function save(moves = [], path = input, force = true) {
    for (const move of moves) table.play(move);
    await saver.save(table, path, { force });
    return readFileSync(path, 'utf8').replace(/\s+/g, ' ');
  }
  return { input, table, save };
}

test('a file is not touched until its game changes', async () => {
  const { input, save } = await takeUp(checkersCli, PDN, { ply: 1 });
  await save(['23-19']);
  expect(readFileSync(input, 'utf8')).toBe(PDN);
});

test('a new line becomes the main one, and all that was read stays', async () => {
  const { input, save } = await takeUp(checkersCli, PDN, { ply: 1 });
  const game =
    /"Club night".*Result "\*".*\{usual\} 1... 24-20 \(1... 23-19 2. 8-11 \{Result: 1-0\} ?\) \(1... 22-18 2. 15x22\) \*/;
  expect(await save(['24-20'], `${input}.copy`)).toMatch(new RegExp(`${game.source} $`));
  symlinkSync(input, `${input}.link`);
  await save([], `${input}.link`);
  expect(await save()).toMatch(new RegExp(`${game.source}.*"Return game".*9-14 22-18`));
});

test('a later game is saved in its place, and a move that is taken back is not lost', async () => {
  const sgf = '(;GM[11]SZ[3]EV[one];B[a1])(;GM[11]SZ[2]EV[two];B[a1]C[why])(;GM[11]SZ[4];B[d4])';
  const { table, save } = await takeUp(hexCli, sgf, { record: 2, size: '2' });
  table.undo();
  expect(await save(['b1', 'a1', 'b2'])).toMatch(
    /EV\[one\].*EV\[two\] ?RE\[B\+\].*B\[b1\].*B\[b2\].*B\[a1\]C\[why\].*B\[d4\]/,
  );
});

test('the other games do not get the pie rule of the one that is played', async () => {
  const { save } = await takeUp(hexCli, '(;GM[11]SZ[3];B[a1])(;GM[11]SZ[4];B[d4])', { swap: true });
  expect(await save(['b1'])).toMatch(/SZ\[3\].*PIE\[1\].*SZ\[4\] ;B\[d4\]/);
});

test('the notes above a game without a record format stay', async () => {
  const text = 'For Friday\n# plybench tictactoe game, version 1\n.../.../...\na1\n';
  const { save } = await takeUp({ game: tictactoe }, text);
  expect(await save(['b2'])).toMatch(/^For Friday # plybench.* a1 b2 $/);
});

test('a file with a record that cannot be read is refused', async () => {
  const text = PDN.replace('9-14', '9-18');
  const { input, save } = await takeUp(checkersCli, text);
  await expect(save(['22-17'])).rejects.toThrow(/without loss \(record 2: illegal move/);
  expect(readFileSync(input, 'utf8')).toBe(text);
});

test('what somebody else has written meanwhile is not replaced', async () => {
  const { input, save } = await takeUp(checkersCli, PDN);
  const copy = `${input}.copy`;
  await save(['22-17'], copy);
  for (const path of [input, copy]) appendFileSync(path, '1. 12-16 *');
  await expect(save()).rejects.toThrow('has been changed since it was read');
  await expect(save([], copy, false)).rejects.toThrow('has been changed since it was saved');
});
