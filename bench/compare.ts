import { positionIn } from './own-position.js';
import type { Report, WorkloadResult } from './report.js';

function change(now: WorkloadResult, before: WorkloadResult, engine: string): string {
  const percent = (before.engines[engine].medianMs / now.engines[engine].medianMs - 1) * 100;
  return `${percent >= 0 ? '+' : '−'}${Math.abs(percent).toFixed(0)}%`;
}

function checksumsOf({ engines }: WorkloadResult): string {
  return [...new Set(Object.values(engines).map(({ checksum }) => checksum))].join(' and ');
}

/** Why the times of two results are not those of the same work, if they are not. */
export function differenceOf(now: WorkloadResult, before: WorkloadResult): string | null {
  if (before.version !== now.version) {
    return `the work differs (version ${before.version} then, ${now.version} now)`;
  }
  if (positionIn(before) !== positionIn(now)) return 'the work differs (another position)';
  if (!before.valid || !now.valid) return 'a result is void';
  const [then, current] = [before, now].map(checksumsOf);
  if (then === current) return null;
  return `the checksums differ (${then} then, ${current} now), so the work was not the same`;
}

/** How a result stands to the same workload in another report, in words. */
export function compareWith(now: WorkloadResult, other: Report): string {
  const before = other.workloads.find(({ name }) => name === now.name);
  if (!before) return `not in that run${other.partial ? ', which is partial' : ''}`;
  const difference = differenceOf(now, before);
  if (difference) return `not comparable: ${difference}`;
  if (!before.ratio || !now.ratio) return 'not comparable: a result is void, or too quick to time';
  const speeds = `WASM ${change(now, before, 'wasm')}, TypeScript ${change(now, before, 'ts')}`;
  return `ratio was ${before.ratio.value.toFixed(2)}×; this run's speed against it: ${speeds}`;
}
