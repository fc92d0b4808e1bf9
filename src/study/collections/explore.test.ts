import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pickOne, seededRandom } from '../../base/random.js';
import { playMoves } from '../../game/game.js';
import { readText } from '../../records/reader.js';
import { mainLine, recordOf } from '../../records/tree.js';
import { SEEDED } from '../../testing/records.js';
import { studiedCheckers } from '../games/checkers.js';
import { studiedHex } from '../games/hex.js';
import { Tally } from './explore.js';
import { findMaterial, findPosition } from './find.js';
import { matcherOf, playedBy } from './search.js';
import { indexGame, packSegment } from './segment.js';

function segmentOf(studied, records, from = 0) {
  if (typeof records === 'string') {
    records = readText(studied.formats, records).map(({ record }) => record);
  }
  return packSegment(records.map((record, at) => indexGame(studied, record, `${from + at}`)));
}

function explore(studied, position, visits) {
  const tally = new Tally(studied, position);
  for (const visit of visits) tally.add(visit);
  return tally.exploration;
}

/** A Hex position as text, in all four forms that are the same task. */
function hexForms({ columns, rows, cells, toMove }) {
  const mirrored = cells.map(
    (_, at) => (3 - cells[(at % rows) * columns + Math.floor(at / rows)]) % 3,
  );
  const other = toMove === 'first' ? 'second' : 'first';
  return [cells, cells.toReversed()]
    .map((board) => `${columns} ${toMove} ${board}`)
    .concat([mirrored, mirrored.toReversed()].map((board) => `${rows} ${other} ${board}`));
}

const SCANS = [
  {
    studied: studiedHex,
    starts: ['3', '2x3', '3x2'].flatMap((size) => [{ size }, { size, swap: true }]),
    forms: hexForms,
    results: { first: 'B+', second: 'W+R' },
  },
  {
    studied: studiedCheckers,
    starts: [{}, { fen: 'B:WK29,K30:BK4' }, { fen: 'W:WK29:BK4,K3' }],
    forms: (position) => [studiedCheckers.game.formatPosition(position)],
    results: { first: '1-0', second: '0-1', draw: '1/2-1/2' },
  },
];

describe.each(SCANS)('the index of $studied.game.title', ({ studied, starts, forms, results }) => {
  const { game, formats } = studied;
  const same = (one, other) => forms(one).includes(forms(other)[0]);

  function randomGame(random) {
    const start = game.start(pickOne(starts, random));
    const moves = [];
    for (let position = start, left = random() * 9; left >= 1; left--) {
      const legal = game.legalMoves(position).slice(-4);
      if (legal.length === 0) break;
      moves.push(pickOne(legal, random));
      position = game.play(position, moves.at(-1));
    }
    const winner = pickOne(Object.keys(results), random);
    return {
      ...recordOf(game, start, moves, formats.makeTags({ result: results[winner] })),
      winner,
    };
  }

  it('agrees with a plain scan', () => {
    let transposed = 0;
    const property = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const records = Array.from({ length: 30 }, () => randomGame(random));
      const segments = [0, 15].map((from) =>
        segmentOf(studied, records.slice(from, from + 15), from),
      );
      const { position, move: arrival } = pickOne(mainLine(pickOne(records, random).root), random);
      const legal = game.legalMoves(position);
      const maySwap = legal.some((move) => move.startsWith('swap'));

      const scanned = records.flatMap(({ root, winner }, at) => {
        const nodes = mainLine(root).filter((node) => same(node.position, position));
        if (nodes.length === 0) return [];
        if (nodes[0].move !== arrival) transposed++;
        const swaps = nodes[0].children[0]?.move.startsWith('swap');
        const from = swaps && !maySwap ? nodes[1] : nodes[0];
        const won = winner === game.toMove(from.position);
        return { id: `${at}`, won, after: from.children[0]?.position };
      });
      const visits = findPosition(studied, segments, position);
      expect(visits.map((visit) => visit.game.id)).toEqual(scanned.map(({ id }) => id));
      for (const { game, ply } of visits) {
        expect(same(mainLine(records[game.id].root)[ply].position, position)).toBe(true);
      }

      const { games, moves } = explore(studied, position, visits);
      const counts = moves.map((move) => move.games);
      expect(games).toBe(scanned.length);
      expect(counts).toEqual(counts.toSorted((one, other) => other - one));
      expect(counts.reduce((sum, each) => sum + each, 0)).toBe(
        scanned.filter(({ after }) => after).length,
      );
      for (const { move, games, wins } of moves) {
        expect(legal).toContain(move);
        const played = scanned.filter(
          ({ after }) => after && same(after, game.play(position, move)),
        );
        expect([games, wins]).toEqual([played.length, played.filter(({ won }) => won).length]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 50 });
    expect(transposed).toBeGreaterThan(5);
  });
});

