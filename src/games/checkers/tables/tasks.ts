// What the WASM engine can be asked about its endgame tables.
import * as v from 'valibot';
import type { Task } from '../../../game/engine.js';
import { InputError, ResourceError } from '../../../base/errors.js';
import { MAX_TABLE_PIECES } from '../../../base/limits.js';
import { flag, wholeNumber } from '../../../base/schema.js';
import { GAME_OPTIONS, positionOf, type Fields, type Requests } from '../../../game/requests.js';
import { checkers } from '../rules/game.js';
import {
  FEWEST_PIECES,
  materialOf,
  materialsUpTo,
  pieceCount,
  totalSize,
  type Material,
} from './material.js';
import { probe, type Probe } from './probe.js';
import { statsOf, type SliceStats } from './stats.js';
import type { Tables } from './tables.js';

const tablePieces = wholeNumber(FEWEST_PIECES, MAX_TABLE_PIECES);

const PROBE = { position: positionOf(checkers), tables: GAME_OPTIONS.tables };
export type ProbeRequest = Fields<typeof PROBE>;

const BUILD = {
  pieces: tablePieces,
  /** Fail if the tables cannot be saved, instead of keeping them in memory. */
  mustSave: flag,
};
export type BuildRequest = Fields<typeof BUILD>;

export interface BuildProgress {
  /** The share of the entries that are ready, from 0 to 1. */
  readonly done: number;
  /** The slice that is being loaded or built. */
  readonly slice: Material;
}

export interface Build {
  /** False if it was stopped. The same request carries on from there. */
  readonly complete: boolean;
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

export interface TableTasks {
  /** `null` if it was stopped before the tables were ready. */
  probe: Task<ProbeRequest, Probe | null, never>;
  buildTables: Task<BuildRequest, Build, BuildProgress>;
  tableStats: Task<StatsRequest, TableStats, never>;
}

export const TABLE_REQUESTS: Requests<TableTasks> = {
  probe: v.object(PROBE),
  buildTables: v.object(BUILD),
  tableStats: v.object(STATS),
};

async function requireBuilt(tables: Tables, pieces: number): Promise<void> {
  if (pieces <= (await tables.builtPieces())) return;
  throw new InputError(
    `the ${pieces}-piece tables are not built yet: run "plybench checkers tables build --pieces ${pieces}"`,
  );
}

export function tableTasks(tables: Tables): TableTasks {
  /** In the order of `materialsUpTo`, so that a stopped count carries on. */
  const counted: SliceStats[] = [];

  return {
    async probe({ position, tables: allowed = MAX_TABLE_PIECES }, control) {
      const pieces = pieceCount(materialOf(position));
      if (pieces > allowed) {
        throw new InputError(
          `the position has ${pieces} pieces, and the tables are limited to ${allowed}`,
        );
      }
      await requireBuilt(tables, pieces);
      return probe(tables, position, control);
    },

    async buildTables({ pieces, mustSave }, control) {
      const materials = materialsUpTo(pieces);
      const checkSaving = (): void => {
        if (mustSave && tables.saveError) throw new ResourceError(tables.saveError);
      };
      control.startClock();
      const complete = await tables.build(pieces, control, (slice) => {
        checkSaving();
        const ready = materials.filter((material) => tables.memory.has(material));
        control.report({ done: totalSize(ready) / totalSize(materials), slice });
      });
      checkSaving();
      return {
        complete,
        saved: !tables.saveError,
        ms: control.elapsedMs(),
        notes: tables.takeNotes(),
      };
    },

    async tableStats(request, control) {
      const builtPieces = await tables.builtPieces();
      const { pieces = builtPieces } = request;
      await requireBuilt(tables, pieces);
      const materials = materialsUpTo(pieces);
      for (const material of materials.slice(counted.length)) {
        const stats =
          (await tables.obtain(material, control)) &&
          (await statsOf(tables.memory, material, control));
        if (!stats) break;
        counted.push(stats);
      }
      const slices = counted.slice(0, materials.length);
      const complete = slices.length === materials.length;
      return { builtPieces, slices, complete, notes: tables.takeNotes() };
    },
  };
}
