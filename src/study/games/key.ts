const LOW_RANGE = 2 ** 32;
/** With these bits of the high word dropped, the two fill the 53 that a number holds exactly. */
const SPARE_BITS = 11;

/** MurmurHash3's last step: every bit of the input moves every bit of the output. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** One key from two independent 32-bit hashes. */
export function joinKey(high: number, low: number): number {
  return (high >>> SPARE_BITS) * LOW_RANGE + (low >>> 0);
}

/** A 53-bit hash of 32-bit words. */
export function keyOfWords(words: ArrayLike<number>): number {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let at = 0; at < words.length; at++) {
    high = scramble(high + words[at]);
    low = scramble(low ^ words[at]) + high;
  }
  return joinKey(high, scramble(low));
}
