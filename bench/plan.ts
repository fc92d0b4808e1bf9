// From what a person asks for to what a run measures.
import { InputError, requireInteger } from '../src/base/errors.js';
import { MAX_BENCH_ROUNDS } from '../src/base/limits.js';
import { requireWasm } from '../src/worker/wasm-support.js';
import { workloadsOn } from './own-position.js';
import type { Machine, Settings } from './report.js';
import { workloadNamed, WORKLOADS, type Workload } from './workloads.js';

export const DEFAULT_ROUNDS = 11;
/** Fewer give no interval worth the name. */
export const LEAST_ROUNDS = 3;

export interface Plan extends Settings {
  readonly machine: Machine;
  readonly workloads: readonly Workload[];
  readonly overheads: boolean;
}

export function planOf({ only, position, rounds, scaling }: Settings, machine: Machine): Plan {
  requireWasm('the benchmark');
  requireInteger('rounds', rounds, LEAST_ROUNDS, MAX_BENCH_ROUNDS);
  const names = only?.split(',').map((name) => workloadNamed(name.trim()).name);
  const offered = position === undefined ? WORKLOADS : workloadsOn(position);
  const workloads = offered.filter(({ name }) => names?.includes(name) ?? true);
  if (workloads.length === 0) {
    throw new InputError(`${only} is not a workload of that position's game`);
  }
  return { only, position, rounds, scaling, machine, workloads, overheads: !only && !position };
}
