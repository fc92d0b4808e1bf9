import type { ReactiveController } from 'lit';
import type { Analysis } from '../../../src/game/analysis.js';
import type { Move } from '../../../src/game/game.js';
import { MAX_LINES } from '../../../src/base/limits.js';
import { Preferences } from '../../ui/preferences.js';
import type { Workbench } from './workbench.js';

/** Numbers that change faster than this cannot be read. */
const REDRAW_MS = 200;

const CHOICES = {
  enabled: [true, false],
  lines: [3, 1, 2, 4, 5],
  seconds: [10, 1, 3, 30, 120],
} as const;

/** A search that starts again must catch up before it replaces what is on the screen. */
function supersedes(fresh: Analysis, shown: Analysis | undefined): boolean {
  if (!shown || fresh.proven) return true;
  return !shown.proven && (fresh.depth >= shown.depth || fresh.nodes >= shown.nodes);
}

/** Analyses the current position whenever the engine has nothing else to do. */
export class LiveAnalysis<Position> implements ReactiveController {
  readonly settings: Preferences<typeof CHOICES>;
  /** The start of one of the lines, whose end the board is showing. */
  preview: readonly Move[] = [];
  private previewed: Position | null = null;
  /** By position, so that stepping back shows an answer at once. */
  private results = new WeakMap<object, Analysis>();
  private finished = new WeakSet<object>();
  private generation = 0;
  private searched: Position | null = null;
  private redrawTimer = 0;

  constructor(private readonly workbench: Workbench<Position>) {
    workbench.host.addController(this);
    this.settings = new Preferences(`${workbench.game.id}.analysis`, CHOICES, () => this.refresh());
  }

  /** It would spoil a game against the engine. */
  get shown(): boolean {
    const { opponent, draft, ready } = this.workbench;
    return this.settings.values.enabled && ready && !opponent.active && draft === null;
  }

  get current(): Analysis | null {
    if (!this.shown) return null;
    const { position, parts } = this.workbench;
    const searched = this.results.get(position as object) ?? null;
    return parts.refine?.(searched) ?? searched;
  }

  get running(): boolean {
    return this.workbench.engine.activity === 'analysing';
  }

  showPreview(moves: readonly Move[] = []): void {
    this.preview = moves;
    this.previewed = this.workbench.position;
    this.workbench.changed();
  }

  /** Searches on with no limit. */
  goDeeper(): void {
    this.search(undefined);
  }

  /** Searches again, for when the engine's settings or knowledge have changed. */
  refresh(): void {
    this.results = new WeakMap();
    this.finished = new WeakSet();
    this.workbench.engine.stop('analysing');
    this.workbench.changed();
  }

  stop(): void {
    this.finished.add(this.workbench.position as object);
    this.workbench.engine.stop('analysing');
  }

  /** An empty search makes the worker load its core while the page is still finding its game. */
  hostConnected(): void {
    const { engine, position } = this.workbench;
    if (!this.settings.values.enabled) return;
    engine.start('analysing', async (client) => {
      await client.run('analyse', { position, timeMs: 0, tables: 0, ...engine.options });
    });
  }

  hostUpdate(): void {
    const { engine, position, outcome, host } = this.workbench;
    if (engine.generation !== this.generation) {
      this.generation = engine.generation;
      this.refresh();
    }
    if (position !== this.previewed || !this.current) this.preview = [];
    const wanted = this.shown && !outcome && host.isConnected;
    if (!wanted || position !== this.searched) engine.stop('analysing');
    if (wanted && engine.available && !this.running && !this.finished.has(position as object)) {
      this.search(this.settings.values.seconds * 1000);
    }
  }

  private search(timeMs: number | undefined): void {
    const { engine, position, view } = this.workbench;
    const lines = view.valuesEveryMove ? MAX_LINES : this.settings.values.lines;
    this.searched = position;
    engine.start('analysing', async (client, signal) => {
      const onProgress = (analysis: Analysis): void => {
        if (!signal.aborted) this.keep(position as object, analysis);
      };
      const request = { ...engine.options, position, lines, timeMs, reuse: true };
      onProgress(await client.run('analyse', request, { signal, onProgress }));
      if (!signal.aborted) this.finished.add(position as object);
    });
  }

  private keep(position: object, analysis: Analysis): void {
    const shown = this.results.get(position);
    if (analysis.lines.length === 0 || !supersedes(analysis, shown)) return;
    this.results.set(position, analysis);
    if (!shown) return this.workbench.changed();
    this.redrawTimer ||= window.setTimeout(() => {
      this.redrawTimer = 0;
      this.workbench.changed();
    }, REDRAW_MS);
  }
}
