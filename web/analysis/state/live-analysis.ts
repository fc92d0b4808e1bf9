import { computed, signal } from '@lit-labs/signals';
import { SignalWeakMap } from 'signal-utils/weak-map';
import { SignalWeakSet } from 'signal-utils/weak-set';
import type { Analysis } from '../../../src/game/analysis.js';
import type { Move } from '../../../src/game/game.js';
import { MAX_LINES } from '../../../src/base/limits.js';
import { Preferences } from '../../ui/preferences.js';
import type { GameView } from '../view.js';
import type { Desk } from './desk.js';
import type { EngineRunner } from './engine-runner.js';
import { follow } from './follow.js';

/** Numbers that change faster than this cannot be read. */
const REDRAW_MS = 200;

const CHOICES = {
  enabled: [true, false],
  lines: [3, 1, 2, 4, 5, MAX_LINES],
  seconds: [10, 1, 3, 30, 120],
} as const;

/** A search that starts again must catch up before it replaces what is on the screen. */
function supersedes(fresh: Analysis, shown: Analysis | undefined): boolean {
  if (!shown || fresh.proven) return true;
  return !shown.proven && (fresh.depth >= shown.depth || fresh.nodes >= shown.nodes);
}

/** What one engine has found under one set of settings, by what was searched. */
class Findings {
  readonly results = new SignalWeakMap<object, Analysis>();
  readonly finished = new SignalWeakSet<object>();

  constructor(readonly conditions: readonly unknown[]) {}
}

export interface AnalysisHooks {
  /** Whether the engine's view may be shown at all. */
  allowed(): boolean;
  /** Improves the search's analysis of the current position with what else is known. */
  refine(analysis: Analysis | null): Analysis | null;
}

/** Analyses the current position whenever the engine has nothing else to do. */
export class LiveAnalysis<Position> {
  readonly settings: Preferences<typeof CHOICES>;
  private readonly findings = computed(
    () => new Findings([this.engine.generation, this.settings.values]),
  );
  private readonly pointed = signal<{
    position: Position;
    moves: readonly Move[];
    analysed: boolean;
  } | null>(null);
  private readonly limit = signal<{ position: Position; only: readonly Move[] } | null>(null);
  private searched: { subject: object; findings: Findings } | null = null;

  constructor(
    private readonly view: GameView<Position>,
    private readonly desk: Desk<Position>,
    private readonly engine: EngineRunner<Position>,
    private readonly hooks: AnalysisHooks,
    lifetime: AbortSignal,
  ) {
    this.settings = new Preferences(`${view.game.id}.analysis`, CHOICES);
    this.warmUp();
    follow(
      lifetime,
      () => [this.shown, this.subject, this.findings.get(), engine.activity, engine.failure],
      () => this.steer(),
    );
  }

  get shown(): boolean {
    return this.settings.values.enabled && this.hooks.allowed();
  }

  get current(): Analysis | null {
    if (!this.shown) return null;
    const found = this.findings.get().results.get(this.subject) ?? null;
    return this.only.length > 0 ? found : this.hooks.refine(found);
  }

  /** The moves that the search is limited to, if any. */
  get only(): readonly Move[] {
    const limit = this.limit.get();
    return limit?.position === this.position ? limit.only : [];
  }

  get running(): boolean {
    return this.engine.activity === 'analysing';
  }

  /** The start of one of the lines, whose end the board is showing. */
  get preview(): readonly Move[] {
    const pointed = this.pointed.get();
    if (pointed?.position !== this.position) return [];
    // A line of the engine goes with its analysis. The explorer's moves need none.
    return this.current || !pointed.analysed ? pointed.moves : [];
  }

  private get position(): Position {
    return this.desk.work.position;
  }

  /** What results are kept under: the position, or the position with its chosen moves. */
  private get subject(): object {
    return this.only.length > 0 ? this.limit.get()! : (this.position as object);
  }

  /** For this position alone. With no moves, all are searched again. */
  limitTo(only: readonly Move[]): void {
    this.limit.set({ position: this.position, only });
  }

  showPreview(moves: readonly Move[] = []): void {
    this.pointed.set({ position: this.position, moves, analysed: this.current !== null });
  }

  /** Searches on with no limit. */
  goDeeper(): void {
    this.search(undefined);
  }

  stop(): void {
    this.findings.get().finished.add(this.subject);
    this.engine.stop('analysing');
  }

  /** An empty search makes the worker load its core while the page is still finding its game. */
  private warmUp(): void {
    const { engine, position } = this;
    if (!this.settings.values.enabled) return;
    engine.start('analysing', async (client) => {
      await client.run('analyse', { position, timeMs: 0, tables: 0, ...engine.options });
    });
  }

  private steer(): void {
    const { engine, position, subject, searched } = this;
    const findings = this.findings.get();
    const wanted = this.shown && !this.desk.work.outcome;
    if (this.pointed.get()?.position !== position) this.pointed.set(null);
    if (!wanted || subject !== searched?.subject || findings !== searched.findings) {
      engine.stop('analysing');
    }
    if (wanted && engine.available && !this.running && !findings.finished.has(subject)) {
      this.search(this.settings.values.seconds * 1000);
    }
  }

  private search(timeMs: number | undefined): void {
    const { engine, position, subject } = this;
    const only = this.only.length > 0 ? [...this.only] : undefined;
    const findings = this.findings.get();
    const { results, finished } = findings;
    const lines = this.view.valuesEveryMove ? MAX_LINES : this.settings.values.lines;
    this.searched = { subject, findings };
    engine.start('analysing', async (client, signal) => {
      let latest = results.get(subject);
      let timer: ReturnType<typeof setTimeout> | null = null;
      const show = (): void => {
        timer = null;
        if (latest && supersedes(latest, results.get(subject))) results.set(subject, latest);
      };
      const onProgress = (analysis: Analysis): void => {
        if (signal.aborted || analysis.lines.length === 0 || !supersedes(analysis, latest)) return;
        latest = analysis;
        if (results.has(subject)) timer ??= setTimeout(show, REDRAW_MS);
        else show();
      };
      const request = { ...engine.options, position, only, lines, timeMs, reuse: true };
      onProgress(await client.run('analyse', request, { signal, onProgress }));
      show();
      if (!signal.aborted) finished.add(subject);
    });
  }
}
