// A training run. Every shard plays with the newest weights, and the first also learns.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../../src/base/random.js';
import type { Host } from '../../../src/game/engine.js';
import { CORES } from '../../../src/games/hex/engine/wasm/cores.js';
import { WasmTree } from '../../../src/games/hex/engine/wasm/wasm-tree.js';
import type { EloEstimate } from '../../../src/runs/match/elo.js';
import type { RunFolder } from './folder.js';
import { gauge } from './gauge.js';
import { Judge } from './judge.js';
import { learnBatch, startLearning } from './learner.js';
import { Model } from './model.js';
import { quantise, type Parameters } from './parameters.js';
import {
  BATCH,
  paceOf,
  PASSES,
  ROUNDS_A_GENERATION,
  ROUNDS_TO_BEGIN,
  sizeOfGame,
  windowOf,
} from './schedule.js';
import { playGame } from './self-play.js';

export interface Plan {
  readonly generations: number;
  /** What a shard plays at a time. */
  readonly positions: number;
  /** Multiplies the simulations a move. */
  readonly effort: number;
  /** The pairs of games that measure a generation against the last. */
  readonly pairs: number;
  readonly seed: number;
}

export interface Generation {
  readonly generation: number;
  readonly positions: number;
  /** On positions that had not been learnt from yet. */
  readonly losses: { policy: number; value: number };
  readonly gain: EloEstimate;
}

const WAITING_MS = 1000;

function randomFor({ seed }: Plan, purpose: string): () => number {
  return seededRandom(createHash('sha256').update(`${seed} ${purpose}`).digest().readInt32LE());
}

/** The largest build of the core takes every board. */
function loadTree(host: Host): Promise<WasmTree> {
  return WasmTree.load(host, CORES.length);
}

async function playRound(
  tree: WasmTree,
  folder: RunFolder,
  plan: Plan,
  name: string,
): Promise<void> {
  const random = randomFor(plan, name);
  const games = [];
  for (let positions = 0; positions < plan.positions; positions += games.at(-1)!.length) {
    games.push(await playGame(new Judge(tree, random), sizeOfGame(random), plan.effort, random));
  }
  folder.writeGames(name, games);
}

/** The work of a shard other than the first. Nobody waits for it, so it may come and go. */
export async function help(
  host: Host,
  folder: RunFolder,
  plan: Plan,
  shard: number,
): Promise<void> {
  const tree = await loadTree(host);
  while (!folder.readCheckpoint()) await sleep(WAITING_MS);
  for (;;) {
    const { round, averaged } = folder.readCheckpoint()!;
    if (round >= plan.generations * ROUNDS_A_GENERATION) return;
    tree.setWeights(quantise(averaged));
    await playRound(tree, folder, plan, folder.nameForGames(round, shard));
  }
}

/** The first shard's work. It goes on from the folder's checkpoint, or else from `first`. */
export async function* lead(
  host: Host,
  folder: RunFolder,
  plan: Plan,
  first: Parameters,
): AsyncGenerator<Generation> {
  const run = folder.readCheckpoint() ?? { ...startLearning(first), round: 0, positions: 0 };
  if (run.round === 0) folder.writeGeneration(0, quantise(run.averaged));
  folder.writeCheckpoint(run);
  const [tree, rival] = await Promise.all([loadTree(host), loadTree(host)]);
  const model = await Model.load(host, quantise(run.parameters));
  const rounds = plan.generations * ROUNDS_A_GENERATION;
  let unseen = [];
  folder.collect();
  while (run.round < rounds) {
    tree.setWeights(quantise(run.averaged));
    await playRound(tree, folder, plan, folder.nameForGames(run.round, 1));
    const fresh = folder.collect();
    const window = folder.newest(windowOf(run.positions + fresh.length));
    if (window.length < ROUNDS_TO_BEGIN * plan.positions) continue;

    const random = randomFor(plan, `round ${run.round}`);
    const pace = paceOf(run.round, rounds);
    unseen.push(learnBatch(model, run, fresh, pace, random));
    for (let drawn = BATCH; drawn < PASSES * fresh.length; drawn += BATCH) {
      learnBatch(model, run, window, pace, random);
    }
    run.positions += fresh.length;
    const generation = ++run.round / ROUNDS_A_GENERATION;
    if (Number.isInteger(generation)) folder.writeGeneration(generation, quantise(run.averaged));
    folder.writeCheckpoint(run);
    if (!Number.isInteger(generation)) continue;

    tree.setWeights(quantise(run.averaged));
    rival.setWeights(folder.readGeneration(generation - 1));
    const gain = await gauge([tree, rival], plan.pairs, random);
    yield { generation, positions: run.positions, losses: meanOf(unseen), gain };
    unseen = [];
  }
}

function meanOf(all: readonly Generation['losses'][]): Generation['losses'] {
  const mean = (name: 'policy' | 'value'): number =>
    all.reduce((sum, losses) => sum + losses[name], 0) / all.length;
  return { policy: mean('policy'), value: mean('value') };
}
