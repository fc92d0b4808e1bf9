import { expect, it } from 'vitest';
import { measure } from './measure.js';
import { runBenchmark } from './run.js';
import { median, speedRatio } from './statistics.js';

/** A workload whose contenders claim fixed times and checksums, and keep a log. */
function scripted(claims, name = 'scripted') {
  const log = [];
  const contenders = Object.entries(claims).map(([name, [ms, checksum]]) => [
    name,
    () => ({
      run: async () => (log.push(name), { ms, checksum, work: 10 }),
      worker: {
        footprint: async () => ({ wasmBytes: 0, scriptBytes: null }),
        close: () => log.push(`close ${name}`),
      },
    }),
  ]);
  return {
    log,
    workload: { name, describe: () => name, contenders: Object.fromEntries(contenders) },
  };
}

it('warms up, interleaves the engines and closes their workers', async () => {
  const { log, workload } = scripted({ wasm: [2, 7], ts: [6, 7] });
  const result = await measure(workload, { rounds: 4 });
  expect(log.join(' ')).toBe(`${'wasm ts '.repeat(3 + 4)}close wasm close ts`);
  expect(result).toMatchObject({
    valid: true,
    ratio: { value: 3, low: 3, high: 3 },
    engines: { wasm: { medianMs: 2, checksum: 7, perSecond: 5000 }, ts: { medianMs: 6 } },
  });
});

it('voids the result when checksums differ', async () => {
  const { workload } = scripted({ wasm: [2, 7], ts: [6, 8] });
  expect(await measure(workload, { rounds: 3 })).toMatchObject({ valid: false, ratio: null });
});

it("keeps the runtime's gain apart from the algorithm's", async () => {
  const { workload } = scripted({ wasm: [1, 7], 'wasm-plain': [10, 7], ts: [20, 7] });
  expect(await measure(workload, { rounds: 3 })).toMatchObject({
    ratio: { value: 20 },
    runtimeGain: { value: 2 },
    algorithmGain: { value: 10 },
  });
});

it("keeps the runtime's gain apart from that of SIMD", async () => {
  const { workload } = scripted({ wasm: [2, 7], 'wasm-scalar': [8, 7], ts: [12, 7] });
  const result = await measure(workload, { rounds: 3 });
  expect(result).toMatchObject({ runtimeGain: { value: 1.5 }, simdGain: { value: 4 } });
  expect(result).not.toHaveProperty('algorithmGain');
});

it('marks a stopped run as partial, and goes on with what it lacks', async () => {
  const controller = new AbortController();
  const [first, second] = ['one', 'two'].map((name) =>
    scripted({ wasm: [2, 7], ts: [6, 7] }, name),
  );
  const plan = { machine: { cores: 1 }, workloads: [first.workload, second.workload], rounds: 3 };
  const from = await runBenchmark(plan, {
    signal: controller.signal,
    onProgress: ({ share }) => share > 0.6 && controller.abort(),
  });
  expect(from.workloads).toHaveLength(1);
  expect(from.partial).toEqual({ remaining: ['two'], settings: { rounds: 3 } });
  expect(second.log.slice(-2)).toEqual(['close wasm', 'close ts']);

  first.log.length = 0;
  const whole = await runBenchmark(plan, { from });
  expect(whole.workloads.map(({ name }) => name)).toEqual(['one', 'two']);
  expect([whole.partial, first.log]).toEqual([undefined, []]);
  const elsewhere = { ...plan, machine: { cores: 2 } };
  await expect(runBenchmark(elsewhere, { from })).rejects.toThrow('only where it began');
});

it('gives no speed for work that is too quick for the clock', async () => {
  const { workload } = scripted({ wasm: [0, 7], ts: [6, 7] });
  const { engines, ratio } = await measure(workload, { rounds: 3 });
  expect([engines.wasm.perSecond, ratio]).toEqual([null, null]);
});

it('gives an interval that cancels what slows both engines, and shows what does not', () => {
  const fast = [10, 30, 11, 50, 12];
  expect(median([4, 1, 3, 2])).toBe(2.5);
  expect(
    speedRatio(
      fast.map((ms) => ms * 2),
      fast,
    ),
  ).toEqual({ value: 2, low: 2, high: 2 });
  const { value, low, high } = speedRatio([24, 24, 24, 24, 24], fast);
  expect(value).toBe(2);
  expect(low < 2 && high > 2).toBe(true);
});
