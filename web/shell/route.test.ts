import { describe, expect, it } from 'vitest';
import { hashOfLink } from './route.js';

describe('a link given as text', () => {
  const HASH = '#/hex?size=5&moves=a1(b2)(c3)&v=1';

  it.each([
    `http://127.0.0.1:8080/${HASH}`,
    `https://example.org/some/folder/index.html${HASH}\n`,
    ` <https://example.org/${HASH}> `,
    `"example.org/${HASH}".`,
    `https://example.org/${HASH.replace('moves', 'mo\r\nves')}`,
    HASH,
  ])('is found in %j', (text) => expect(hashOfLink(text)).toBe(HASH));

  it.each([
    'https://hexworld.org/board/#5c1,a1b2',
    `(;GM[11]C[https://example.org/${HASH}];B[a1])`,
    `[Site "https://example.org/${HASH}"] 1. 11-15`,
  ])('is not found in %j', (text) => expect(hashOfLink(text)).toBeNull());
});
