// The page's work on the tables. It outlives the inspector, so a build goes on behind another tab.
import { checkers } from '../../../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../../src/games/checkers/rules/position.js';
import { materialOf, pieceCount } from '../../../../src/games/checkers/tables/material.js';
import type { Probe } from '../../../../src/games/checkers/tables/probe.js';
import type {
  BuildProgress,
  TableStats,
  TableTasks,
} from '../../../../src/games/checkers/tables/tasks.js';
import { InputError, messageOf } from '../../../../src/base/errors.js';
import { MAX_TABLE_PIECES } from '../../../../src/base/limits.js';
import { EngineClient, ReplacedError } from '../../../../src/worker/client.js';

/** A block with one man has only four stages to share out. */
const MOST_THREADS = 4;

export type BuildState = 'idle' | 'running' | 'stopped';

/** It dispatches `change` whenever one of its fields does, and `built` after a finished build. */
class TableSession extends EventTarget {
  stats: TableStats | null = null;
  buildState: BuildState = 'idle';
  /** The pieces of the build that runs or is stopped. */
  buildPieces = 0;
  progress: BuildProgress | null = null;
  failure: string | null = null;

  // Two workers, so that positions can be looked up during a build.
  private reader = new EngineClient<TableTasks>(checkers.id);
  private builder = new EngineClient<TableTasks>(checkers.id);
  private stopper = new AbortController();
  /** The reader holds tables that could not be saved. */
  private holdsOnlyCopy = false;

  /** `null` if the tables do not hold the position, or a newer request has come. */
  async probe(position: CheckersPosition): Promise<Probe | null> {
    if (pieceCount(materialOf(position)) > MAX_TABLE_PIECES) return null;
    try {
      return await this.reader.run('probe', { position });
    } catch (error) {
      if (!(error instanceof InputError)) this.fail(error);
      return null;
    }
  }

  async countSlices(): Promise<void> {
    try {
      this.change({ stats: await this.reader.run('tableStats', {}), failure: null });
    } catch (error) {
      this.fail(error);
    }
  }

  async build(pieces: number): Promise<void> {
    this.stopper = new AbortController();
    const progress = pieces === this.buildPieces ? this.progress : null;
    this.change({ buildState: 'running', buildPieces: pieces, progress, failure: null });
    try {
      const { complete, saved } = await this.builder.run(
        'buildTables',
        { pieces, threads: Math.min(navigator.hardwareConcurrency, MOST_THREADS) },
        { signal: this.stopper.signal, onProgress: (progress) => this.change({ progress }) },
      );
      if (!complete) return this.change({ buildState: 'stopped' });
      const stats = await this.builder.run('tableStats', {});
      // Tables that could not be saved are in the builder's memory alone.
      if (!saved) [this.reader, this.builder] = [this.builder, this.reader];
      this.builder.close();
      this.holdsOnlyCopy ||= !saved;
      this.change({ stats, buildState: 'idle', progress: null });
      this.dispatchEvent(new Event('built'));
    } catch (error) {
      this.buildState = 'stopped';
      this.fail(error);
    }
  }

  stopBuild(): void {
    this.stopper.abort();
  }

  /** Frees the memory of what the cache can give back. */
  rest(): void {
    if (!this.holdsOnlyCopy) this.reader.close();
  }

  private fail(error: unknown): void {
    if (!(error instanceof ReplacedError)) this.change({ failure: messageOf(error) });
  }

  private change(fields: Partial<TableSession>): void {
    Object.assign(this, fields);
    this.dispatchEvent(new Event('change'));
  }
}

export const tableSession = new TableSession();
