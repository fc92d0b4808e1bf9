// What each SIMD instruction does, in scalar instructions.
import { lanesOf, op, shapeOf, WORDS, wordsOf } from './lanes.mjs';

/** @typedef {import('./lanes.mjs').Vector} Vector */
/** @typedef {import('./lanes.mjs').Shape} Shape */

const BYTES = shapeOf('i8x16');

/** @param {string[]} parts */
const anyOf = (parts) => parts.reduce((sum, part) => op('i32.or', sum, part));

/** @param {string} value @param {number} bits @param {boolean} signed */
function saturated(value, bits, signed) {
  const [least, most] = signed ? [-(2 ** (bits - 1)), 2 ** (bits - 1) - 1] : [0, 2 ** bits - 1];
  const capped = op('select', most, value, op('i32.gt_s', value, most));
  return op('select', least, capped, op('i32.lt_s', value, least));
}

/** @type {Record<string, (a: string, b: string, c: string) => string>} */
const BITWISE = {
  and: (a, b) => op('i32.and', a, b),
  or: (a, b) => op('i32.or', a, b),
  xor: (a, b) => op('i32.xor', a, b),
  not: (a) => op('i32.xor', a, -1),
  andnot: (a, b) => op('i32.and', a, op('i32.xor', b, -1)),
  bitselect: (a, b, mask) => op('i32.xor', b, op('i32.and', op('i32.xor', a, b), mask)),
};

/** One lane of the result, from that lane of each operand. @param {string} name @param {Shape} shape @param {string} a @param {string} b */
function laneOf(name, { bits, type }, a, b) {
  const [verb] = name.split('_');
  const [zero, sign] = [`(${type}.const 0)`, name.slice(-2)];
  if (name === 'pmin') return op('select', b, a, op(`${type}.lt`, b, a));
  if (name === 'pmax') return op('select', b, a, op(`${type}.lt`, a, b));
  if (name === 'avgr_u') return op('i32.shr_u', op('i32.add', op('i32.add', a, b), 1), 1);
  if (verb === 'q15mulr')
    return saturated(op('i32.shr_s', op('i32.add', op('i32.mul', a, b), 0x4000), 15), bits, true);
  if (/_sat_[su]$/.test(name)) return saturated(op(`i32.${verb}`, a, b), bits, sign === '_s');
  if (type[0] === 'i') {
    if (verb === 'min') return op('select', a, b, op(`${type}.lt${sign}`, a, b));
    if (verb === 'max') return op('select', a, b, op(`${type}.gt${sign}`, a, b));
    if (verb === 'neg') return op(`${type}.sub`, zero, a);
    if (verb === 'abs')
      return op('select', op(`${type}.sub`, zero, a), a, op(`${type}.lt_s`, a, zero));
  }
  return op(`${type}.${name}`, a, b);
}

/** The instructions whose operands have lanes of another shape. @param {string} name @param {Shape} shape @param {Vector[]} operands */
function converted(name, shape, operands) {
  const { bits, count, type } = shape;
  const [, verb, source, sign] = /^(\w+?)_([if]\d+x\d+)_([su])$/.exec(name) ?? [];
  if (!verb) return null;
  const signed = sign === 's';
  const from = shapeOf(source);
  const [a, b] = operands.map((each) => lanesOf(each, from, signed || verb === 'narrow'));
  const widened = (/** @type {string} */ lane) =>
    bits === 64 ? op(`i64.extend_i32_${sign}`, lane) : lane;
  const product = (/** @type {number} */ at) => op(`${type}.mul`, widened(a[at]), widened(b[at]));
  /** @type {Record<string, (lane: number) => string>} */
  const rules = {
    narrow: (lane) => saturated([...a, ...b][lane], bits, signed),
    dot: (lane) => op('i32.add', product(2 * lane), product(2 * lane + 1)),
    extadd_pairwise: (lane) => op('i32.add', a[2 * lane], a[2 * lane + 1]),
    extend_low: (lane) => widened(a[lane]),
    extend_high: (lane) => widened(a[count + lane]),
    extmul_low: product,
    extmul_high: (lane) => product(count + lane),
    convert: (lane) => op(`f32.convert_i32_${sign}`, a[lane]),
    trunc_sat: (lane) => op(`i32.trunc_sat_f32_${sign}`, a[lane]),
  };
  return wordsOf(
    Array.from({ length: count }, (_, lane) => rules[verb](lane)),
    shape,
  );
}

/** Narrow lanes are added a word at a time, with their top bits kept from carrying. @param {number} bits @param {string} a @param {string} b */
function addedInWord(bits, a, b) {
  const tops = bits === 8 ? 0x80808080 : 0x80008000;
  const sum = op('i32.add', op('i32.and', a, ~tops), op('i32.and', b, ~tops));
  return op('i32.xor', sum, op('i32.and', op('i32.xor', a, b), tops));
}

/** @param {Vector} table @param {string} index */
function lookedUp(table, index) {
  const pair = (/** @type {number} */ first) =>
    op('select', table[first + 1], table[first], op('i32.and', index, 4));
  const word = op('select', pair(2), pair(0), op('i32.and', index, 8));
  return op('select', op('i32.shr_u', word, op('i32.shl', index, 3)), 0, op('i32.lt_u', index, 16));
}

