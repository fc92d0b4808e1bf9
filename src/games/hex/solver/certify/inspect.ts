// The binding of assembly/hex/solver/inspect.ts: what the writer of a certificate asks the solver.
import type { Side } from '../../../../game/game.js';
import type { Point } from '../../certificate/board.js';
import type { Pair } from '../../certificate/steps.js';
import { vectorsFor } from '../../engine/wasm/cores.js';
import { stoneOf } from '../../rules/board.js';
import type { Stone } from '../../rules/position.js';
import type { Solver } from '../binding.js';
import type { Link } from './connections.js';

export type Cells = readonly Stone[];

const TRAIL_HEADER_BYTES = 16;
const LINK_HEADER_WORDS = 2;

/** The cells once the dead and captured ones are filled, and those in order. */
export function fillIn(solver: Solver, cells: Cells): { filled: Cells; pairs: Pair[] } {
  const { exports, memory } = solver.core;
  const region = solver.place(cells);
  const trail = exports.fillInCells(solver.address, region.address);
  const [length] = new Int32Array(memory.buffer, trail, 1);
  const steps = new Uint16Array(memory.buffer, trail + TRAIL_HEADER_BYTES, 2 * length);
  return {
    filled: [...region.view(Uint8Array)] as Stone[],
    pairs: Array.from({ length }, (_, step) => [steps[2 * step], steps[2 * step + 1]]),
  };
}

/** Some of the moves, the most promising first. */
export function rankMoves(solver: Solver, cells: Cells, mover: Side): Point[] {
  const { address, core, scratch } = solver;
  const placed = solver.place(cells).address;
  const count = core.exports.rankMoves(address, placed, stoneOf(mover), scratch.address);
  return [...scratch.view(Int32Array).subarray(0, count)];
}

export function listLinks(solver: Solver, cells: Cells, side: Side): Link[] {
  const { address, core, scratch, size } = solver;
  const placed = solver.place(cells).address;
  const count = core.exports.listLinks(
    address,
    placed,
    stoneOf(side),
    scratch.address,
    scratch.bytes,
  );
  const [ends, words] = [scratch.view(Int32Array), scratch.view(BigUint64Array)];
  const stride = LINK_HEADER_WORDS + 2 * vectorsFor(size);
  const lastWord = (cells.length - 1) >> 6;
  const links = [];
  for (let at = 0; at < count * stride; at += stride) {
    let carrier = words[at + LINK_HEADER_WORDS + lastWord];
    for (let word = lastWord - 1; word >= 0; word--) {
      carrier = (carrier << 64n) | words[at + LINK_HEADER_WORDS + word];
    }
    links.push({ node: ends[2 * at], far: ends[2 * at + 1], carrier });
  }
  return links;
}
