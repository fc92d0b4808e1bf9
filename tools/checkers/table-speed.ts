// Nodes a second with the endgame tables against without, from positions of the engine's own games.
// Unless engines are kept, each search has a new one, and its time includes all that it reads.
import { Command } from 'commander';
import { MAX_TABLE_PIECES } from '../../src/base/limits.js';
import { pickOne, seededRandom } from '../../src/base/random.js';
import { integer } from '../../src/cli/options.js';
import { pieceCount } from '../../src/games/checkers/engine/lines.js';
import { engines } from '../../src/games/checkers/engines.js';
import { checkers } from '../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../src/games/checkers/rules/position.js';
import { createControl } from '../../src/runtime/task-control.js';
import { toolHost } from '../host.js';

const PIECES = 10;
const RANDOM_PLIES = 4;
const GAME_DEPTH = 8;

const player = await engines.wasm(toolHost);

/** The game's first position of `PIECES` with no capture pending, if it has one. */
async function playDown(random: () => number): Promise<CheckersPosition | null> {
  let position = checkers.start();
  for (let ply = 0; !checkers.outcome(position) && pieceCount(position) >= PIECES; ply++) {
    const moves = checkers.legalMoves(position);
    if (pieceCount(position) === PIECES && !moves[0].includes('x')) return position;
    const { bestMove } = await player.analyse(
      { position, depth: GAME_DEPTH, tables: 0 },
      createControl(),
    );
    position = checkers.play(
      position,
      ply >= RANDOM_PLIES && bestMove ? bestMove : pickOne(moves, random),
    );
  }
  return null;
}

interface Flags {
  readonly positions: number;
  readonly time: number;
  readonly keep?: boolean;
}

async function measure({ positions, time, keep }: Flags): Promise<void> {
  const random = seededRandom(1);
  const totals = [0, MAX_TABLE_PIECES].map((tables) => ({ tables, nodes: 0, ms: 0, depth: 0 }));
  const kept = [player, await engines.wasm(toolHost)];
  for (let done = 0; done < positions;) {
    const position = await playDown(random);
    if (!position) continue;
    for (const [at, total] of totals.entries()) {
      const { tables } = total;
      const engine = keep ? kept[at] : await engines.wasm(toolHost);
      const startedAt = performance.now();
      const { nodes, depth } = await engine.analyse(
        { position, timeMs: time, tables },
        createControl(),
      );
      total.ms += performance.now() - startedAt;
      total.nodes += nodes;
      total.depth += depth / positions;
    }
    done++;
  }
  const speeds = totals.map(({ nodes, ms }) => nodes / ms / 1000);
  totals.forEach(({ tables, depth }, at) => {
    console.log(
      `--tables ${tables}: ${speeds[at].toFixed(2)} M nodes a second, to depth ${depth.toFixed(1)}`,
    );
  });
  console.log(`Ratio: ${(speeds[1] / speeds[0]).toFixed(2)}`);
}

await new Command('table-speed')
  .option('--positions <count>', 'how many to search', integer(1, 100), 20)
  .option('--time <ms>', 'for each search', integer(1, 60_000), 1000)
  .option('--keep', 'keep the two engines from one search to the next')
  .action(measure)
  .parseAsync();