/** @param {string} name @param {string[]} immediates @param {string} address @param {Vector} vector @returns {Vector | string} */
function accessed(name, immediates, address, vector) {
  const offset = Number(immediates.find((each) => each.startsWith('offset='))?.slice(7) ?? 0);
  const at = (/** @type {number} */ bytes) => `offset=${offset + bytes} align=1`;
  if (name === 'load') return WORDS.map((word) => op('i32.load', at(4 * word), address));
  if (name === 'store')
    return WORDS.map((word) => op('i32.store', at(4 * word), address, vector[word])).join(' ');

  const [, width, kind] = /** @type {string[]} */ (/(\d+)(.*)/.exec(name));
  const bits = Number(width);
  const widens = kind[0] === 'x';
  const shape = shapeOf(widens ? `i${2 * bits}${kind.slice(0, 2)}` : `i${bits}x${128 / bits}`);
  const { type, count } = shape;
  const part = type === `i${bits}` ? '' : width;
  const lanes = vector && lanesOf(vector, shape);
  const chosen = Number(immediates.at(-1));
  if (name.startsWith('store')) return op(`${type}.store${part}`, at(0), address, lanes[chosen]);
  const load = (/** @type {number} */ lane) =>
    op(
      `${type}.load${part}${part && (widens ? kind.slice(-2) : '_u')}`,
      at((lane * bits) / 8),
      address,
    );
  if (kind === '_lane') return wordsOf(lanes.with(chosen, load(0)), shape);
  const loaded = Array.from({ length: count }, (_, lane) =>
    kind === '_zero' && lane > 0 ? `(${type}.const 0)` : load(widens ? lane : 0),
  );
  return wordsOf(loaded, shape);
}

/**
 * The words of an instruction's result, or else its scalar result or its statements. An operand is
 * a `Vector`, or a scalar alone in a list.
 * @param {string} instruction @param {string[]} immediates @param {string[][]} operands
 * @returns {Vector | string}
 */
export function scalarOf(instruction, immediates, operands) {
  const [prefix, name] = instruction.split('.');
  const [first, second, third] = operands;
  if (prefix === 'v128') {
    if (name === 'const') return immediates.slice(1).map((word) => `(i32.const ${word})`);
    if (name === 'any_true') return op('i32.ne', anyOf(first), 0);
    if (name in BITWISE)
      return WORDS.map((at) => BITWISE[name](first[at], second?.[at], third?.[at]));
    return accessed(name, immediates, first[0], second);
  }

  const shape = shapeOf(prefix);
  const { bits, count, type } = shape;
  if (name === 'splat') return wordsOf(Array(count).fill(first[0]), shape);
  const conversion = converted(name, shape, operands);
  if (conversion) return conversion;
  if (name === 'add' && bits < 32)
    return WORDS.map((at) => addedInWord(bits, first[at], second[at]));

  const a = lanesOf(first, shape, /_s$|^abs|^bitmask/.test(name));
  const chosen = Number(immediates[0]);
  const zero = `(${type}.const 0)`;
  if (name.startsWith('extract_lane')) return a[chosen];
  if (name === 'replace_lane') return wordsOf(a.with(chosen, second[0]), shape);
  if (name === 'all_true') return op('i32.eqz', anyOf(a.map((lane) => op(`${type}.eqz`, lane))));
  if (name === 'bitmask')
    return anyOf(a.map((lane, at) => op('i32.shl', op(`${type}.lt_s`, lane, zero), at)));
  if (/^sh[lr]/.test(name)) {
    const places = op('i32.and', second[0], bits - 1);
    const by = bits === 64 ? op('i64.extend_i32_u', places) : places;
    return wordsOf(
      a.map((lane) => op(`${type}.${name}`, lane, by)),
      shape,
    );
  }

  const b = second ? lanesOf(second, shape, name.endsWith('_s')) : [];
  if (name === 'swizzle')
    return wordsOf(
      b.map((index) => lookedUp(first, index)),
      shape,
    );
  if (name === 'shuffle') {
    const order = immediates.map(Number);
    const words = wordsOf(
      order.map((byte) => [...a, ...b][byte]),
      BYTES,
    );
    // A word that moves whole is not taken apart.
    return WORDS.map((word) => {
      const from = order[4 * word] >> 2;
      const isWhole = WORDS.every((byte) => order[4 * word + byte] === 4 * from + byte);
      return isWhole ? [...first, ...second][from] : words[word];
    });
  }
  const lanes = a.map((lane, at) => laneOf(name, shape, lane, b[at] ?? ''));
  if (!/^(eq|ne|[lg][te])(_|$)/.test(name)) return wordsOf(lanes, shape);
  const masks = lanes.map((holds) => op('i32.sub', 0, holds));
  return bits === 64
    ? masks.flatMap((mask) => [mask, mask])
    : wordsOf(masks, { ...shape, type: 'i32' });
}
