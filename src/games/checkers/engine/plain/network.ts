// The evaluation network, with the same integer results as assembly/checkers/evaluation/.
import { lowestIndex } from '../bitboards.js';
import {
  CONTEXT_OFFSET,
  FIRST_HEAD,
  HEAD_WEIGHTS,
  HIDDEN,
  OUTPUT_OFFSET,
  SUMS,
} from '../weights.js';
import { headOf, material, moverContext, otherContext } from './features.js';
import { FRAMES, ROOT, type Stack } from './stack.js';

const WHITE_VIEW = 64 | 31;
const BIAS_ROW = 128;
const ZERO_ROW = 129;
const SUM_CEILING = 255;
const PRODUCT_SHIFT = 6;
const HIDDEN_BITS = 10;
const OUTPUT_SHIFT = 14;
const INT16_MAX = 32_767;
const MAX_ESTIMATE = 3000;
const CACHE_BITS = 13;

// Without SIMD, a 32-bit word still adds two 16-bit sums at once: word `i` of a view is
// sum[i] + (sum[i + 128] << 16), the two factors of product `i`.
const VIEW_WORDS = SUMS / 2;
const FRAME_WORDS = 2 * VIEW_WORDS;

export class Network {
  private readonly sums = new Int32Array(FRAMES * FRAME_WORDS);
  private readonly rows: Int32Array;
  private readonly cache = new Int32Array(4 << CACHE_BITS);
  /** The products that are not zero, and where their weights begin. */
  private readonly products = new Int32Array(SUMS);
  private readonly productRows = new Int32Array(SUMS);

  constructor(
    private readonly weights: Int16Array,
    private readonly stack: Stack,
  ) {
    this.rows = Int32Array.from({ length: FIRST_HEAD / 2 }, (_, word) => {
      const at = 2 * word - (word % VIEW_WORDS);
      return weights[at] + (weights[at + VIEW_WORDS] << 16);
    });
  }

  /** Computes the root's sums from those of the empty board. */
  reset(): void {
    const bias = this.rows.subarray(BIAS_ROW * VIEW_WORDS, (BIAS_ROW + 1) * VIEW_WORDS);
    const to = ROOT * FRAME_WORDS;
    this.sums.set(bias, to);
    this.sums.set(bias, to + VIEW_WORDS);
    for (let kind = 0; kind < 4; kind++)
      this.applyChanges(to, to, 0, this.piecesOf(ROOT, kind), kind);
  }

  /** An estimate for a position in which the mover has no capture. */
  evaluate(frame: number): number {
    const { stack, cache } = this;
    const entry = 4 * stack.slot(frame, CACHE_BITS);
    if (!stack.matches(frame, cache, entry)) stack.write(frame, cache, entry, this.run(frame));
    return cache[entry + 3];
  }

  /** The kinds are Black's men and kings, then White's. */
  private piecesOf(frame: number, kind: number): number {
    const { movers, others, kings, sides } = this.stack;
    const pieces = sides[frame] === kind >> 1 ? movers[frame] : others[frame];
    return pieces & (kind & 1 ? kings[frame] : ~kings[frame]);
  }

  private applyChanges(
    to: number,
    from: number,
    before: number,
    after: number,
    kind: number,
  ): number {
    const { sums, rows } = this;
    let added = after & ~before;
    let removed = before & ~after;
    for (; added | removed; added &= added - 1, removed &= removed - 1, from = to) {
      const plus = 32 * kind + lowestIndex(added);
      const minus = 32 * kind + lowestIndex(removed);
      const blackPlus = VIEW_WORDS * (added ? plus : ZERO_ROW);
      const blackMinus = VIEW_WORDS * (removed ? minus : ZERO_ROW);
      const whitePlus = VIEW_WORDS * (added ? plus ^ WHITE_VIEW : ZERO_ROW);
      const whiteMinus = VIEW_WORDS * (removed ? minus ^ WHITE_VIEW : ZERO_ROW);
      for (let word = 0; word < VIEW_WORDS; word++) {
        const white = VIEW_WORDS + word;
        sums[to + word] = sums[from + word] + rows[blackPlus + word] - rows[blackMinus + word];
        sums[to + white] = sums[from + white] + rows[whitePlus + word] - rows[whiteMinus + word];
      }
    }
    return from;
  }

