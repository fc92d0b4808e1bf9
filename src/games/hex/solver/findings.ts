// The binding of assembly/hex/solver/saving.ts: copies a solver's findings out, and back in.
import { vectorsFor } from '../engine/wasm/cores.js';
import { BLACK, WHITE } from '../rules/position.js';
import type { Solver } from './binding.js';

/** Records of fixed lengths: the table's nodes, then Black's lemmas and White's, the oldest first. */
export type Findings = readonly [nodes: Uint8Array, black: Uint8Array, white: Uint8Array];

const VECTOR_BYTES = 16;
/** Of a node's f32 `work` (node.ts). */
const WORK_OFFSET = 16;
/** Each colour's lemmas get at most this share of the room. */
const LEMMA_SHARE = 0.25;

function lemmaBytes(solver: Solver): number {
  return 2 * VECTOR_BYTES * vectorsFor(solver.size);
}

function gather(solver: Solver, addresses: readonly number[], bytes: number): Uint8Array {
  const memory = new Uint8Array(solver.core.memory.buffer);
  const records = new Uint8Array(addresses.length * bytes);
  addresses.forEach((at, index) => records.set(memory.subarray(at, at + bytes), index * bytes));
  return records;
}

function latestLemmas(solver: Solver, colour: number, maxBytes: number): Uint8Array {
  const { address, core } = solver;
  const bytes = lemmaBytes(solver);
  const length = Math.min(core.exports.storedLemmaCount(address, colour), maxBytes / bytes);
  const latest = Array.from({ length }, (_, age) => core.exports.storedLemma(address, colour, age));
  return gather(solver, latest.reverse(), bytes);
}

function costliestNodes(solver: Solver, maxBytes: number): Uint8Array {
  const { exports, memory } = solver.core;
  const [start, bytes] = [exports.storedNodes(solver.address), exports.nodeBytes()];
  const length = exports.storedNodeCount(solver.address);
  const most = Math.floor(maxBytes / bytes);
  if (length <= most) return new Uint8Array(memory.buffer, start, length * bytes);
  const numbers = new Float32Array(memory.buffer);
  const nodeAt = (index: number): number => start + index * bytes;
  const works = Float32Array.from(
    { length },
    (_, index) => numbers[(nodeAt(index) + WORK_OFFSET) / numbers.BYTES_PER_ELEMENT],
  );
  const least = works.toSorted()[length - most];
  const [costly, borderline]: number[][] = [[], []];
  works.forEach(
    (work, index) => work >= least && (work > least ? costly : borderline).push(nodeAt(index)),
  );
  return gather(solver, costly.concat(borderline).slice(0, most), bytes);
}

/** As much as fits in `maxBytes`. It is valid until the next search. */
export function findingsOf(solver: Solver, maxBytes: number): Findings {
  const black = latestLemmas(solver, BLACK, LEMMA_SHARE * maxBytes);
  const white = latestLemmas(solver, WHITE, LEMMA_SHARE * maxBytes);
  return [costliestNodes(solver, maxBytes - black.length - white.length), black, white];
}

export function restore(solver: Solver, [nodes, black, white]: Findings): void {
  const { address, scratch } = solver;
  const { exports } = solver.core;
  function pass(records: Uint8Array, bytes: number, take: (count: number) => void): void {
    const batchBytes = Math.floor(scratch.bytes / bytes) * bytes;
    for (let at = 0; at < records.length; at += batchBytes) {
      const batch = records.subarray(at, at + batchBytes);
      scratch.view(Uint8Array).set(batch);
      take(batch.length / bytes);
    }
  }
  pass(nodes, exports.nodeBytes(), (count) =>
    exports.restoreNodes(address, scratch.address, count),
  );
  for (const [colour, lemmas] of [
    [BLACK, black],
    [WHITE, white],
  ] as const) {
    pass(lemmas, lemmaBytes(solver), (count) =>
      exports.restoreLemmas(address, colour, scratch.address, count),
    );
  }
}
