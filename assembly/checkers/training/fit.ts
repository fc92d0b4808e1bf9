// Fits the network to samples by back-propagation, skipping every product that is zero.
import { BLACK } from '../board';
import {
  MAN_VALUE,
  featureSet,
  headOf,
  material,
  moverContext,
  otherContext,
} from '../evaluation/features';
import {
  BIAS_ROW,
  CONTEXT_OFFSET,
  FIRST_HEAD,
  HEAD_WEIGHTS,
  HIDDEN,
  OUTPUT_OFFSET,
  PRODUCTS,
  SUMS,
  WHITE_VIEW,
} from '../evaluation/layout';
import { STRIP_SIZE, TERM_SIZE, addTerm, clamp, dot, gather, scatter, termAt } from './kernels';
import { TO_GRADIENT, descend, parameterAt } from './parameters';
import { randomBelow } from './random';
import { SAMPLE_SIZE, Sample, sampleAt, slopeOf, valueOf } from './sample';

export const BATCH = 2048;
/** A small cost on every product. It leaves more of them zero, and so speeds up the search. */
const SPARSITY: f32 = 4e-5;

const VIEW_SIZE: usize = SUMS * sizeof<f32>();
const HALF_VIEW = VIEW_SIZE / 2;
const MASK_SIZE: usize = 64 * sizeof<f32>();
const FEATURE_TERMS_SIZE: usize = 32 * TERM_SIZE;

const batch = memory.data(BATCH * i32(SAMPLE_SIZE), 16);
// One sample's state. The mover's view comes first.
const featureTerms = memory.data(2 * i32(FEATURE_TERMS_SIZE), 16);
const sums = memory.data(2 * i32(VIEW_SIZE), 16);
const products = memory.data(PRODUCTS * sizeof<f32>(), 16);
const headTerms = memory.data((PRODUCTS + 2) * i32(TERM_SIZE), 16);
const hidden = memory.data(i32(STRIP_SIZE), 16);
const hiddenErrors = memory.data(i32(STRIP_SIZE), 16);
const productErrors = memory.data(PRODUCTS * sizeof<f32>(), 16);
const sumErrors = memory.data(i32(VIEW_SIZE), 16);
let featureBytes: usize = 0;
let head: usize = 0;
let productsEnd: usize = 0;

function listFeatures(terms: usize, sample: Sample, view: i32): usize {
  const turn = view == BLACK ? 0 : WHITE_VIEW;
  let end = addTerm(terms, parameterAt(BIAS_ROW * SUMS), 1);
  for (let side = BLACK; side < 2; side++) {
    let features = featureSet(side == sample.side ? sample.mover : sample.other, sample.kings);
    for (; features; features &= features - 1) {
      end = addTerm(end, parameterAt(((side * 64 + i32(ctz(features))) ^ turn) * SUMS), 1);
    }
  }
  return end - terms;
}

/** Stores 64 products, and returns a bit for each that is not zero. @inline */
function multiply(to: usize, factors: usize): u64 {
  let active: u64 = 0;
  for (let at: usize = 0; at < MASK_SIZE; at += 16) {
    const left = clamp(v128.load(factors + at), 0, 1);
    const product = f32x4.mul(left, clamp(v128.load(factors + at + HALF_VIEW), 0, 1));
    v128.store(to + at, product);
    active |= u64(i32x4.bitmask(f32x4.gt(product, f32x4.splat(0)))) << u64(at / 4);
  }
  return active;
}

/** Computes one view's sums and products, and lists those that are not zero from `end` on. */
function forwardView(sample: Sample, view: i32, end: usize): usize {
  const terms = featureTerms + usize(view) * FEATURE_TERMS_SIZE;
  const viewSums = sums + usize(view) * VIEW_SIZE;
  const viewProducts = products + usize(view) * HALF_VIEW;
  featureBytes = listFeatures(terms, sample, sample.side ^ view);
  for (let at: usize = 0; at < VIEW_SIZE; at += STRIP_SIZE) {
    gather(viewSums + at, terms, terms + featureBytes, at);
  }
  const rows = head + usize(view * (SUMS / 2)) * STRIP_SIZE;
  for (let at: usize = 0; at < HALF_VIEW; at += MASK_SIZE) {
    for (let active = multiply(viewProducts + at, viewSums + at); active; active &= active - 1) {
      const place = at + usize(ctz(active)) * sizeof<f32>();
      end = addTerm(end, rows + place * HIDDEN, load<f32>(viewProducts + place));
    }
  }
  return end;
}

