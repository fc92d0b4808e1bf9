// The Hex core is built three times, for bitboards of one, two and three vectors.
import type { Host } from '../../../../game/engine.js';
import { Core } from '../../../../runtime/core.js';
import type { Size } from '../../rules/board.js';
import { cellName } from '../../rules/position.js';
import type { Exports, Imports } from './core.generated.js';

const VECTOR_CELLS = 128;

/** By vectors, less one. Each URL is written out, so that a bundler finds the files. */
export const CORES = [
  new URL('./core-1.wasm', import.meta.url),
  new URL('./core-2.wasm', import.meta.url),
  new URL('./core-3.wasm', import.meta.url),
];

/** The first of them without SIMD, for the benchmark. */
const SCALAR_CORE = new URL('./core-1.scalar.wasm', import.meta.url);

/** For a binding that asks for no report of the knowledge. */
export const NO_REPORTS: Imports = {
  onConnection() {},
  onMustplay() {},
  onDead() {},
  onCaptured() {},
  onDominated() {},
};

export function vectorsFor({ columns, rows }: Size): number {
  return Math.ceil((columns * rows) / VECTOR_CELLS);
}

/** One core for all tasks and boards: each call puts the build for its board on the same memory. */
export function coreLoader(host: Host, reports: Imports): (size: Size) => Promise<Core<Exports>> {
  let core: Core<Exports> | undefined;
  let loaded: URL | undefined;
  return async (size) => {
    const url = (host.simd === false ? [SCALAR_CORE] : CORES)[vectorsFor(size) - 1];
    if (core && url === loaded) return core;
    loaded = undefined;
    if (core) await core.switchTo(url);
    else core = await Core.load<Exports, Imports>(host, url, reports);
    loaded = url;
    return core;
  };
}

/** The names of the cells in the set at `address` (assembly/hex/knowledge/cell-set.ts). */
export function readCells(core: Core<Exports>, address: number, { columns, rows }: Size): string[] {
  const bytes = new Uint8Array(core.memory.buffer, address);
  const names = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    if ((bytes[cell >> 3] >> (cell & 7)) & 1) names.push(cellName(columns, cell));
  }
  return names;
}
