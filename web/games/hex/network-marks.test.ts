import { expect, test } from 'vitest';
import { swapMapMarks } from './network-marks.js';

test.each([
  [{ a1: 0.1, a2: 0.46, a3: 0.51, a4: 0.61 }, ['a2', 'a3']],
  [{ a1: 0.1, a2: 0.38, a3: 0.61, a4: 0.72 }, ['a2', 'a3']],
])('the swap map %j stresses its fairest cells', (winRates, fairest) => {
  const marks = swapMapMarks({ winRates, proven: {} });
  expect(marks.filter(({ weight }) => weight === 'strong').map(({ cell }) => cell)).toEqual(
    fairest,
  );
});
