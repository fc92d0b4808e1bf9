// Compares the engine's win rates with how its games against itself end, size by size.
import { Command } from 'commander';
import { readFile } from 'node:fs/promises';
import { MAX_HEX_SIZE, MAX_SEED } from '../../src/base/limits.js';
import { seededRandom, shuffled } from '../../src/base/random.js';
import { integer } from '../../src/cli/options.js';
import { formatTable } from '../../src/cli/output.js';
import { analyse } from '../../src/games/hex/engine/analyse.js';
import { oddsPower } from '../../src/games/hex/engine/calibration.js';
import { CORES } from '../../src/games/hex/engine/wasm/cores.js';
import { WasmTree } from '../../src/games/hex/engine/wasm/wasm-tree.js';
import { NETWORK } from '../../src/games/hex/engine/wasm/weights.js';
import { hex } from '../../src/games/hex/rules/game.js';
import type { HexPosition } from '../../src/games/hex/rules/position.js';
import { createControl } from '../../src/runtime/task-control.js';
import { toolHost } from '../host.js';
import { fitPower, type RatedGame } from './odds-fit.js';

/** The win rate of the side that was ahead, and whether it won. */
interface Forecast {
  readonly winRate: number;
  readonly won: boolean;
}

interface Options {
  readonly games: number;
  readonly nodes: number;
  readonly seed: number;
}

const BAND_EDGES = [0.5, 0.6, 0.7, 0.8, 0.9, 0.97, 1];
const MOST_OPENING_STONES = 4;

/** A few stones anywhere. Fair openings would never test a clear lead early in a game. */
function openings(side: number, { games, seed }: Options): HexPosition[] {
  const board = hex.start({ size: String(side) });
  const random = seededRandom(seed);
  return Array.from({ length: games }, (_, game) =>
    shuffled(hex.legalMoves(board), random)
      .slice(0, 1 + (game % MOST_OPENING_STONES))
      .reduce((position, move) => hex.play(position, move), board),
  );
}

/** A game goes on to a proof, so that no forecast can make itself true. */
async function playGame(
  tree: WasmTree,
  start: HexPosition,
  { nodes, seed }: Options,
): Promise<RatedGame> {
  const blackRates: number[] = [];
  for (let position = start; ;) {
    const request = { position, nodes, seed, memoryMb: 32, reuse: position !== start };
    const { lines, proven } = await analyse(tree, request, createControl());
    const blackMoves = position.toMove === 'first';
    if (proven) return { blackRates, blackWon: (proven.result === 'win') === blackMoves };
    const [{ move, winRate }] = lines;
    blackRates.push(blackMoves ? winRate : 1 - winRate);
    position = hex.play(position, move);
  }
}

function forecastsOf({ blackRates, blackWon }: RatedGame): Forecast[] {
  return blackRates.map((rate) => ({
    winRate: Math.max(rate, 1 - rate),
    won: rate > 0.5 === blackWon,
  }));
}

/** The power that these games ask for. Their win rates have the `present` one already. */
function describePower(games: readonly RatedGame[], present: number): string {
  const fit = fitPower(games);
  return fit ? [fit.power, fit.error].map((each) => (present * each).toFixed(2)).join(' ± ') : '';
}

/** For each band, the mean forecast and the share that was won. */
function describeBands(forecasts: readonly Forecast[]): string[] {
  return BAND_EDGES.slice(1).map((edge, band) => {
    const within = forecasts.filter(({ winRate }) => winRate > BAND_EDGES[band] && winRate <= edge);
    if (within.length === 0) return '';
    const percent = (valueOf: (each: Forecast) => number): string =>
      ((100 * within.reduce((sum, each) => sum + valueOf(each), 0)) / within.length).toFixed(0);
    return `${percent(({ winRate }) => winRate)} → ${percent(({ won }) => +won)}`;
  });
}

async function calibrate(sides: number[], options: Options): Promise<void> {
  const tree = await WasmTree.load(toolHost, CORES.length);
  tree.setWeights(await readFile(NETWORK));
  const rows = [
    ['size', ...BAND_EDGES.slice(1).map((edge) => `to ${100 * edge}%`), 'power', 'best power'],
  ];
  for (const side of sides) {
    const games = [];
    for (const opening of openings(side, options)) {
      games.push(await playGame(tree, opening, { ...options, seed: games.length }));
    }
    const power = oddsPower({ columns: side, rows: side });
    const bands = describeBands(games.flatMap(forecastsOf));
    rows.push([String(side), ...bands, power.toFixed(2), describePower(games, power)]);
  }
  console.log(formatTable(rows));
}

await new Command('calibrate')
  .argument('<sizes...>', 'the boards', (text: string, sides: number[] = []) => [
    ...sides,
    integer(5, MAX_HEX_SIZE)(text),
  ])
  .option('--games <count>', 'games on each', integer(1), 100)
  .option('--nodes <count>', 'simulations a move', integer(1), 400)
  .option('--seed <number>', 'the seed of the openings', integer(0, MAX_SEED), 1)
  .action(calibrate)
  .parseAsync();
