// What the WASM engine can be asked about its endgame tables.
import * as v from 'valibot';
import type { Task, TaskControl } from '../../../game/engine.js';
import { InputError, ResourceError } from '../../../base/errors.js';
import { MAX_SHARDS, MAX_TABLE_PIECES } from '../../../base/limits.js';
import { flag, wholeNumber } from '../../../base/schema.js';
import {
  GAME_OPTIONS,
  positionOf,
  SEARCH,
  type Fields,
  type Requests,
} from '../../../game/requests.js';
import { checkers } from '../rules/game.js';
import { buildEnding, endingsOfShard, isWholeSet } from './blocks/build.js';
import type { Work } from './blocks/solver.js';
import { EXACT_PIECES, FEWEST_PIECES, materialOf, materialsUpTo, pieceCount } from './material.js';
import { probe, type Probe } from './probe.js';
import { progressReporter, type BuildProgress } from './progress.js';
import { SliceCounter, type SliceStats } from './stats.js';
import type { Tables } from './tables.js';
import { Verifier, type Verification } from './verify.js';

export type { BuildProgress } from './progress.js';

const tablePieces = wholeNumber(FEWEST_PIECES, MAX_TABLE_PIECES);

const PROBE = { position: positionOf(checkers), tables: GAME_OPTIONS.tables };
export type ProbeRequest = Fields<typeof PROBE>;

/** These two apply to the compressed tables. */
const DIVISION = {
  threads: SEARCH.threads,
  /** Do only a part of the tables of `pieces`, and all of the smaller ones. */
  shard: v.optional(
    v.pipe(
      v.object({ number: wholeNumber(1, MAX_SHARDS), count: wholeNumber(1, MAX_SHARDS) }),
      v.check(({ number, count }) => number <= count, 'must have a number of at most its count'),
    ),
  ),
};

const BUILD = {
  pieces: tablePieces,
  ...DIVISION,
  /** Fail if the tables cannot be saved, instead of keeping the exact ones in memory. */
  mustSave: flag,
};
export type BuildRequest = Fields<typeof BUILD>;

export interface Build {
  /** False if it was stopped. The same request carries on from there. */
  readonly complete: boolean;
  /** The most pieces for which there are tables now. After a shard it may be fewer than were asked for. */
  readonly builtPieces: number;
  /** False if the tables are in memory only. */
  readonly saved: boolean;
  readonly ms: number;
  readonly notes: readonly string[];
}

const STATS = {
  /** Count the slices of up to this many pieces. Default: all that are built. */
  pieces: v.optional(tablePieces),
};
export type StatsRequest = Fields<typeof STATS>;

export interface TableStats {
  /** The most pieces for which there are tables. */
  readonly builtPieces: number;
  readonly slices: readonly SliceStats[];
  /** False if it was stopped, and slices are missing. */
  readonly complete: boolean;
  readonly notes: readonly string[];
}

const VERIFY = { ...STATS, ...DIVISION };
export type VerifyRequest = Fields<typeof VERIFY>;

export interface TableTasks {
  /** `null` if it was stopped before the tables were ready. */
  probe: Task<ProbeRequest, Probe | null, never>;
  buildTables: Task<BuildRequest, Build, BuildProgress>;
  tableStats: Task<StatsRequest, TableStats, never>;
  verifyTables: Task<VerifyRequest, Verification & Pick<Build, 'ms' | 'notes'>, BuildProgress>;
}

export const TABLE_REQUESTS: Requests<TableTasks> = {
  probe: v.object(PROBE),
  buildTables: v.object(BUILD),
  tableStats: v.object(STATS),
  verifyTables: v.object(VERIFY),
};

async function requireBuilt(tables: Tables, pieces: number): Promise<void> {
  if (pieces <= (await tables.builtPieces())) return;
  throw new InputError(
    `the ${pieces}-piece tables are not built yet: run "plybench checkers tables build --pieces ${pieces}"`,
  );
}

async function workFor(
  { core }: Tables,
  { pieces, threads = 1, shard }: Omit<BuildRequest, 'mustSave'>,
  control: TaskControl<BuildProgress>,
): Promise<Work> {
  core.heap.budget = Infinity;
  const helpers = pieces > EXACT_PIECES ? await core.helpers.prepare(threads - 1) : 0;
  return { core, helpers, pace: control, onProgress: progressReporter(pieces, shard, control) };
}

/** False if it was stopped. */
async function buildBlocks(
  tables: Tables,
  { pieces, shard }: BuildRequest,
  work: Work,
): Promise<boolean> {
  const reader = tables.blockReader();
  reader.begin(pieces);
  try {
    for (const ending of endingsOfShard(pieces, shard)) {
      if (!(await buildEnding(reader, work, ending))) return false;
    }
  } finally {
    reader.memory.clear();
  }
  if (!(await isWholeSet(reader, pieces))) return true;
  if (!(await new SliceCounter(tables).saveSummary(work.pace))) return false;
  await tables.markBlocks(pieces);
  return true;
}

export function tableTasks(tables: Tables): TableTasks {
  const counter = new SliceCounter(tables);

  return {
    async probe({ position, tables: allowed = MAX_TABLE_PIECES }, control) {
      const pieces = pieceCount(materialOf(position));
      if (pieces > allowed) {
        throw new InputError(
          `the position has ${pieces} pieces, and the tables are limited to ${allowed}`,
        );
      }
      await requireBuilt(tables, pieces);
      if (pieces > EXACT_PIECES) tables.blockReader().begin(pieces);
      return probe(tables, position, control);
    },

    async buildTables(request, control) {
      const { pieces, mustSave } = request;
      const hasBlocks = pieces > EXACT_PIECES;
      const checkSaving = (): void => {
        if ((mustSave || hasBlocks) && tables.saveError) throw new ResourceError(tables.saveError);
      };
      const work = await workFor(tables, request, control);
      control.startClock();
      let complete = await tables.build(pieces, control, (slice) => {
        checkSaving();
        work.onProgress(slice, 0);
      });
      checkSaving();
      if (hasBlocks) complete &&= await buildBlocks(tables, request, work);
      checkSaving();
      return {
        complete,
        builtPieces: await tables.builtPieces(),
        saved: !tables.saveError,
        ms: control.elapsedMs(),
        notes: tables.takeNotes(),
      };
    },

    async tableStats(request, control) {
      const builtPieces = await tables.builtPieces();
      const { pieces = builtPieces } = request;
      await requireBuilt(tables, pieces);
      const slices = await counter.count(pieces, control);
      const complete = slices.length === materialsUpTo(pieces).length;
      return { builtPieces, slices, complete, notes: tables.takeNotes() };
    },

    async verifyTables(request, control) {
      const { pieces = await tables.builtPieces(), shard } = request;
      // A shard can be checked before the others are there.
      await requireBuilt(tables, shard ? Math.min(pieces, EXACT_PIECES) : pieces);
      const work = await workFor(tables, { ...request, pieces }, control);
      control.startClock();
      const verification = await new Verifier(tables, work).verify(pieces, shard);
      return { ...verification, ms: control.elapsedMs(), notes: tables.takeNotes() };
    },
  };
}