/** The network's score, in floats. */
function forward(sample: Sample): f32 {
  const mover = sample.mover;
  const other = sample.other;
  const kings = sample.kings;
  head = parameterAt(FIRST_HEAD + headOf(mover, other, kings) * HEAD_WEIGHTS);
  productsEnd = forwardView(sample, 1, forwardView(sample, 0, headTerms));
  const contexts = head + CONTEXT_OFFSET * sizeof<f32>();
  let end = productsEnd;
  end = addTerm(
    end,
    contexts + usize(moverContext(mover, other, kings, sample.side)) * STRIP_SIZE,
    1,
  );
  end = addTerm(
    end,
    contexts + usize(otherContext(mover, other, kings, sample.side)) * STRIP_SIZE,
    1,
  );
  gather(hidden, headTerms, end, 0);
  for (let at = hidden; at < hidden + STRIP_SIZE; at += 16) {
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
  const output = dot(hidden, head + OUTPUT_OFFSET * sizeof<f32>());
  return f32(material(mover, other, kings)) + f32(MAN_VALUE) * output;
}

/** The error of one factor of a product: none where it was clipped. @inline */
function factorError(error: v128, factor: v128, otherFactor: v128): v128 {
  const scaled = f32x4.mul(error, f32x4.pmin(otherFactor, f32x4.splat(1)));
  return v128.and(scaled, f32x4.lt(factor, f32x4.splat(1)));
}

function backwardView(view: i32): void {
  const viewSums = sums + usize(view) * VIEW_SIZE;
  for (let at: usize = 0; at < HALF_VIEW; at += 16) {
    const error = v128.load(productErrors + usize(view) * HALF_VIEW + at);
    v128.store(productErrors + usize(view) * HALF_VIEW + at, f32x4.splat(0));
    const left = v128.load(viewSums + at);
    const right = v128.load(viewSums + at + HALF_VIEW);
    v128.store(sumErrors + at, factorError(error, left, right));
    v128.store(sumErrors + at + HALF_VIEW, factorError(error, right, left));
  }
  const terms = featureTerms + usize(view) * FEATURE_TERMS_SIZE;
  for (let at: usize = 0; at < VIEW_SIZE; at += STRIP_SIZE) {
    scatter(sumErrors + at, terms, terms + featureBytes, TO_GRADIENT + at);
  }
}

/** Adds to the gradients, given the loss's derivative by the output of the last `forward`. */
function backward(outputError: f32): void {
  const error = f32x4.splat(outputError);
  const weighting = head + OUTPUT_OFFSET * sizeof<f32>();
  for (let at: usize = 0; at < STRIP_SIZE; at += 16) {
    const values = v128.load(hidden + at);
    const gradient = weighting + TO_GRADIENT + at;
    v128.store(gradient, f32x4.add(v128.load(gradient), f32x4.mul(error, values)));
    const active = f32x4.gt(values, f32x4.splat(0));
    v128.store(hiddenErrors + at, v128.and(f32x4.mul(error, v128.load(weighting + at)), active));
  }
  scatter(hiddenErrors, headTerms, productsEnd + 2 * TERM_SIZE, TO_GRADIENT);
  for (let term = headTerms; term < productsEnd; term += TERM_SIZE) {
    const row = termAt(term).row;
    store<f32>(productErrors + (row - head) / HIDDEN, dot(row, hiddenErrors) + SPARSITY);
  }
  backwardView(0);
  backwardView(1);
}

/**
 * Takes `steps` steps, each on a batch drawn from the `count` samples at `samples`.
 * Returns the mean squared error. At a `rate` of 0 it only measures.
 */
export function fit(samples: usize, count: i32, steps: i32, rate: f32): f64 {
  let loss: f64 = 0;
  for (let step = 0; step < steps; step++) {
    // Fetching the whole batch first lets its cache misses overlap.
    for (let index = 0; index < BATCH; index++) {
      const drawn = samples + usize(randomBelow(count)) * SAMPLE_SIZE;
      v128.store(batch + usize(index) * SAMPLE_SIZE, v128.load(drawn));
    }
    for (let index = 0; index < BATCH; index++) {
      const sample = sampleAt(batch, index);
      const score = forward(sample);
      const miss = valueOf(score) - sample.target;
      loss += miss * miss;
      if (rate > 0) backward(miss * slopeOf(score) * f32(MAN_VALUE));
    }
    if (rate > 0) descend(rate);
  }
  return loss / (f64(steps) * BATCH);
}
