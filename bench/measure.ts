// Measures one workload fairly: a fresh worker for each contender, warmed up, taking turns.
import { Bench, type Statistics } from 'tinybench';
import type { Timing, WorkloadResult } from './report.js';
import { speedRatio } from './statistics.js';
import type { Runner, Sample, Workload } from './workloads.js';

/** V8 runs both WASM and script on a quick compiler first, and the good one takes over later. */
const WARM_UP_ROUNDS = 3;

export interface MeasureOptions {
  readonly rounds: number;
  /** Ends the measurement, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called with the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Runs what it is given one at a time, in order of arrival. */
function turnstile(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let queue: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = queue.then(work);
    queue = turn;
    return turn;
  };
}

export function statisticsOf(bench: Bench, name: string): Statistics {
  const result = bench.getTask(name)?.result;
  if (result?.state !== 'completed') throw new Error(`${name} was not measured`);
  return result.latency;
}

async function timingOf(latency: Statistics, { worker }: Runner, last: Sample): Promise<Timing> {
  const { wasmBytes, scriptBytes } = await worker.footprint();
  return {
    medianMs: latency.p50,
    spreadMs: latency.mad,
    checksum: last.checksum,
    perSecond: latency.p50 > 0 ? (last.work / latency.p50) * 1000 : null,
    memoryBytes: wasmBytes || scriptBytes,
  };
}

export async function measure(
  { contenders, describe, ...workload }: Workload,
  { rounds, signal, onProgress }: MeasureOptions,
): Promise<WorkloadResult> {
  const entrants = Object.entries(contenders).map(([name, start]) => ({
    name,
    runner: start(),
    samples: [] as Sample[],
  }));
  // The tasks run concurrently but pass one turnstile, which interleaves them: A B A B.
  const bench = new Bench({
    concurrency: 'bench',
    iterations: rounds,
    warmupIterations: WARM_UP_ROUNDS,
    time: 0,
    warmupTime: 0,
    throws: true,
  });
  const takeTurn = turnstile();
  let done = 0;
  for (const { name, runner, samples } of entrants) {
    const run = async (): Promise<{ overriddenDuration: number }> => {
      const sample = await runner.run(signal);
      signal?.throwIfAborted();
      samples.push(sample);
      onProgress?.(++done / (entrants.length * (WARM_UP_ROUNDS + rounds)));
      return { overriddenDuration: sample.ms };
    };
    bench.add(name, () => takeTurn(run), { async: true });
  }

  try {
    await bench.run();
    const engines: Record<string, Timing> = {};
    const times: Record<string, number[]> = {};
    for (const { name, runner, samples } of entrants) {
      engines[name] = await timingOf(statisticsOf(bench, name), runner, samples[rounds]);
      times[name] = samples.slice(-rounds).map(({ ms }) => ms);
    }
    const checksums = entrants.flatMap(({ samples }) => samples.map(({ checksum }) => checksum));
    const valid = new Set(checksums).size === 1;
    const ratio = (slow: string, fast: string): WorkloadResult['ratio'] => {
      const measurable = [...times[slow], ...times[fast]].every((ms) => ms > 0);
      return valid && measurable ? speedRatio(times[slow], times[fast]) : null;
    };
    const between = ['wasm-plain', 'wasm-scalar'].find((name) => name in times);
    const gains = between && {
      runtimeGain: ratio('ts', between),
      [between === 'wasm-plain' ? 'algorithmGain' : 'simdGain']: ratio(between, 'wasm'),
    };
    const [{ work }] = entrants[0].samples;
    const about = { ...workload, description: describe(work), work };
    return { ...about, rounds, engines, valid, ratio: ratio('ts', 'wasm'), ...gains };
  } finally {
    for (const { runner } of entrants) runner.worker.close();
  }
}
