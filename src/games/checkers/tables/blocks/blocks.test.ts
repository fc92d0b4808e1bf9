import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { createControl } from '../../../../runtime/task-control.js';
import { memoryCache } from '../../../../testing/host.js';
import known from '../fixtures/endgames.json';
import { materialsUpTo, nameOf, pairOf, pieceCount, reachableFrom } from '../material.js';
import { Verifier } from '../verify.js';
import { endingsOfShard } from './build.js';
import { blockFileName } from './files.js';
import { endingOf, endingsUpTo, KINDS } from './layout.js';
import { blockWorkshop } from './testing/workshop.js';

const named = (name) => materialsUpTo(6).find((each) => nameOf(each) === name);
const copyOf = (cache) => memoryCache(new Map(cache.entries));

async function verify(cache, pieces, stride, options = {}) {
  const { tables, work } = await blockWorkshop({ cache, ...options });
  const verifier = new Verifier(tables, work);
  return verifier.verification(await verifier.verifyBlocks(pieces, undefined, stride));
}

describe('the compressed tables of up to 4 pieces', () => {
  let cache, reader;
  beforeAll(async () => {
    let build;
    ({ cache, reader, build } = await blockWorkshop({ checked: true }));
    await build(endingsUpTo(4));
  });

  it('count every slice as the known answers do', async () => {
    const counts = {};
    for (const ending of endingsUpTo(4)) {
      const censuses = await reader.files.readCensuses(ending);
      pairOf(ending).forEach((each, side) => (counts[nameOf(each)] = censuses[side]));
    }
    const slices = known.slices.filter((each) => each.pieces <= 4);
    expect(Object.keys(counts)).toHaveLength(slices.length);
    for (const slice of slices) {
      expect(counts[nameOf(slice)]).toMatchObject({
        win: slice.win,
        loss: slice.loss,
        draw: slice.draw,
      });
    }
  });

  it('agree with their successors: all of 3 pieces, and a sample of 4', async () => {
    const sampled = known.slices
      .filter((each) => each.pieces <= 3)
      .reduce((sum, each) => sum + each.win + each.loss + each.draw, 0);
    expect(await verify(cache, 3, 1, { checked: true })).toMatchObject({
      faults: [],
      sampled,
      complete: true,
    });
    expect(await verify(cache, 4, 53)).toMatchObject({ faults: [], complete: true });
  });

  it('are the same from three threads that are often interrupted', async () => {
    const pace = { interrupted: () => true, resume: async () => true };
    const other = await blockWorkshop({ helpers: 2, pace });
    await other.build(endingsUpTo(4));
    other.work.core.helpers.close();
    for (const [name, bytes] of cache.entries)
      expect(Buffer.compare(other.cache.entries.get(name), bytes), name).toBe(0);
  });

  it('carry on after a stop, and build only what is missing or damaged', async () => {
    let polls = 0;
    const first = await blockWorkshop({
      pace: { ...createControl(), resume: async () => ++polls < 100 },
    });
    expect(await first.build(endingsUpTo(3))).toBe(false);
    const { entries } = first.cache;
    const kept = entries.get('checkers-v2-0101.results');
    entries.set('checkers-v2-0201.moves', entries.get('checkers-v2-0201.moves').slice(0, -30));

    expect(await (await blockWorkshop({ cache: first.cache })).build(endingsUpTo(3))).toBe(true);
    expect(entries.get('checkers-v2-0101.results')).toBe(kept);
    expect(entries.size).toBe(KINDS.length * endingsUpTo(3).length);
    for (const [name, bytes] of entries) expect(bytes).toEqual(cache.entries.get(name));
  });

  it('never read a wrong block from a file with a changed byte', async () => {
    const ending = named('0110');
    const name = blockFileName(ending, 'results');
    const damaged = await blockWorkshop({ cache: copyOf(cache) });
    const sound = await reader.files.readAll(ending, 'results');
    const file = cache.entries.get(name);
    let refused = 0;
    for (let at = 0; at < file.length; at += 11) {
      damaged.cache.entries.set(name, file.with(at, file[at] ^ 4));
      const blocks = await damaged.reader.files.readAll(ending, 'results');
      if (blocks) expect(blocks).toEqual(sound);
      else refused++;
    }
    expect(refused).toBeGreaterThan(file.length / 11 / 2);
  });

  it('fail verification for one wrong run, though its checksum is right', async () => {
    const ending = named('0201');
    const forged = await blockWorkshop({ cache: copyOf(cache) });
    const { files } = forged.reader;
    const blocks = await files.readAll(ending, 'results');
    blocks[0][0] ^= 3;
    await files.write(ending, 'results', blocks, await files.readCensuses(ending));
    forged.cache.entries.delete('checkers-v2-1110.moves');
    expect((await verify(forged.cache, 3, 997)).faults).toEqual([
      'checkers-v2-0201.results differs from what its successors give',
      'checkers-v2-1110.moves is missing or damaged',
    ]);
  });

  it.each(KINDS)('read the fixture of version 2 with the %s', async (kind) => {
    const ending = named('0101');
    const name = blockFileName(ending, kind);
    const bytes = new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
    const { files } = (await blockWorkshop({ cache: memoryCache(new Map([[name, bytes]])) }))
      .reader;
    expect(await files.readAll(ending, kind)).toEqual(await reader.files.readAll(ending, kind));
    expect(await files.readCensuses(ending, kind)).toMatchObject([
      { win: 230, loss: 108, draw: 654 },
    ]);
  });
});

it.each([1, 2, 3, 5])(
  'gives each of %i shards all that its endings lead to, and no ending to two',
  (count) => {
    const shards = Array.from({ length: count }, (_, index) =>
      endingsOfShard(6, { number: index + 1, count }),
    );
    const ofSix = (endings) =>
      endings
        .filter((each) => pieceCount(each) === 6)
        .map(nameOf)
        .sort();
    expect(ofSix(shards.flat())).toEqual(ofSix(endingsUpTo(6)));
    for (const endings of shards) {
      const needed = endings.flatMap((each) => reachableFrom(each, 6)).map(endingOf);
      expect(new Set(needed.map(nameOf))).toEqual(new Set(endings.map(nameOf)));
    }
  },
);
