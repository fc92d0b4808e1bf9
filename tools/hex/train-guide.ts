// Usage: node dist/tools/hex/train-guide.js NODES SEED > guide-weights.ts
// Solves positions from seeded games, NODES nodes in all, and fits a new guide to the proofs found.
// The solver uses the present guide, so each run builds on the last.
import { readFile } from 'node:fs/promises';
import type { Host } from '../../src/game/engine.js';
import { pickOne, seededRandom } from '../../src/base/random.js';
import { BLACK, EMPTY, WHITE } from '../../src/games/hex/rules/position.js';
import { Core } from '../../src/runtime/core.js';
import { fileCache } from '../../src/worker/platform/node-cache.js';
import { Guide, type Example } from './guide-fit.js';
import type { Exports, Imports } from './guide-trainer.generated.js';

const SIZES = [7, 7, 8, 8, 8, 9, 9, 10, 11];
const RANDOM_MOVE_SHARE = 0.35;
/** How far before the point where the knowledge decides a game its position is taken. */
const PLIES_BACK = [4, 5, 6, 7, 8, 9, 10, 12];
const NODES_A_POSITION = 1500;
/** Positions that took less work are sampled in proportion, since they matter less. */
const FULL_WORK = 3;
const HELD_OUT_SHARE = 0.1;
const EPOCHS = 8;
const SOLVER_BYTES = 6 * 2 ** 20;

const [totalNodes = 300_000, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const examples: Example[] = [];

const host: Host = { loadAsset: (url) => readFile(url), cache: fileCache() };
const core = await Core.load<Exports, Imports>(
  host,
  new URL('./guide-trainer.wasm', import.meta.url),
  {
    wantsExample: (work) =>
      random() * FULL_WORK < work && examples.push({ moves: [], winner: -1 }) > 0,
    onMove(features, wins) {
      const example = examples.at(-1)!;
      if (wins) example.winner = example.moves.length;
      example.moves.push(new Float32Array(core.memory.buffer, features, featureCount).slice());
    },
  },
);
const { exports } = core;
const featureCount: number = exports.FEATURES.value;
const cells = core.heap.reserve(Math.max(...SIZES) ** 2);
const block = core.heap.reserve(SOLVER_BYTES);

/** Writes the position after these moves, and returns it as the core's functions take it. */
function positionAfter(moves: readonly number[]): [cells: number, mover: number] {
  const colourAt = (ply: number): number => (ply % 2 ? WHITE : BLACK);
  const stones = cells.view(Uint8Array).fill(EMPTY);
  moves.forEach((cell, ply) => (stones[cell] = colourAt(ply)));
  return [cells.address, colourAt(moves.length)];
}

function playUntilDecided(solver: number, size: number): number[] {
  const moves: number[] = [];
  for (let move; (move = exports.guidedMove(solver, ...positionAfter(moves))) >= 0;) {
    if (moves.length < 2 || random() < RANDOM_MOVE_SHARE) move = Math.floor(random() * size * size);
    if (!moves.includes(move)) moves.push(move);
  }
  return moves;
}

for (let nodes = 0; nodes < totalNodes;) {
  const size = pickOne(SIZES, random);
  const solver = exports.createSolver(block.address, block.bytes, size, size, size * size + 1, 0);
  const moves = playUntilDecided(solver, size).slice(0, -pickOne(PLIES_BACK, random));
  exports.solve(solver, ...positionAfter(moves), NODES_A_POSITION);
  nodes += exports.solvedNodes(solver);
  exports.reportExamples(solver);
}

const usable = examples.filter(({ moves }) => moves.length > 0);
const heldOut = usable.splice(0, Math.floor(usable.length * HELD_OUT_SHARE));
const guide = new Guide(featureCount, exports.UNITS.value, random);
guide.fit(usable, EPOCHS);
const [fitted, unseen] = [usable, heldOut].map((set) => guide.loss(set).toFixed(3));
console.error(`${usable.length} positions: loss ${fitted}, and ${unseen} on others`);
process.stdout.write(guide.toModule());
