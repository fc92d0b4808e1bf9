import { expect, test } from 'vitest';
import { checkersFormats } from '../games/checkers/records/formats.js';
import { checkers } from '../games/checkers/rules/game.js';
import { hexFormats } from '../games/hex/records/formats.js';
import { hex } from '../games/hex/rules/game.js';
import { readRecord } from '../records/reader.js';
import { reportAsOne, reportByPlayer, reviewedGame } from './report.js';

/** `chances` are the first side's after each move; a fall of its mover's is that move's loss. */
function reviewed(game, formats, text, chances, ballotPlies = 0) {
  const reviews = chances.map((chance, index) => {
    const own = (value) => (index % 2 ? 1 - value : value);
    const loss = Math.max(0, own(chances[index - 1] ?? 0.5) - own(chance));
    return {
      node: index + 1,
      side: index % 2 ? 'second' : 'first',
      winRate: own(chance),
      loss,
      verdict: loss >= 0.2 ? 'blunder' : null,
      ballot: index < ballotPlies || undefined,
    };
  });
  return reviewedGame(game, formats, readRecord(formats, text), reviews);
}

const hexGame = (header, moves, chances) =>
  reviewed(hex, hexFormats, `(;GM[11]SZ[4]${header}${moves})`, chances);
const MOVES = ';B[d4];W[a1];B[b2];W[c1];B[a2]';

test.each([
  ['RE[W+R]', [0.1, 0.1, 0.1, 0.1, 0.1], 'second', 'opening'],
  ['RE[W+R]', [0.1, 0.5, 0.2, 0.2, 0.1], 'second', 'middlegame'],
  ['RE[W]', [0.5, 0.5, 0.5, 0.5, 0.1], 'second', 'endgame'],
  ['RE[B+T]', [0.5, 0.5, 0.5, 0.5, 0.1], 'first', null],
  ['RE[W+R]', [0.1, 0.1], 'second', null],
  ['RE[Void]', [0.1, 0.1, 0.1, 0.1, 0.1], null, null],
])('%s with the chances %j is won by %s, and lost in %s', (header, chances, winner, lostIn) => {
  expect(hexGame(header, MOVES, chances)).toMatchObject({
    winner,
    lostIn,
    opening: 'a1 on size 4',
  });
});

test('without a result in the header, the board tells the winner', () => {
  expect(hexGame('', ';B[a1];W[resign]', [0.9]).winner).toBe('first');
});

test('games add up by player, without their ballot moves', () => {
  const game = (black, white, result, chances) => {
    const text = `[Black "${black}"] [White "${white}"] 9-13 22-18 6-9 25-22 1-6 ${result}`;
    return reviewed(checkers, checkersFormats, text, chances, 3);
  };
  const even = [0.5, 0.5, 0.5, 0.5, 0.5];
  const report = reportByPlayer([
    game('Ann Lee', 'Bob', '0-1', [0.5, 0.5, 0.5, 0.5, 0.1]),
    game('ann  lee ', '?', '1/2-1/2', even),
    game('Bob', 'Ann Lee', '*', even),
  ]);
  const opening = 'Ballot 5: Dreaded Edinburgh';
  expect(report).toMatchObject([
    {
      name: 'Ann Lee',
      ...{ games: 3, wins: 0, draws: 1, losses: 1 },
      ...{ moves: 3, blunder: 1, accuracy: 0.667, meanLoss: 0.133 },
      openings: [
        { opening, side: 'first', games: 2, draws: 1, losses: 1 },
        { opening, side: 'second', games: 1, draws: 0, losses: 0 },
      ],
      lostIn: { opening: 1, middlegame: 0, endgame: 0 },
    },
    { name: 'Bob', games: 2, wins: 1, accuracy: 1, lostIn: { opening: 0 } },
  ]);
});

test('the spellings of a name can be reported as one player', () => {
  const headers = ['PB[M Lee]PW[Bob]RE[B+]', 'PB[Bob]PW[MF Lee]RE[B+]', 'PB[Bob]PW[Cy]RE[B+]'];
  const games = headers.map((header) => hexGame(header, MOVES, [0.5, 0.5]));
  expect(reportAsOne(games, 'Lee', (name) => name.includes('Lee'))).toMatchObject([
    { name: 'Lee', games: 2, wins: 1, losses: 1, moves: 2 },
  ]);
});