describe('a Hex swap', () => {
  const { game } = studiedHex;
  const segments = [
    segmentOf(
      studiedHex,
      `(;GM[11]SZ[5]PB[Ann]PW[Ben]RE[B+];B[a2];W[swap-pieces];B[c4];W[resign])
       (;GM[11]SZ[5]PB[Ann]PW[Ben]RE[B+];B[e4];W[b3])
       (;GM[11]SZ[5];B[e4];W[resign])`,
    ),
  ];
  const at = (moves, swap = false) => playMoves(game, game.start({ size: '5', swap }), moves);
  const played = (position) =>
    explore(studiedHex, position, findPosition(studiedHex, segments, position)).moves.map(
      ({ move, games, wins, losses }) => `${move} ${games} +${wins} -${losses}`,
    );

  it('is a move where it is on offer, and elsewhere shows the reply in the mirror', () => {
    expect(played(at('a2', true))).toEqual(['swap-pieces 1 +0 -1', 'd3 1 +0 -1']);
    expect(played(at('a2'))).toEqual(['d3 2 +1 -1']);
    expect(played(at('a2 swap', true))).toEqual(['c4 2 +1 -1']);
    expect(played(at(''))).toEqual(['e4 3 +3 -0']);
  });

  it('is found at the ply that looks like the board, and with the player on that side of it', () => {
    const plies = (position) => findPosition(studiedHex, segments, position).map(({ ply }) => ply);
    expect([plies(at('a2')), plies(at('a2 swap', true))]).toEqual([
      [1, 1, 1],
      [2, 1, 1],
    ]);
    const visits = findPosition(studiedHex, segments, at('a2'));
    const ids = (side) =>
      visits.filter(playedBy('second', { player: 'ann', side })).map(({ game }) => game.id);
    expect([ids('second'), ids('first'), ids(undefined)]).toEqual([['0'], ['1'], ['0', '1']]);
  });
});

describe('checkers games', () => {
  const segment = segmentOf(
    studiedCheckers,
    `[Event "Open 1954"][Black "Núñez, José"][White "Long"][Result "1-0"] 10-15 21-17 9-13 *
     [Date "1989.05.01"][Black "Long"][White "Jose Nunez"][Result "1-0"] 11-15 *
     [FEN "B:WK18,K29,K30,K31:BK14,K4"][Result "1/2-1/2"] 14x23 *`,
  );

  it.each([
    [{ words: 'nunez OPEN' }, '0'],
    [{ player: 'José Núñez' }, '0 1'],
    [{ player: 'nunez', side: 'second' }, '1'],
    [{ player: 'long', result: 'lost' }, '0'],
    [{ result: 'draw' }, '2'],
    [{ opening: 'tyne' }, '0'],
    [{ opening: '10–15 21–17' }, '0'],
    [{ opening: '1-15' }, ''],
    [{ since: 1955 }, '1'],
    [{ since: 1954, until: 1954 }, '0'],
  ])('are searched by %o', (query, ids) => {
    expect(
      segment.games
        .filter(matcherOf(query))
        .map(({ id }) => id)
        .join(' '),
    ).toBe(ids);
  });

  const { material, game } = studiedCheckers;
  const found = (text) =>
    findMaterial([segment], material.parse(text)).map(({ game, ply }) => `${game.id}@${ply}`);

  it('are found by material, whichever side has it', () => {
    for (const text of [
      'three kings against two',
      '2K v 3K',
      '3 vs. 2',
      'Two kings versus 3 pieces',
    ]) {
      expect(found(text), text).toEqual(['2@1']);
    }
    expect(found('3 men against two')).toEqual([]);
    expect(found(material.describe(game.start()))).toEqual(['0@0', '1@0']);
    const mixed = game.start({ fen: 'B:W21,22,K1:B5' });
    expect(material.parse('a man v 2 men and a king')(material.codeOf(mixed))).toBe(true);
    for (const text of ['three kings', '3 queens v 2', '2 men 3 men v 1', '1 v 2 v 3']) {
      expect(() => found(text), text).toThrow('is no material');
    }
  });
});
