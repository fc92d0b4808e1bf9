// HEX_POSITIONS=2000 turns these quick samples into the full check.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pickOne, seededRandom } from '../../../base/random.js';
import { hex } from '../rules/game.js';
import { EMPTY } from '../rules/position.js';
import { bruteForce, nearlyFullPosition, openPosition } from '../solver/testing/brute-force.js';
import { randomPosition, show } from '../solver/testing/brute-force.js';
import { positionAfter, testSolver } from '../solver/testing/solving.js';
import { colourOf } from '../tasks.js';
import { positionOf } from './position.js';
import { strategyOf } from './strategy.js';
import { verify } from './verify.js';

const COUNT = Number(process.env.HEX_POSITIONS ?? 60);
const timeout = COUNT * 600;
const FIXTURE = readFileSync(new URL('fixtures/certificate-v1.txt', import.meta.url), 'utf8');
const { solve } = testSolver();

async function certificateOf(position) {
  return (await solve(position, { certificate: true, memoryMb: 4 })).certificate;
}

/** The loser plays in the carrier at random, and the winner's spare moves are thrown away. */
function winsPlayout({ statement, proof }, random) {
  const { board, firstMove } = statement;
  const start = positionOf(statement);
  const [own, other] = board.winner === 'black' ? [1, 2] : [2, 1];
  const cells = start.cells.with(firstMove ?? 0, firstMove === null ? start.cells[0] : own);
  const strategy = strategyOf(board, proof);
  for (let empty; (empty = [...cells.keys()].filter((cell) => cells[cell] === EMPTY)).length > 0;) {
    const move = pickOne(empty, random);
    cells[move] = other;
    const answer = strategy(move);
    if (cells[answer] === EMPTY) cells[answer] = own;
  }
  return colourOf(hex.outcome({ ...start, cells }).winner) === board.winner;
}

test('a certificate holds for the true winner of a random position', { timeout }, async () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < COUNT; trial++) {
    const position = (trial % 6 ? randomPosition : nearlyFullPosition)(random, 11);
    const verdict = verify(await certificateOf(position));
    expect(verdict, show(position)).toMatchObject({ valid: true });
    expect(positionOf(verdict.statement)).toEqual(position);
    expect(verdict.statement.board.winner).toBe(bruteForce(position)(position));
    expect(winsPlayout(verdict, random), show(position)).toBe(true);
  }
});

test.each(['a2', 'b3', 'f1 c4 c3'])(
  'the strategy after "%s" on 6×6 wins every playout',
  async (moves) => {
    const random = seededRandom(2);
    const verdict = verify(await certificateOf(positionAfter(6, moves)));
    expect(verdict.valid).toBe(true);
    for (let game = 0; game < 5 * COUNT; game++) expect(winsPlayout(verdict, random)).toBe(true);
  },
);

/** A change to what the certificate says, and often some to its steps. */
function mutated(text, names, random) {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' '));
  const field = (name) => lines.find(([first]) => first === name);
  const flip = (words) => (words[1] = words[1] === 'black' ? 'white' : 'black');
  pickOne(
    [
      () => flip(field('winner')),
      () => (flip(field('to-move')), field('first-move').splice(1)),
      () => field(pickOne(['black', 'white'], random)).push(pickOne(names, random)),
      () => field(field('winner')[1]).splice(1, 1),
      () => field('first-move').splice(1, 1, pickOne(names, random)),
    ],
    random,
  )();
  while (random() < 0.6) {
    const words = pickOne(lines.slice(8), random);
    const at = 2 + Math.floor(random() * (words.length - 2));
    const other = /^\d/.test(words[at]) ? Math.ceil(random() * words[0]) : pickOne(names, random);
    words.splice(at, pickOne([0, 1, 1, 2], random), ...pickOne([[other], []], random));
  }
  return lines.map((words) => words.join(' ')).join('\n');
}

test('every mutation that makes the claim false is rejected', { timeout }, async () => {
  const random = seededRandom(3);
  const counts = { accepted: 0, rejected: 0 };
  for (let trial = 0; trial < COUNT / 10; trial++) {
    const position = openPosition(random, 11);
    const text = await certificateOf(position);
    const { names } = verify(text).statement.board;
    for (let mutation = 0; mutation < 100; mutation++) {
      const { valid, statement } = verify(mutated(text, names, random));
      counts[valid ? 'accepted' : 'rejected']++;
      if (!valid) continue;
      const { board, firstMove } = statement;
      const claimed = positionOf(statement);
      const played =
        firstMove === null || hex.outcome(claimed)
          ? claimed
          : hex.play(claimed, board.names[firstMove]);
      expect(bruteForce(played)(played), show(played)).toBe(board.winner);
    }
  }
  expect(Math.min(counts.accepted, counts.rejected)).toBeGreaterThan(COUNT / 2);
});

test('a certificate of version 1 holds, however its lines end and with remarks', () => {
  for (const text of [FIXTURE, `# Mine\r\n\r\n${FIXTURE.replaceAll('\n', ' \r\n')}`]) {
    const { valid, statement } = verify(text);
    expect([valid, statement.board.winner]).toEqual([true, 'white']);
    expect(positionOf(statement)).toEqual(positionAfter(5, 'a2'));
  }
});

test.each([
  [(text) => text.slice(0, text.lastIndexOf('\n', text.length / 2)), 'the last step'],
  [(text) => text.slice(0, text.indexOf('1 path')), 'there is no step'],
  [(text) => text.replace('rows 5', 'rows 99'), 'line 3: the rows must be a number from 1 to 19'],
  [(text) => text.replace('\n2 ', '\n3 '), 'line 10: the steps are not numbered'],
  [(text) => text.replace(/\n1 path .*/, '\n1 add 1 a1'), '"1" is no earlier step'],
])('a damaged certificate names its flaw (%#)', (damage, flaw) => {
  expect(verify(damage(FIXTURE))).toMatchObject({
    valid: false,
    flaw: expect.stringContaining(flaw),
  });
});

test('another kind of file, or a later version, is refused', () => {
  expect(() => verify('')).toThrow('it is no certificate');
  expect(() => verify(FIXTURE.replace(' 1\n', ' 2\n'))).toThrow('it has version "2"');
});

test('the pie rule is refused, and a limit leaves no certificate', async () => {
  await expect(certificateOf(positionAfter(3, '', true))).rejects.toThrow('no pie rule');
  expect((await solve(positionAfter(9), { certificate: true, nodes: 2 })).certificate).toBeNull();
});
