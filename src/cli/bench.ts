import { Option, type Command } from 'commander';
import { readFile } from 'node:fs/promises';
import os from 'node:os';
import { reportToCsv } from '../../bench/csv.js';
import { workloadsOn } from '../../bench/own-position.js';
import { parseReport, type Machine, type Report } from '../../bench/report.js';
import { DEFAULT_ROUNDS, LEAST_ROUNDS, runBenchmark, type Plan } from '../../bench/run.js';
import { workloadNamed, WORKLOADS } from '../../bench/workloads.js';
import { InputError } from '../base/errors.js';
import { MAX_BENCH_ROUNDS } from '../base/limits.js';
import { describeReport } from './bench-text.js';
import { causeOf } from '../base/node/cause.js';
import { EXIT } from './failure.js';
import { interruptSignal } from './interrupt.js';
import { addExample, integer } from './options.js';
import { print, printJson, showStatus, write } from './output.js';

interface Flags {
  readonly only?: string;
  readonly position?: string;
  readonly rounds: number;
  readonly scaling?: boolean;
  readonly compare?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

function thisMachine(): Machine {
  return {
    runtime: `Node ${process.versions.node}`,
    system: `${os.type()} ${os.arch()}`,
    processor: os.cpus()[0]?.model.trim() ?? null,
    cores: os.availableParallelism(),
    sharedMemory: true,
  };
}

function planOf({ only, position, rounds, scaling = false }: Flags): Plan {
  const names = only?.split(',').map((name) => workloadNamed(name.trim()).name);
  const offered = position === undefined ? WORKLOADS : workloadsOn(position);
  const workloads = offered.filter(({ name }) => names?.includes(name) ?? true);
  if (workloads.length === 0)
    throw new InputError(`${only} is not a workload of that position's game`);
  return { machine: thisMachine(), workloads, rounds, scaling, overheads: !only && !position };
}

async function readReport(file: string): Promise<Report> {
  try {
    return parseReport(await readFile(file, 'utf8'));
  } catch (error) {
    throw new InputError(`${file}: ${causeOf(error)}`);
  }
}

async function bench(flags: Flags): Promise<void> {
  const earlier = flags.compare === undefined ? undefined : await readReport(flags.compare);
  const report = await runBenchmark(planOf(flags), {
    signal: interruptSignal(),
    onProgress: ({ label, share }) => showStatus(`${Math.round(share * 100)}%  ${label}`),
  });
  showStatus('');
  if (flags.json) printJson(report);
  else if (flags.csv) await write(reportToCsv(report));
  else print(describeReport(report, earlier));
  if (report.workloads.some(({ valid }) => !valid)) process.exitCode = EXIT.someFailed;
}

export function register(command: Command): void {
  const names = WORKLOADS.map(({ name }) => name).join(', ');
  command
    .option('--only <names>', `just these workloads, with commas between: ${names}`)
    .option('--position <text>', 'measure on your own position: a FEN or a HexWorld link')
    .option(
      '--rounds <count>',
      'timed runs of each engine',
      integer(LEAST_ROUNDS, MAX_BENCH_ROUNDS),
      DEFAULT_ROUNDS,
    )
    .option('--scaling', 'also measure by table size, board size, depth and threads')
    .addOption(
      new Option('--compare <file>', 'compare with an earlier --json export').conflicts([
        'json',
        'csv',
      ]),
    )
    .option('--json', 'print JSON')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .action(bench);
  addExample(
    command,
    'plybench bench --json > before.json',
    'plybench bench --only hex-search --compare before.json',
  );
}
