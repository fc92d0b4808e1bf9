// Tries to prove every problem of a PDN file, and compares the proofs with the printed results.
import { Command } from 'commander';
import { checkersCli } from '../../src/cli/games/checkers/cli-game.js';
import { integer } from '../../src/cli/options.js';
import { readRecords } from '../../src/cli/source.js';
import { MAX_TABLE_PIECES } from '../../src/base/limits.js';
import { messageOf } from '../../src/base/errors.js';
import type { Result } from '../../src/game/analysis.js';
import { pieceCount } from '../../src/games/checkers/engine/lines.js';
import { engines } from '../../src/games/checkers/engines.js';
import { checkersFormats } from '../../src/games/checkers/records/formats.js';
import type { CheckersPosition } from '../../src/games/checkers/rules/position.js';
import type { CheckersSolution } from '../../src/games/checkers/solver/tasks.js';
import { createControl } from '../../src/runtime/task-control.js';
import { toolHost } from '../host.js';

interface Flags {
  readonly time: number;
  readonly pieces: number;
  readonly fewest: number;
  readonly tables?: number;
}

const ORDER: readonly Result[] = ['loss', 'draw', 'win'];
/** For Black, who is the first side. */
const PRINTED: Partial<Record<string, Result>> = { '1-0': 'win', '1/2-1/2': 'draw', '0-1': 'loss' };

function printedResult(text: string, { toMove }: CheckersPosition): Result | undefined {
  const result = PRINTED[text];
  return result && toMove === 'second' ? ORDER[2 - ORDER.indexOf(result)] : result;
}

function verdictOn({ result, atLeast, atMost }: CheckersSolution, printed?: Result) {
  const allowed = ORDER.slice(ORDER.indexOf(atLeast), ORDER.indexOf(atMost) + 1);
  if (printed && !allowed.includes(printed)) return 'differs';
  return result ? 'proved' : allowed.length < ORDER.length ? 'half' : 'open';
}

async function solveAll(file: string, flags: Flags): Promise<void> {
  const engine = await engines.wasm(toolHost);
  const counts = { proved: 0, half: 0, open: 0, differs: 0, unreadable: 0 };
  for await (const read of readRecords(checkersCli, file)) {
    if (!read.ok) {
      counts.unreadable++;
      console.log(`${read.index}\tunreadable\t${read.error}`);
      continue;
    }
    const { position } = read.record.root;
    const pieces = pieceCount(position);
    if (pieces < flags.fewest || pieces > flags.pieces) continue;
    const { event, result } = checkersFormats.summarise(read.record);
    const printed = printedResult(result, position);
    const request = { position, timeMs: flags.time, tables: flags.tables };
    const solution = await engine.solve(request, createControl());
    const verdict = verdictOn(solution, printed);
    counts[verdict]++;
    const { atLeast, atMost, ms, line, bestMove } = solution;
    const found = `printed ${printed ?? 'nothing'}, found ${solution.result ?? `${atLeast} to ${atMost}`}`;
    const moves = line.join(' ') || (bestMove ?? '');
    const about = [read.index, verdict, event, `${pieces} pieces`, found, `${Math.round(ms)} ms`];
    console.log([...about, solution.position, moves].join('\t'));
  }
  const { proved, half, open, differs, unreadable } = counts;
  const sound = proved + half + open;
  console.log(
    `${proved} of ${sound} proved (${((100 * proved) / (sound || 1)).toFixed(1)}%), and ${half} by half. ` +
      `Left out: ${differs} whose printed result is disproved, and ${unreadable} unreadable.`,
  );
}

await new Command('solve-problems')
  .argument('<file>', 'a PDN file; each record is a problem, set by its FEN')
  .option('--time <ms>', 'the time for each', integer(1), 10_000)
  .option('--pieces <count>', 'leave out problems of more pieces', integer(2, 24), 8)
  .option('--fewest <count>', 'leave out problems of fewer pieces', integer(2, 24), 2)
  .option('--tables <pieces>', 'the largest tables to use', integer(0, MAX_TABLE_PIECES))
  .action(solveAll)
  .parseAsync()
  .catch((error) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
