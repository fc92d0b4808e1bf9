// `hex openings`: in one request, or as a job with a result for each opening.
import type { Command } from 'commander';
import { InputError } from '../../../base/errors.js';
import type { Move } from '../../../game/game.js';
import { hex } from '../../../games/hex/rules/game.js';
import { distinctOpenings, drawOpeningMap } from '../../../games/hex/rules/opening-map.js';
import { openingLists } from '../../../games/hex/rules/opening-map.js';
import type { HexPosition } from '../../../games/hex/rules/position.js';
import type { HexSolverTasks } from '../../../games/hex/tasks.js';
import type { JobWorker } from '../../../runs/job.js';
import type { OpeningResult } from '../../../runs/result-schema.js';
import { makeStamp } from '../../../runs/stamp.js';
import { OpeningTotals } from '../../../runs/totals.js';
import { describeEffort } from '../../../study/describe.js';
import { EngineClient } from '../../../worker/client.js';
import { addJobOptions, type JobFlags } from '../../jobs/options.js';
import { runJob } from '../../jobs/run.js';
import { addExample, limitsOf, type SearchFlags } from '../../options.js';
import { print, printJson } from '../../output.js';
import { runSolver } from './solve.js';
import { addCheckpointOptions, CheckpointFile, type CheckpointFlags } from './solver-files.js';
import { addSolverOptions, solverSettings, withRoundedTime } from '../../solver-options.js';

const WORDS = {
  win: 'wins',
  loss: 'loses',
  unknown: 'is unknown: the search ended before a proof',
};
/** Without a file, a checkpoint only carries the findings from one opening to the next. */
const NEVER_MS = Number.MAX_SAFE_INTEGER;

interface Flags extends SearchFlags, CheckpointFlags, JobFlags {
  readonly size: string;
}

interface Opening {
  readonly index: number;
  readonly move: Move;
}

function openingWorker(
  position: HexPosition,
  flags: Flags,
  file: CheckpointFile | null,
): JobWorker<Opening, OpeningResult> {
  const { columns, rows } = position;
  const engine = new EngineClient<HexSolverTasks>(hex.id);
  const stop = new AbortController();
  let checkpoint = file?.request ?? { everyMs: NEVER_MS };
  let running: Promise<unknown> = Promise.resolve();

  async function run({ index, move }: Opening): Promise<OpeningResult> {
    const solution = await engine.run(
      'solve',
      { position, only: [move], ...solverSettings(flags), checkpoint },
      { signal: stop.signal, onProgress: (progress) => file?.saveInPassing(progress) },
    );
    file?.saveInPassing(solution);
    checkpoint = { ...checkpoint, from: solution.checkpoint };
    const { decided = {}, nodes, ms } = withRoundedTime(solution);
    return { index, ok: true, columns, rows, move, result: decided[move] ?? null, nodes, ms };
  }

  return {
    run: (opening) => (running = run(opening)) as Promise<OpeningResult>,
    // The engine lives until it has given its last checkpoint.
    close() {
      stop.abort();
      void Promise.allSettled([running]).then(() => engine.close());
    },
  };
}

async function mapAsJob(position: HexPosition, flags: Flags): Promise<void> {
  const { columns, rows } = position;
  solverSettings(flags);
  if (flags.checkpoint !== undefined && flags.jobs > 1) {
    throw new InputError('--checkpoint holds one search: use --threads in place of --jobs');
  }
  const file = await CheckpointFile.open(flags, position);
  const items = distinctOpenings(position).map((move, offset) => ({ index: offset + 1, move }));
  const settings = [columns, rows, limitsOf(flags)];
  await runJob<Opening, OpeningResult>(
    {
      // A proof holds whichever release found it, so the stamp names no engine.
      stamp: await makeStamp({
        game: hex.id,
        kind: 'openings',
        total: items.length,
        settings,
        engine: null,
      }),
      items,
      totals: new OpeningTotals(),
      createWorker: () => openingWorker(position, flags, file),
    },
    flags,
    ({ move, result }) => `${move} ${WORDS[result ?? 'unknown']}`,
  );
}

async function openings(flags: Flags): Promise<void> {
  const position = hex.start({ size: flags.size });
  const { shard, output, resume, totals, jobs } = flags;
  if (shard || output !== undefined || resume || totals || jobs > 1)
    return mapAsJob(position, flags);
  await runSolver(position, { ...flags, all: true }, ({ decided = {}, nodes, ms }) => {
    const { columns, rows } = position;
    const map = { columns, rows, decided };
    if (flags.json) printJson({ columns, rows, ...openingLists(map), decided, nodes, ms });
    else print(`${drawOpeningMap(map)}\n${describeEffort({ nodes, ms })}`);
  });
}

export function addOpenings(parent: Command): void {
  const command = parent
    .command('openings')
    .description('map the winning first moves, which are those worth swapping')
    .requiredOption('--size <size>', 'the board: N or COLUMNSxROWS');
  addJobOptions(addCheckpointOptions(addSolverOptions(command)));
  command.addHelpText(
    'after',
    '\nAny option of the job but --json makes each opening a result of its own, with its own limits.',
  );
  addExample(
    command,
    'plybench hex openings --size 6',
    'plybench hex openings --size 8 --shard 1/4 --output part-1.jsonl --checkpoint part-1.checkpoint',
  ).action(openings);
}
