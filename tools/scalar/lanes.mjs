// A vector as four 32-bit words, and its lanes. Everything here is text of WebAssembly expressions.

/** @typedef {string[]} Vector The expressions of four words, each cheap and without effects. */
/** @typedef {{ bits: number, count: number, type: string }} Shape `type` is that of a lane's value. */

export const WORDS = [0, 1, 2, 3];

/** @param {string} name Such as `i16x8`. @returns {Shape} */
export function shapeOf(name) {
  const [bits, count] = name.slice(1).split('x').map(Number);
  return { bits, count, type: name[0] + Math.max(32, bits) };
}

/** `op('i32.add', a, 1)`: a number stands for an i32. @param {string} name @param {(string | number)[]} operands */
export function op(name, ...operands) {
  const texts = operands.map((each) => (typeof each === 'number' ? `(i32.const ${each})` : each));
  return `(${[name, ...texts].join(' ')})`;
}

/** @param {Vector} vector @param {Shape} shape @returns {string[]} */
export function lanesOf(vector, { bits, count, type }, signed = false) {
  return Array.from({ length: count }, (_, lane) => {
    if (bits === 64) {
      const [low, high] = [0, 1].map((half) => op('i64.extend_i32_u', vector[2 * lane + half]));
      const whole = op('i64.or', low, op('i64.shl', high, '(i64.const 32)'));
      return type === 'f64' ? op('f64.reinterpret_i64', whole) : whole;
    }
    const word = vector[(lane * bits) >> 5];
    if (bits === 32) return type === 'f32' ? op('f32.reinterpret_i32', word) : word;
    const shift = (lane * bits) % 32;
    if (shift + bits === 32) return op(signed ? 'i32.shr_s' : 'i32.shr_u', word, shift);
    const lowered = op('i32.shr_u', word, shift);
    return signed ? op(`i32.extend${bits}_s`, lowered) : op('i32.and', lowered, 2 ** bits - 1);
  });
}

/** Narrow lanes are cut to their width. @param {string[]} lanes @param {Shape} shape */
export function wordsOf(lanes, { bits, type }) {
  const raw = lanes.map((lane) =>
    type[0] === 'f' ? op(`i${bits}.reinterpret_${type}`, lane) : lane,
  );
  if (bits === 32) return raw;
  if (bits === 64) {
    const halves = raw.flatMap((lane) => [lane, op('i64.shr_u', lane, '(i64.const 32)')]);
    return halves.map((half) => op('i32.wrap_i64', half));
  }
  const inWord = 32 / bits;
  return WORDS.map((word) =>
    raw
      .slice(word * inWord, (word + 1) * inWord)
      .map((lane, place) => op('i32.shl', op('i32.and', lane, 2 ** bits - 1), place * bits))
      .reduce((sum, part) => op('i32.or', sum, part)),
  );
}
