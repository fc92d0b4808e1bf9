// Training in generations: play with the current weights, then fit them to the recent games.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../../src/base/node/files.js';
import { seededRandom } from '../../src/base/random.js';
import type { Host } from '../../src/game/engine.js';
import { Searcher } from '../../src/games/gomoku/engine/wasm/searcher.js';
import { formatWeights } from '../../src/games/gomoku/engine/weights.js';
import { Fitter, type Errors } from './fitter.js';
import { playGame, type PlayedGame } from './self-play.js';

export interface Schedule {
  readonly generations: number;
  /** New games in each generation. */
  readonly games: number;
  /** Nodes a move in self-play. */
  readonly nodes: number;
  /** Positions that each generation learns from, old ones among them. */
  readonly draws: number;
  /** The share of all games, the latest, that they are drawn from. */
  readonly window: number;
  readonly rate: number;
  readonly seed: number;
}

export interface Generation {
  readonly games: number;
  /** On the new games, before they are learned from. */
  readonly unseen: Errors;
  readonly fitted: Errors;
}

const MEASURING_DRAWS = 20_000;

/** Goes on from what `folder` holds, and leaves `weights.bin` there after each generation. */
export async function* train(
  host: Host,
  folder: string,
  schedule: Schedule,
): AsyncGenerator<Generation> {
  const { generations, games: count, nodes, draws, window, rate, seed } = schedule;
  mkdirSync(folder, { recursive: true });
  const gamesFile = (index: number): string => join(folder, `games-v1-${index}.json`);
  const parametersFile = join(folder, 'parameters-v1');
  const batches: PlayedGame[][] = [];
  while (existsSync(gamesFile(batches.length))) {
    batches.push(JSON.parse(readFileSync(gamesFile(batches.length), 'utf8')));
  }

  const random = seededRandom(seed ^ Math.imul(batches.length, 0x2c1b3c6d));
  const fitter = await Fitter.load(host, random);
  if (existsSync(parametersFile)) fitter.parameters.set(readFileSync(parametersFile));
  const player = await Searcher.load(host, fitter.weights());

  for (let generation = 0; generation < generations; generation++) {
    const fresh: PlayedGame[] = [];
    while (fresh.length < count) fresh.push(await playGame(player, nodes, random));
    replaceFile(gamesFile(batches.length), JSON.stringify(fresh));
    batches.push(fresh);

    const all = batches.flat();
    const recent = all.slice(-Math.max(count, Math.ceil(all.length * window)));
    const measuring = Math.min(draws, MEASURING_DRAWS);
    const unseen = fitter.fit(fresh, measuring, 0);
    fitter.fit(recent, draws, rate);
    const weights = fitter.weights();
    player.setWeights(weights);
    replaceFile(parametersFile, Buffer.from(fitter.parameters));
    replaceFile(join(folder, 'weights.bin'), Buffer.from(formatWeights(weights)));
    yield { games: all.length, unseen, fitted: fitter.fit(recent, measuring, 0) };
  }
}
