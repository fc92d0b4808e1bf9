import type { Report, WorkloadResult } from './report.js';

function change(now: WorkloadResult, before: WorkloadResult, engine: string): string {
  const percent = (before.engines[engine].medianMs / now.engines[engine].medianMs - 1) * 100;
  return `${percent >= 0 ? '+' : '−'}${Math.abs(percent).toFixed(0)}%`;
}

/** How a result stands to the same workload in an earlier report, in words. */
export function compareWithEarlier(now: WorkloadResult, earlier: Report): string {
  const before = earlier.workloads.find(({ name }) => name === now.name);
  if (!before) return 'not in the earlier run';
  if (before.version !== now.version || before.description !== now.description) {
    return 'not comparable: the work differs';
  }
  if (!before.ratio || !now.ratio) return 'not comparable: a result is void';
  const speeds = `WASM ${change(now, before, 'wasm')}, TypeScript ${change(now, before, 'ts')}`;
  return `ratio was ${before.ratio.value.toFixed(2)}×; speed since: ${speeds}`;
}
