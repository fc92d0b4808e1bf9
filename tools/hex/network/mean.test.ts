import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeWeights, parseWeights } from '../../../src/games/hex/engine/wasm/weights.js';
import { meanNetwork } from './mean.js';
import { scratchFolder } from './testing/scratch.js';

const scratch = scratchFolder();
const SHAPE = { channels: 32, plan: 'nb' };

function saved(name, bytes) {
  writeFileSync(join(scratch, name), bytes);
  return join(scratch, name);
}

const one = saved('one.bin', makeWeights(SHAPE, Int16Array.of(32767, -32768, 1, -9)));
const other = saved('other.bin', makeWeights(SHAPE, Int16Array.of(32767, -32768, 3, 1)));

test('each weight is the nearest to its mean, in which a file counts as often as it is named', async () => {
  const { shape, weights } = parseWeights(await meanNetwork([one, other, other]));
  expect(shape).toEqual(SHAPE);
  expect([...weights.subarray(0, 5)]).toEqual([32767, -32768, 2, -2, 0]);
});

test('a file of another plan is refused, even if it is as long', async () => {
  const path = saved('plan.bin', makeWeights({ ...SHAPE, plan: 'nn' }, new Int16Array()));
  await expect(meanNetwork([one, path])).rejects.toThrow(/plan\.bin has other channels or another/);
});

test('a file that is damaged or missing is named', async () => {
  await expect(meanNetwork([one, saved('cut.bin', 'HEXN')])).rejects.toThrow(/cut\.bin: .*damaged/);
  await expect(meanNetwork([join(scratch, 'none.bin')])).rejects.toThrow(/none\.bin: .*no such/);
});
