import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { engines } from '../engines.js';
import { checkers } from '../rules/game.js';
import known from './fixtures/endgames.json';
import { materialsUpTo, nameOf, reachableFrom, sizeOf, twinOf } from './material.js';

const upToFour = (each) => each.pieces <= 4;

describe('the tables of up to 4 pieces, on the checked core', () => {
  let engine, slices;
  const probe = (position, request = {}) => engine.probe({ position, ...request }, createControl());
  const probeFen = (fen, request) => probe(checkers.parsePosition(fen), request);

  beforeAll(async () => {
    engine = await engines.wasm(testHost({ checked: true }));
    ({ slices } = await engine.tableStats({}, createControl()));
  });

  it('count every slice as the known answers do', () => {
    const counts = (list) =>
      Object.fromEntries(
        list.map((s) => [nameOf(s), [s.win, s.loss, s.draw, s.longestWin, s.longestLoss]]),
      );
    expect(slices).toHaveLength(41);
    expect(counts(slices)).toEqual(counts(known.slices.filter(upToFour)));
  });

  it.each(known.samples.filter(upToFour))('know $fen', async ({ fen, ...expected }) => {
    const { result, plies, bestMoves } = await probeFen(fen);
    expect([result, plies]).toEqual([expected.result, expected.plies]);
    expect(bestMoves.toSorted()).toEqual(expected.bestMoves.toSorted());
  });

  it("name positions that take each slice's longest win and loss", async () => {
    for (const { longestWin, longestWinFen, longestLoss, longestLossFen } of slices) {
      if (longestWinFen) expect((await probeFen(longestWinFen)).plies).toBe(longestWin);
      if (longestLossFen) expect((await probeFen(longestLossFen)).plies).toBe(longestLoss);
    }
  });

  it('give a line that ends the game in exactly the stated plies', async () => {
    const start = checkers.parsePosition('B:W29,30:B2,15');
    const { line, notes } = await probe(start);
    expect(line).toHaveLength(109);
    expect(checkers.legalMoves(line.reduce(checkers.play, start))).toEqual([]);
    expect(notes.join()).toContain('40-move rule');
  });

  it('label each move with what the position after it is worth', async () => {
    const squares = fc.uniqueArray(fc.integer({ min: 1, max: 32 }), { minLength: 4, maxLength: 4 });
    const crowns = fc.array(fc.boolean(), { minLength: 4, maxLength: 4 });
    const blacks = fc.integer({ min: 1, max: 3 });
    const flip = { win: 'loss', loss: 'win', draw: 'draw' };
    const agrees = async (at, crowned, black, side) => {
      const mustBeKing = (square, index) => (index < black ? square > 28 : square < 5);
      const pieces = at.map((s, index) => (crowned[index] || mustBeKing(s, index) ? `K${s}` : s));
      const fen = `${side}:W${pieces.slice(black)}:B${pieces.slice(0, black)}`;
      const position = checkers.parsePosition(fen);
      for (const { move, proof } of (await probe(position)).moves) {
        const { result, plies } = await probe(checkers.play(position, move));
        expect(proof).toEqual({ result: flip[result], plies: plies === null ? null : plies + 1 });
      }
    };
    const property = fc.asyncProperty(squares, crowns, blacks, fc.constantFrom('B', 'W'), agrees);
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('call a position without a move lost', async () => {
    const lost = { result: 'loss', plies: 0, bestMoves: [] };
    expect(await probeFen('B:W32:B28')).toMatchObject(lost);
    expect(await probeFen('B:W32:B')).toMatchObject(lost);
  });

  it('refuse what they do not hold, and say why', async () => {
    await expect(probeFen('B:WK14,23:B1,4,5')).rejects.toThrow('tables build --pieces 5');
    await expect(probe(checkers.start())).rejects.toThrow('24 pieces');
    await expect(probeFen('B:W29,30:B2,15', { tables: 3 })).rejects.toThrow('limited to 3');
  });
});

describe('the materials', () => {
  it('come after all that they lead to', () => {
    const materials = materialsUpTo(6);
    const names = materials.map(nameOf);
    for (const [index, material] of materials.entries()) {
      const later = reachableFrom(material, 6).filter((to) => names.indexOf(nameOf(to)) > index);
      const pair = [material, twinOf(material)].map(nameOf);
      expect(pair).toEqual(expect.arrayContaining(later.map(nameOf)));
    }
  });

  it('of 6 pieces can still be indexed in 31 bits', () => {
    expect(Math.max(...materialsUpTo(6).map(sizeOf))).toBeLessThan(2 ** 31);
  });
});
