// A report's numbers in words, for the terminal and the page alike.
import type { Machine, Ratio, Report, StartUp, Timing, WorkloadResult } from './report.js';

const ENGINE_LABELS: Readonly<Record<string, string>> = {
  wasm: 'WASM',
  'wasm-plain': 'WASM, plain loop',
  'wasm-scalar': 'WASM, no SIMD',
  ts: 'TypeScript',
};

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const twoDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export function engineLabel(engine: string): string {
  return ENGINE_LABELS[engine] ?? engine;
}

export function formatMs(ms: number): string {
  return `${threeDigits.format(ms)} ms`;
}

export function formatTiming({ medianMs, spreadMs }: Timing): string {
  return `${threeDigits.format(medianMs)} ± ${twoDigits.format(spreadMs)} ms`;
}

export function formatMemory(bytes: number | null): string {
  return bytes === null ? 'not told' : `${threeDigits.format(bytes / 2 ** 20)} MB`;
}

export function formatFactor(factor: number): string {
  return `${factor.toFixed(factor < 10 ? 2 : 1)}×`;
}

export function formatRatio({ value, low, high }: Ratio): string {
  return `${formatFactor(value)} (${formatFactor(low)} to ${formatFactor(high)})`;
}

/** Why a result has no ratio. */
export function whyVoid({ valid }: WorkloadResult): string {
  return valid ? 'Too quick for the clock to compare' : 'Void: the checksums differ';
}

/** Which part of the gain is the runtime's, and which that of SIMD or, in Rings, the algorithm. */
export function describeGains({
  runtimeGain,
  algorithmGain,
  simdGain,
}: WorkloadResult): string | null {
  const rest = simdGain ?? algorithmGain;
  if (!runtimeGain || !rest) return null;
  const cause = simdGain ? 'SIMD' : 'the bit-parallel algorithm';
  return `The runtime gives ${formatRatio(runtimeGain)} and ${cause} ${formatRatio(rest)}.`;
}

export const START_UP_COLUMNS = [
  'Game',
  'Engine',
  'Worker',
  'Compile',
  'Instantiate',
  'First call',
];

export function startUpRow(startUp: StartUp): string[] {
  const { game, engine, workerMs, compileMs, instantiateMs, firstCallMs } = startUp;
  const times = [workerMs, compileMs, instantiateMs, firstCallMs];
  return [game, engineLabel(engine), ...times.map((ms) => (ms > 0 ? formatMs(ms) : '–'))];
}

/** What a run has yet to measure, if anything. */
export function describePartial({ partial }: Report): string | null {
  return partial ? `Partial: this run ended before ${partial.remaining.join(', ')}.` : null;
}

export function describeMachine({ runtime, system, processor, cores }: Machine): string {
  return [runtime, system, processor, `${cores} cores`].filter(Boolean).join(', ');
}
