import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pickOne, seededRandom } from '../../../base/random.js';
import { readOne, SEEDED, verdicts } from '../../../testing/records.js';
import { checkers, coordinatesOf, moveDetails } from '../rules/game.js';
import { checkersFormats } from './formats.js';

const read = (text) => readOne(checkersFormats, text);
const ENGLISH = '[Variant "American/English"]';

function nameOf(square) {
  const { row, column } = coordinatesOf(Number(square));
  return 'hgfedcba'[column] + (row + 1);
}

/** As PlayStrategy exports a game: two hops to a number, or else two moves. */
function exported(start, moves, countsHops) {
  const [turn, white, black] = checkers.formatPosition(start).replace(/\d+/g, nameOf).split(':');
  const fen = `${turn === 'B' ? 'W' : 'B'}:W${black.slice(1)}:B${white.slice(1)}:H0:F1`;
  const hops = moves.map((move) => {
    const squares = moveDetails(move).path.map(nameOf);
    const sign = move.includes('x') ? 'x' : '-';
    return squares.slice(1).map((to, hop) => squares[hop] + sign + to);
  });
  const words = (countsHops ? hops.flat() : hops.map((move) => move.join(' '))).map(
    (word, index) => (index % 2 ? word : `${index / 2 + 1}. ${word}`),
  );
  return `[P1 "Ann"]\n[P2 "Bob"]\n${ENGLISH}\n[FEN "${fen}"]\n\n${words.join(' ')} 1-0\n`;
}

test("any game in PlayStrategy's form is read as it was played", () => {
  const property = fc.property(fc.nat(), fc.nat(60), fc.boolean(), (seed, from, countsHops) => {
    const random = seededRandom(seed);
    const [positions, moves] = [[checkers.start()], []];
    while (moves.length < 90 && !checkers.outcome(positions.at(-1))) {
      moves.push(pickOne(checkers.legalMoves(positions.at(-1)), random));
      positions.push(checkers.play(positions.at(-1), moves.at(-1)));
    }
    const ply = Math.min(from, moves.length);
    const game = read(exported(positions[ply], moves.slice(ply), countsHops));
    expect([game.moves, game.warnings]).toEqual([moves.slice(ply).join(' '), []]);
    expect(checkers.formatPosition(game.position)).toBe(checkers.formatPosition(positions.at(-1)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test('P1 is Black, and the game is written in standard form', () => {
  const game = read(`[P1 "Ann"] [P2 "Bob"] [P2Elo "1500"] ${ENGLISH} [FEN "?"] 1. c3-d4 2-0`);
  expect(checkersFormats.writers[0].write(game)).toBe(
    `[Black "Ann"]\n[White "Bob"]\n[WhiteElo "1500"]\n${ENGLISH}\n[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 *\n`,
  );
});

test.each([
  ['[GameType "21"] 1. c3d4 F6–E5', '11-15 22-18'],
  ['[GameType "21"] 1. f6-e5 c3-d4', '11-15 22-18'],
  ['[GameType "21,B,8,8,A0,0"] [FEN "B:Wf6:Bc3"] c3-d4', '11-15'],
  ['[GameType "21,B,8,8,A3,0"] [FEN "B:Wc3:Bf6"] f6-e5', '11-15'],
  ['[GameType "21,W,8,8,A0,0"] [FEN "W:Wc3:Bf6"] c3-d4', '11-15'],
  [`${ENGLISH} c3-d4 /FEN "?:WKa1:Bb8"/ b8-a7`, '11-15 32-28'],
  ['[FEN "B:W6,14:B2"] 2x9 9x18', '2x9x18'],
])('%s is %s', (text, moves) => expect(read(text)).toMatchObject({ moves, warnings: [] }));

test('the notes and variations of hops go to their move', () => {
  const { root } = read(`${ENGLISH} [FEN "W:Wc1:Bd2,d4,f4"] 1. c1xe3 {one} e3xc5! {two} (e3xg5)`);
  expect(root.children).toMatchObject([
    { move: '3x10x19', judgement: '!', comment: 'one\ntwo' },
    { move: '3x10x17' },
  ]);
});

test.each([
  [`${ENGLISH} [FEN "W:Wc1:Bd2,d4"] 1. c1xe3 0-1`, '', /not finished/],
  ['[GameType "21"] [FEN "B:Wc3:Bf6"] f6-e5', '11-15', /rank 8/],
])('%s is read with a warning', (text, moves, warning) => {
  expect(read(text)).toMatchObject({ moves, warnings: [expect.stringMatching(warning)] });
});

test.each([
  ['[P1 "Ann"] 1. c3-d4', /Russian/],
  ['[FEN "W:Wc3:Bf6"]', /Russian/],
  ['[Variant "American Pool"] 1. c3-d4', /Pool/],
  [`${ENGLISH} 1. c3-c4`, /c4 is a light square/],
  [`${ENGLISH} 1. c3-e5`, /c3-e5 \(squares 11, 18\) at ply 1/],
  [`${ENGLISH} [FEN "W:Wc1:Bd2,d4,h8"] c1xe3 h8-g7`, /must capture/],
])('%s is refused', (text, error) => {
  expect(verdicts(checkersFormats, text)).toEqual([expect.stringMatching(error)]);
});
