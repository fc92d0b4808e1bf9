// Checks that the 40-move rule takes no win of the endgame tables away when the count of quiet plies
// is 0. The search relies on that: see assembly/checkers/search/long-wins.ts.
import { Command } from 'commander';
import { integer } from '../../src/cli/options.js';
import { childOf } from '../../src/games/checkers/engine/lines.js';
import { pliesOf } from '../../src/games/checkers/engine/scores.js';
import type { Exports } from '../../src/games/checkers/engine/wasm/core.generated.js';
import { WasmSearcher } from '../../src/games/checkers/engine/wasm/wasm-searcher.js';
import { loadWeights } from '../../src/games/checkers/engine/weights.js';
import { formatFen } from '../../src/games/checkers/rules/fen.js';
import { QUIET_PLIES_TO_DRAW } from '../../src/games/checkers/rules/position.js';
import { START } from '../../src/games/checkers/rules/rules.js';
import { NO_POSITION } from '../../src/games/checkers/tables/core.js';
import {
  EXACT_PIECES,
  FEWEST_PIECES,
  materialsUpTo,
} from '../../src/games/checkers/tables/material.js';
import { Tables } from '../../src/games/checkers/tables/tables.js';
import { Core } from '../../src/runtime/core.js';
import { createControl } from '../../src/runtime/task-control.js';
import { toolHost } from '../host.js';

const CORE = new URL('../../src/games/checkers/engine/wasm/core.wasm', import.meta.url);
const TABLE_BITS = 22;

async function check({ pieces }: { pieces: number }): Promise<void> {
  const control = createControl();
  const core = await Core.load<Exports>(toolHost, CORE);
  const tables = new Tables(core, toolHost.cache);
  const searcher = new WasmSearcher(core, await loadWeights(toolHost), tables);
  await tables.build(pieces, control);
  const root = childOf(START);
  await searcher.begin(
    { root, quiet: 0, earlier: [], tableBits: TABLE_BITS, fresh: true },
    control,
  );

  const counts = { long: 0, delayed: 0, unproved: 0 };
  for (const material of materialsUpTo(pieces)) {
    const entries = tables.memory.entriesOf(material);
    for (let index = 0; index < entries.length; index++) {
      const plies = entries[index] - 1;
      if (plies <= QUIET_PLIES_TO_DRAW || entries[index] === NO_POSITION) continue;
      const board = tables.memory.boardAt(material, index);
      const score = searcher.rule(childOf({ ...board, history: [] }), 1);
      counts.long++;
      if (!score) {
        counts.unproved++;
        console.log(`${formatFen(board)} is not proved`);
      } else if (pliesOf(score) > plies) counts.delayed++;
    }
  }
  await searcher.end();
  console.log(
    `${counts.long} wins and losses take more than ${QUIET_PLIES_TO_DRAW} plies. ` +
      `${counts.unproved} are not proved under the rule, and ${counts.delayed} only by a longer way.`,
  );
  if (counts.unproved > 0) process.exitCode = 1;
}

await new Command('check-wins')
  .option(
    '--pieces <count>',
    'the largest tables',
    integer(FEWEST_PIECES, EXACT_PIECES),
    EXACT_PIECES,
  )
  .action(check)
  .parseAsync();