  /** Returns where the frame's sums are. */
  private updateSums(frame: number): number {
    const base = this.stack.summed[frame];
    const to = frame * FRAME_WORDS;
    let at = base * FRAME_WORDS;
    for (let kind = 0; kind < 4; kind++) {
      at = this.applyChanges(to, at, this.piecesOf(base, kind), this.piecesOf(frame, kind), kind);
    }
    if (at === to) this.stack.summed[frame] = frame;
    return at;
  }

  /** Lists the products that are not zero, and returns how many they are. */
  private multiply(at: number, side: number, head: number): number {
    const { sums, products, productRows } = this;
    let active = 0;
    for (let index = 0; index < SUMS; index++) {
      // The mover's view comes first. Whether a product is zero is unpredictable: do not branch.
      const word = sums[at + (index ^ (side * VIEW_WORDS))];
      const left = (word << 16) >> 16;
      const right = (word - left) >> 16;
      const product = Math.imul(clip(left), clip(right)) >> PRODUCT_SHIFT;
      products[active] = product;
      productRows[active] = head + (index & ~1) * HIDDEN + (index & 1);
      active -= (0 - product) >> 31;
    }
    return active;
  }

  private run(frame: number): number {
    const { weights, products, productRows, stack } = this;
    const mover = stack.movers[frame];
    const other = stack.others[frame];
    const kings = stack.kings[frame];
    const side = stack.sides[frame];
    const head = FIRST_HEAD + headOf(mover, other, kings) * HEAD_WEIGHTS;
    const first = head + CONTEXT_OFFSET + moverContext(mover, other, kings, side) * HIDDEN;
    const second = head + CONTEXT_OFFSET + otherContext(mover, other, kings, side) * HIDDEN;
    const active = this.multiply(this.updateSums(frame), side, head);

    let total = 1 << (OUTPUT_SHIFT - 1);
    const finish = (unit: number, sum: number): number => {
      const hidden = saturate(sum >> HIDDEN_BITS) + weights[first + unit] + weights[second + unit];
      return Math.imul(
        Math.min(hidden & ~(hidden >> 31), INT16_MAX),
        weights[head + OUTPUT_OFFSET + unit],
      );
    };
    // Four hidden values at a time stay in registers.
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      let [sum0, sum1, sum2, sum3] = [0, 0, 0, 0];
      for (let index = 0; index < active; index++) {
        const product = products[index];
        const row = (productRows[index] + 2 * unit) | 0;
        sum0 = (sum0 + Math.imul(product, weights[row])) | 0;
        sum1 = (sum1 + Math.imul(product, weights[(row + 2) | 0])) | 0;
        sum2 = (sum2 + Math.imul(product, weights[(row + 4) | 0])) | 0;
        sum3 = (sum3 + Math.imul(product, weights[(row + 6) | 0])) | 0;
      }
      const part = finish(unit, sum0) + finish(unit + 1, sum1) + finish(unit + 2, sum2);
      total = (total + part + finish(unit + 3, sum3)) | 0;
    }
    const score = material(mover, other, kings) + (total >> OUTPUT_SHIFT);
    return Math.max(-MAX_ESTIMATE, Math.min(score, MAX_ESTIMATE));
  }
}

/** A sum held between 0 and its ceiling, without a branch. */
function clip(sum: number): number {
  return ((sum & ~(sum >> 31)) | ((SUM_CEILING - sum) >> 31)) & SUM_CEILING;
}

function saturate(value: number): number {
  return Math.max(-INT16_MAX - 1, Math.min(value, INT16_MAX));
}
