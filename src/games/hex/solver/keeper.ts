// Keeps a solver's findings beyond its request: for the caller, or in the host's cache.
import { InputError, ResourceError } from '../../../base/errors.js';
import { MAX_CHECKPOINT_MB, MAX_REMEMBERED_MB } from '../../../base/limits.js';
import type { BlobStore } from '../../../game/engine.js';
import { MEGABYTE } from '../../../runtime/heap.js';
import type { SolveRequest } from '../tasks.js';
import type { Solver } from './binding.js';
import { readCheckpoint, subjectOf, writeCheckpoint } from './checkpoint.js';
import { findingsOf, restore } from './findings.js';

export const DEFAULT_CHECKPOINT_MS = 60_000;
/** A tab can be closed at any moment. */
const REMEMBER_EVERY_MS = 10_000;
/** Less is found again sooner than it is written. */
const LEAST_NODES_TO_REMEMBER = 100;

export interface Keeper {
  readonly everyMs: number;
  load(solver: Solver): Promise<void>;
  /** `nodes` were searched since the last time. */
  save(solver: Solver, nodes: number): Promise<void>;
}

function forCaller(
  { position, checkpoint = {} }: SolveRequest,
  deliver: (checkpoint: Uint8Array<ArrayBuffer>) => void,
): Keeper {
  const { from, everyMs = DEFAULT_CHECKPOINT_MS } = checkpoint;
  const subject = subjectOf(position);
  return {
    everyMs,
    load: async (solver) => from && restore(solver, await readCheckpoint(subject, from)),
    save: async (solver) =>
      deliver(await writeCheckpoint(subject, findingsOf(solver, MAX_CHECKPOINT_MB * MEGABYTE))),
  };
}

/** A cache is no one's work: the search goes on if it cannot be read or written. */
function inCache({ position: { columns, rows } }: SolveRequest, cache: BlobStore): Keeper {
  const subject = subjectOf({ columns, rows });
  const name = `hex-${subject}.checkpoint`;
  const shrug = (error: unknown): void => {
    if (!(error instanceof InputError || error instanceof ResourceError)) throw error;
  };
  return {
    everyMs: REMEMBER_EVERY_MS,
    async load(solver) {
      const bytes = await cache.read(name);
      if (bytes)
        await readCheckpoint(subject, bytes).then((found) => restore(solver, found), shrug);
    },
    async save(solver, nodes) {
      if (nodes < LEAST_NODES_TO_REMEMBER) return;
      const findings = findingsOf(solver, MAX_REMEMBERED_MB * MEGABYTE);
      await cache.write(name, await writeCheckpoint(subject, findings)).catch(shrug);
    },
  };
}

export function keeperFor(
  request: SolveRequest,
  cache: BlobStore,
  deliver: (checkpoint: Uint8Array<ArrayBuffer>) => void,
): Keeper | undefined {
  if (request.checkpoint) return forCaller(request, deliver);
  return request.remember ? inCache(request, cache) : undefined;
}
