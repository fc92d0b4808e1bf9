import { expect, it } from 'vitest';
import { csvRow } from './csv.js';

it('quotes what needs it, and keeps text from running as a formula', () => {
  expect(csvRow(['a', -1, null, 'x,"y"', '=1+1', '@cmd'])).toBe(`a,-1,,"x,""y""",'=1+1,'@cmd\n`);
});
