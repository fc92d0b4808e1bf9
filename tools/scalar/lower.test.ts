import binaryen from 'assemblyscript/binaryen';
import { expect, it } from 'vitest';
import { pickOne, seededRandom } from '../../src/base/random.js';
import { withoutSimd } from './lower.mjs';

const [A, B] = ['(local.get $a)', '(local.get $b)'];
const WORD = '(i32.load (i32.const 16))';
const each = (shapes, names, write) =>
  shapes.split(' ').flatMap((shape) => names.split(' ').map((name) => write(`${shape}.${name}`)));
const unary = (name) => `(${name} ${A})`;
const binary = (name) => `(${name} ${A} ${B})`;
const splat = (name) => `(i32x4.splat ${unary(name)})`;
const load = (name) => `(${name} offset=3 (i32.const 2))`;

/** Each gives a vector, from the vectors at addresses 0 and 16. */
const CASES = [
  ...each('v128', 'and or xor andnot', binary),
  ...each('i8x16 i16x8 i32x4 i64x2', 'add sub eq ne lt_s ge_s', binary),
  ...each('i8x16 i16x8 i32x4', 'min_s min_u max_s max_u gt_u le_u', binary),
  ...each('i8x16 i16x8', 'add_sat_s add_sat_u sub_sat_s sub_sat_u avgr_u', binary),
  ...each('i16x8 i32x4 i64x2', 'mul', binary),
  ...each('i8x16 i16x8 i32x4 i64x2', 'neg abs', unary),
  ...each('i8x16 i16x8 i32x4 i64x2', 'shl shr_s shr_u', (name) => `(${name} ${A} ${WORD})`),
  ...each('i8x16 i16x8 i32x4 i64x2', 'bitmask all_true', splat),
  ...each('i8x16 i16x8', 'extract_lane_s extract_lane_u', (name) => splat(`${name} 5`)),
  ...each('i8x16 i16x8 i32x4', 'replace_lane', (name) => `(${name} 2 ${A} ${WORD})`),
  ...each('i8x16', 'swizzle narrow_i16x8_s narrow_i16x8_u', binary),
  ...each('i16x8', 'narrow_i32x4_s extmul_high_i8x16_u q15mulr_sat_s', binary),
  ...each('i16x8', 'extadd_pairwise_i8x16_u extend_low_i8x16_s', unary),
  ...each('i32x4', 'trunc_sat_f32x4_s extadd_pairwise_i16x8_s extend_high_i16x8_u', unary),
  ...each('f32x4', 'pmin pmax eq ne lt ge', binary),
  // The bits of a NaN are the engine's to choose, so these take whole numbers.
  ...each(
    'f32x4',
    'add sub mul max',
    (name) => `(${name} (f32x4.convert_i32x4_s ${A}) (f32x4.sqrt (f32x4.convert_i32x4_u ${B})))`,
  ),
  ...each('v128', 'load load8_splat load32_splat load64_splat load16x4_s load8x8_u', load),
  ...each('v128', 'load32x2_s load32_zero load64_zero', load),
  binary('i32x4.dot_i16x8_s'),
  unary('i8x16.popcnt'),
  splat('v128.any_true'),
  binary('i8x16.shuffle 20 21 22 23 1 2 3 4 31 0 17 17 8 9 10 11'),
  `(v128.bitselect ${A} (v128.not ${B}) (v128.const i32x4 1 -1 0xff00 7))`,
  `(i64x2.replace_lane 0 ${A} (i64x2.extract_lane 1 ${B}))`,
  `(v128.load16_lane 3 (i32.const 20) ${A})`,
  `(block (result v128) (v128.store64_lane 1 (i32.const 4) ${B}) (v128.load (i32.const 0)))`,
  `(select ${A} ${B} (i32x4.bitmask (local.tee $a (v128.and ${A} ${B}))))`,
  `(block $out (result v128) (drop (br_if $out ${A} (i32x4.bitmask ${B}))) ${B})`,
  `(call $either ${A} (i32x4.bitmask ${B}) ${B})`,
];

function moduleOfCases() {
  const functions = CASES.map(
    (text, index) => `(func (export "${index}") (local $a v128) (local $b v128)
      (local.set $a (v128.load (i32.const 0))) (local.set $b (v128.load (i32.const 16)))
      (v128.store offset=16 (i32.const 16) ${text}))`,
  );
  const module = binaryen.parseText(`(module (memory (export "memory") 1) ${functions.join(' ')}
    (func $either (param $a v128) (param $which i32) (param $b v128) (result v128)
      (if (local.get $which) (then (return ${A}))) ${B}))`);
  module.setFeatures(binaryen.Features.SIMD128);
  return module.emitBinary();
}

it('gives the very results of each SIMD instruction', () => {
  const original = moduleOfCases();
  const [simd, scalar] = [original, withoutSimd(original)].map(
    (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports,
  );
  const random = seededRandom(1);
  const anyByte = () => Math.floor(random() * 256);
  for (let round = 0; round < 72; round++) {
    const usual = round % 4 === 0 ? [0] : [0, 0, 1, 15, 127, 128, 255, 255];
    const input = Array.from({ length: 32 }, () =>
      random() < (round % 3) / 2 ? anyByte() : pickOne(usual, random),
    );
    const results = (exports) =>
      CASES.map((text, index) => {
        const memory = new Uint8Array(exports.memory.buffer);
        memory.set(input);
        exports[index]();
        return `${text} ${memory.subarray(32, 48)}`;
      });
    expect(results(scalar)).toEqual(results(simd));
  }
});
