import { Option, type Command } from 'commander';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import os from 'node:os';
import { join } from 'node:path';
import { reportToCsv } from '../../bench/csv.js';
import { DEFAULT_ROUNDS, LEAST_ROUNDS, planOf } from '../../bench/plan.js';
import { PRESETS } from '../../bench/presets.js';
import { parseReport, type Machine, type Report, type Settings } from '../../bench/report.js';
import { runBenchmark } from '../../bench/run.js';
import { WORKLOADS } from '../../bench/workloads.js';
import { decodeText } from '../base/decode.js';
import { InputError } from '../base/errors.js';
import { MAX_BENCH_ROUNDS } from '../base/limits.js';
import { describeReport } from './bench-text.js';
import { causeOf } from '../base/node/cause.js';
import { EXIT } from './failure.js';
import { interruptSignal } from './interrupt.js';
import { addExample, integer } from './options.js';
import { print, printJson, showStatus, warn, write } from './output.js';

interface Flags extends Settings {
  readonly resume?: string;
  readonly show?: string;
  readonly compare?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const SETTINGS = ['only', 'position', 'rounds', 'scaling'];

function thisMachine(): Machine {
  return {
    runtime: `Node ${process.versions.node}`,
    system: `${os.type()} ${os.arch()}`,
    processor: os.cpus()[0]?.model.trim() ?? null,
    cores: os.availableParallelism(),
    sharedMemory: true,
  };
}

async function readReport(file: string): Promise<Report> {
  try {
    return parseReport(decodeText(await readFile(file)).text);
  } catch (error) {
    throw new InputError(`${file}: ${causeOf(error)}`);
  }
}

/** Text and CSV cannot be read back, so a stopped run is also kept as JSON. */
async function offerToResume(report: Report): Promise<void> {
  const file = join(await mkdtemp(join(os.tmpdir(), 'plybench-')), 'partial.json');
  await writeFile(file, JSON.stringify(report));
  warn(`The run was stopped. To go on: plybench bench --resume "${file}"`);
}

async function measured(flags: Flags): Promise<Report> {
  const from = flags.resume === undefined ? undefined : await readReport(flags.resume);
  if (from && !from.partial) throw new InputError(`${flags.resume}: that run is not partial`);
  const report = await runBenchmark(planOf(from?.partial?.settings ?? flags, thisMachine()), {
    from,
    signal: interruptSignal(),
    onProgress: ({ label, share }) => showStatus(`${Math.round(share * 100)}%  ${label}`),
  });
  showStatus('');
  return report;
}

async function bench(flags: Flags): Promise<void> {
  const earlier = flags.compare === undefined ? undefined : await readReport(flags.compare);
  const report = await (flags.show === undefined ? measured(flags) : readReport(flags.show));
  if (flags.json) printJson(report);
  else if (flags.csv) await write(reportToCsv(report));
  else print(describeReport(report, earlier));
  if (report.partial && flags.show === undefined) await offerToResume(report);
  else if (report.workloads.some(({ valid }) => !valid)) process.exitCode = EXIT.someFailed;
}

export function register(command: Command): void {
  const names = WORKLOADS.map(({ name }) => name).join(', ');
  const presets = PRESETS.map(({ name }) => name).join(', ');
  command
    .option('--only <names>', `just these workloads, with commas between: ${names}`)
    .option('--position <text>', `measure on a FEN, a HexWorld link, or one of ${presets}`)
    .option(
      '--rounds <count>',
      'timed runs of each engine',
      integer(LEAST_ROUNDS, MAX_BENCH_ROUNDS),
      DEFAULT_ROUNDS,
    )
    .option('--scaling', 'also measure by table size, board size, depth and threads')
    .addOption(
      new Option('--resume <file>', 'go on with a stopped run, from its JSON').conflicts(SETTINGS),
    )
    .addOption(
      new Option('--show <file>', 'print a --json export, and measure nothing').conflicts([
        ...SETTINGS,
        'resume',
      ]),
    )
    .addOption(
      new Option('--compare <file>', "compare with another run's --json export").conflicts([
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
