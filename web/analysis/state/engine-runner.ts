import { signal } from '@lit-labs/signals';
import type { SearchOptions } from '../../../src/game/analysis.js';
import type { Engine, EngineKind } from '../../../src/game/engine.js';
import { messageOf } from '../../../src/base/errors.js';
import { MAX_THREADS } from '../../../src/base/limits.js';
import { canShareMemory, EngineClient, ReplacedError } from '../../../src/worker/client.js';
import { canRun } from '../../../src/worker/wasm-support.js';
import { Preferences } from '../../ui/preferences.js';
import type { GameView } from '../view.js';

export type Client<Position> = EngineClient<Engine<Position>>;

/** What the engine is doing, in words that follow "The engine is". */
export type Activity = 'analysing' | 'reviewing' | 'playing' | 'finding a hint' | 'solving';

const MOST_DEFAULT_THREADS = 4;

/** By default half the cores, so that the rest of the machine stays quick. */
function threadChoices(): number[] {
  const reported = globalThis.navigator?.hardwareConcurrency || 1;
  const cores = canShareMemory() ? Math.min(reported, MAX_THREADS) : 1;
  const usual = Math.min(Math.ceil(cores / 2), MOST_DEFAULT_THREADS);
  return [...new Set([usual, ...Array.from({ length: cores }, (_, index) => index + 1)])];
}

type EngineChoices = {
  engine: readonly EngineKind[];
  threads: readonly number[];
  memoryMb: readonly number[];
};

/** The page's engine. It does one thing at a time, and a failure stays in view until a restart. */
export class EngineRunner<Position> {
  readonly settings: Preferences<EngineChoices>;
  private readonly running = signal<{ activity: Activity; stopper: AbortController } | null>(null);
  private readonly fault = signal<string | null>(null);
  private readonly renewals = signal(0);
  private client: Client<Position> | null = null;
  private clientGeneration = 0;

  constructor(
    private readonly view: GameView<Position>,
    private readonly lifetime: AbortSignal,
  ) {
    const choices = {
      engine: view.engines.filter(canRun),
      threads: threadChoices(),
      memoryMb: [128, 16, 32, 64, 256, 512, 1024],
    };
    this.settings = new Preferences(`${view.game.id}.engine`, choices, () => this.restart());
    lifetime.addEventListener('abort', () => this.close());
  }

  get activity(): Activity | null {
    return this.running.get()?.activity ?? null;
  }

  get failure(): string | null {
    return this.fault.get();
  }

  /** Rises whenever the engine is renewed, after which its earlier analysis is stale. */
  get generation(): number {
    return this.renewals.get();
  }

  /** Live analysis gives way to anything else. */
  get available(): boolean {
    return !this.failure && (this.activity === null || this.activity === 'analysing');
  }

  get options(): SearchOptions {
    const { engine, threads, memoryMb } = this.settings.values;
    return { threads: engine === 'wasm' ? threads : 1, memoryMb };
  }

  /** Stops what is running and starts `work`, which must drop its results once it is aborted. */
  start(
    activity: Activity,
    work: (client: Client<Position>, signal: AbortSignal) => Promise<void>,
  ): void {
    if (this.lifetime.aborted) return;
    if (this.clientGeneration === this.generation) this.stop();
    else this.close();
    const run = { activity, stopper: new AbortController() };
    this.running.set(run);
    this.fault.set(null);
    this.client ??= new EngineClient(this.view.game.id, { engine: this.settings.values.engine });
    this.clientGeneration = this.generation;
    void work(this.client, run.stopper.signal)
      .catch((error) => {
        if (!run.stopper.signal.aborted) this.reportFailure(error);
      })
      .finally(() => {
        if (this.running.get() === run) this.running.set(null);
      });
  }

  /** Stops the given activity if it is the one running, or without one whatever is. */
  stop(activity = this.activity): void {
    if (activity !== this.activity) return;
    this.running.get()?.stopper.abort();
    this.running.set(null);
  }

  reportFailure(error: unknown): void {
    if (!(error instanceof ReplacedError)) this.fault.set(messageOf(error));
  }

  /** The next task gets a new worker, which finds what has been built since this one began. */
  renew(): void {
    this.renewals.set(this.generation + 1);
  }

  restart(): void {
    this.close();
    this.fault.set(null);
    this.renew();
  }

  private close(): void {
    this.stop();
    this.client?.close();
    this.client = null;
  }
}
