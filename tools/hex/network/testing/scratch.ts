import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, test as anyTest } from 'vitest';
import { seededRandom } from '../../../../src/base/random.js';
import { WasmTree } from '../../../../src/games/hex/engine/wasm/wasm-tree.js';
import { layoutOf, makeWeights } from '../../../../src/games/hex/engine/wasm/weights.js';
import { testHost } from '../../../../src/testing/host.js';
import { compile, COMPILER } from '../native.js';

const compiles = Boolean(process.env.CI) || spawnSync(COMPILER, ['--version']).status === 0;

/** Only the trainer needs a C++ compiler, so outside CI its tests are skipped without one. */
export const test = anyTest.runIf(compiles);

/** The compiler also lints. What its optimiser warns of depends on the processor, and is let pass. */
export function compileStrictly(source, folder, flags) {
  const warnings = '-Wall -Wextra -Werror -Wno-unknown-warning-option -Wno-maybe-uninitialized';
  return compiles && compile(source, folder, `${flags} ${warnings}`);
}

/** A folder that lasts until the test file ends. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'plybench-training-'));
  afterAll(() => rmSync(path, { recursive: true }));
  return path;
}

/** Writes a network with every kind of layer, and so few of them that tests are quick. */
export function smallNetwork(folder, channels = 32) {
  const shape = { channels, plan: 'nBb' };
  const random = seededRandom(1);
  const weights = Int16Array.from({ length: layoutOf(shape).count }, () => 400 * (random() - 0.5));
  const path = join(folder, `small-${channels}.bin`);
  writeFileSync(path, makeWeights(shape, weights));
  return path;
}

/** What the engine makes of a position with the weights at `path`: the means of so many runs. */
export async function engineLook(path, position, runs) {
  const tree = await WasmTree.load(testHost(), 1);
  tree.setWeights(readFileSync(path));
  const means = { winRate: 0, priors: position.cells.map(() => 0) };
  for (let seed = 0; seed < runs; seed++) {
    tree.setRoot(position, { method: 'network', seed, reuse: false, memoryMb: 1, threads: 1 });
    await tree.grow(1, { interrupted: () => false });
    const { mean, priors } = tree.view([]);
    means.winRate += mean / runs;
    means.priors = means.priors.map((sum, cell) => sum + priors[cell] / runs);
  }
  return means;
}
