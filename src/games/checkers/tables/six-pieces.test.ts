// The endings of four kings against two and five against one stand for all of six pieces.
import { beforeAll, expect, it } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { memoryCache, testHost } from '../../../testing/host.js';
import { toBitboards } from '../engine/bitboards.js';
import { engines } from '../engines.js';
import { checkers } from '../rules/game.js';
import { isEnding } from './blocks/layout.js';
import { blockWorkshop } from './blocks/testing/workshop.js';
import { markerNameOf } from './format.js';
import { materialOf, reachableFrom } from './material.js';

const SEVEN_KINGS = checkers.parsePosition('B:WK14,K19:BK1,K2,K3,K30,K31');
/** Black wins, but needs six king moves before the first capture. */
const SLOWEST = checkers.parsePosition('B:WK4,K18:BK5,K13,K31,K32');

let cache, engine;
const probe = (position, on = engine) => on.probe({ position }, createControl());
const analyse = (position, options, on = engine) =>
  on.analyse({ position, ...options }, createControl());
const engineOn = (entries) => engines.wasm(testHost({ cache: memoryCache(entries) }));

beforeAll(async () => {
  const workshop = await blockWorkshop();
  await workshop.build(reachableFrom(materialOf(SEVEN_KINGS), 6).filter(isEnding));
  ({ cache } = workshop);
  for (const pieces of [5, 6]) await cache.write(markerNameOf(pieces), new Uint8Array());
  engine = await engines.wasm(testHost({ cache, checked: true }));
}, 120_000);

/** The position after so many quiet plies, none of which can come back. */
function afterQuietPlies(position, plies) {
  const history = Array.from({ length: plies }, (_, ply) => ({
    ...position,
    black: 1 << (ply % 32),
    white: 1 << (ply >> 5),
  }));
  return { ...position, history };
}

it('probes a win without a distance, whose line leads to one with', async () => {
  const { result, plies, line, bestMoves, notes } = await probe(SLOWEST);
  expect([result, plies]).toEqual(['win', null]);
  expect(bestMoves).toContain(line[0]);
  expect(notes.join()).toContain('no exact distances');
  expect(line.length).toBeGreaterThanOrEqual(12);
  expect(line.length).toBeLessThanOrEqual(13);

  const rest = await probe(line.reduce(checkers.play, SLOWEST));
  expect(rest.plies).toBe(rest.line.length);
  expect(checkers.outcome([...line, ...rest.line].reduce(checkers.play, SLOWEST)).winner).toBe(
    'first',
  );
});

it('gives the exact distance where a capture is pending', async () => {
  const position = checkers.parsePosition('B:WK6,K15:BK1,K30,K31,K32');
  expect(await probe(position)).toMatchObject({ result: 'win', plies: 1, line: ['1x10x19'] });
});

it('wins by a search of one ply, against the best defence', async () => {
  let position = SLOWEST;
  while (!checkers.outcome(position)) {
    const { bestMove, proven } = await analyse(position, { depth: 1 });
    expect(proven.result).toBe(position.toMove === 'first' ? 'win' : 'loss');
    position = checkers.play(position, bestMove);
  }
  expect(checkers.outcome(position).winner).toBe('first');
});

it('claims no distance that it has not searched, and finds the one that a search without tables does', async () => {
  expect((await analyse(SLOWEST, { depth: 2 })).proven).toEqual({ result: 'win', plies: null });
  const near = checkers.parsePosition('B:WK4,K29:BK10,K17,K19,K27');
  const { proven } = await analyse(near, { depth: 20, tables: 0 });
  expect(proven.plies).toBeGreaterThan(3);
  expect((await analyse(near, { depth: 20 })).proven).toEqual(proven);
});

it('applies the 40-move rule to the ply, as a search without tables does', async () => {
  const { line } = await probe(SLOWEST);
  const late = line.slice(0, 6).reduce(checkers.play, SLOWEST);
  const results = [];
  for (let quiet = 72; quiet <= 76; quiet++) {
    const position = afterQuietPlies(late, quiet);
    const { proven } = await analyse(position, { depth: 1 });
    const exact = await analyse(position, { depth: 24, tables: 5 });
    expect(proven.result).toBe(exact.proven?.result ?? 'draw');
    results.push(proven.result);
  }
  expect(new Set(results)).toEqual(new Set(['win', 'draw']));
});

it('searches alike whichever blocks are in memory already', async () => {
  const cold = await engineOn(cache.entries);
  const run = async () => ({ ...(await analyse(SEVEN_KINGS, { depth: 9 }, cold)), ms: 0 });
  const first = await run();
  expect(first.proven.result).toBe('win');
  await probe(SLOWEST, cold);
  expect(await run()).toEqual(first);
});

it('reads only the blocks that it needs, by range', async () => {
  const reads = [];
  const read = (name, range) => (
    name.includes('v2-0') && reads.push([name, range]),
    cache.read(name, range)
  );
  await probe(SLOWEST, await engines.wasm(testHost({ cache: { ...cache, read } })));
  expect(reads.map(([name]) => name)).toContain('checkers-v2-0402.moves');
  expect(reads.filter(([name, range]) => !range || name.includes('0501'))).toEqual([]);
});

it('stops reading blocks when their share of the cap is full, but for those of the root', async () => {
  const { tables } = await blockWorkshop({ cache });
  const control = createControl();
  const bytesAfterMisses = async (memoryMb) => {
    await tables.prepare(
      { position: checkers.parsePosition('B:WK13,K14,K19:BK1,K2,K3,K30,K31'), memoryMb },
      control,
    );
    for (const fen of ['B:WK4,K18:BK5,K13,K31,K32', 'B:WK19,K32:BK5,K13,K27']) {
      const { mover, other, kings, side } = toBitboards(checkers.parsePosition(fen));
      do tables.core.exports.progress(mover, other, kings, side);
      while (await tables.fetchWanted(control));
    }
    return tables.blockReader().memory.bytes;
  };
  const uncapped = await bytesAfterMisses(undefined);
  expect(await bytesAfterMisses(3)).toBeLessThan(uncapped / 2);
  expect((await analyse(SLOWEST, { depth: 1, memoryMb: 3 })).proven.result).toBe('win');
});

it('says so when a file is lost: probe refuses, and a search goes on without it', async () => {
  const entries = new Map(cache.entries);
  entries.delete('checkers-v2-0402.results');
  const lacking = await engineOn(entries);
  await expect(probe(SLOWEST, lacking)).rejects.toThrow('missing or damaged');
  const { bestMove, notes } = await analyse(SLOWEST, { depth: 3 }, lacking);
  expect(checkers.legalMoves(SLOWEST)).toContain(bestMove);
  expect(notes.join()).toContain('missing or damaged');
});
