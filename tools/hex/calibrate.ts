// Compares the engine's win rates with how its games against itself end, size by size.
import { Command } from 'commander';
import { readFile } from 'node:fs/promises';
import { MAX_HEX_SIZE, MAX_SEED } from '../../src/base/limits.js';
import { integer } from '../../src/cli/options.js';
import { formatTable } from '../../src/cli/output.js';
import { analyse } from '../../src/games/hex/engine/analyse.js';
import { CORES } from '../../src/games/hex/engine/wasm/cores.js';
import { WasmTree } from '../../src/games/hex/engine/wasm/wasm-tree.js';
import { NETWORK } from '../../src/games/hex/engine/wasm/weights.js';
import { fairOpenings } from '../../src/games/hex/rules/fair-openings.js';
import { hex } from '../../src/games/hex/rules/game.js';
import type { HexPosition } from '../../src/games/hex/rules/position.js';
import { createControl } from '../../src/runtime/task-control.js';
import { toolHost } from '../host.js';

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

/** A game goes on to a proof, so that no forecast can make itself true. */
async function playGame(
  tree: WasmTree,
  start: HexPosition,
  { nodes, seed }: Options,
): Promise<Forecast[]> {
  const blackRates: number[] = [];
  for (let position = start; ;) {
    const request = { position, nodes, seed, memoryMb: 32, reuse: position !== start };
    const { lines, proven } = await analyse(tree, request, createControl());
    const blackMoves = position.toMove === 'first';
    if (proven) {
      const blackWon = (proven.result === 'win') === blackMoves;
      return blackRates.map((rate) => ({
        winRate: Math.max(rate, 1 - rate),
        won: rate > 0.5 === blackWon,
      }));
    }
    const [{ move, winRate }] = lines;
    blackRates.push(blackMoves ? winRate : 1 - winRate);
    position = hex.play(position, move);
  }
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
  const rows = [['size', ...BAND_EDGES.slice(1).map((edge) => `to ${100 * edge}%`)]];
  for (const side of sides) {
    const forecasts = [];
    const board = hex.start({ size: String(side) });
    for (const moves of fairOpenings(board, options.seed).slice(0, options.games)) {
      const opening = moves.reduce((position, move) => hex.play(position, move), board);
      forecasts.push(...(await playGame(tree, opening, options)));
    }
    rows.push([String(side), ...describeBands(forecasts)]);
  }
  console.log(formatTable(rows));
}

await new Command('calibrate')
  .argument('<sizes...>', 'the boards', (text: string, sides: number[] = []) => [
    ...sides,
    integer(5, MAX_HEX_SIZE)(text),
  ])
  .option('--games <count>', 'games on each', integer(1), 100)
  .option('--nodes <count>', 'simulations a move', integer(1), 100)
  .option('--seed <number>', 'the seed of the openings', integer(0, MAX_SEED), 1)
  .action(calibrate)
  .parseAsync();
