import type { ReactiveController, ReactiveControllerHost } from 'lit';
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
  const cores = canShareMemory() ? Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS) : 1;
  const usual = Math.min(Math.ceil(cores / 2), MOST_DEFAULT_THREADS);
  return [...new Set([usual, ...Array.from({ length: cores }, (_, index) => index + 1)])];
}

type EngineChoices = {
  engine: readonly EngineKind[];
  threads: readonly number[];
  memoryMb: readonly number[];
};

/** The page's engine. It does one thing at a time, and a failure stays in view until a restart. */
export class EngineRunner<Position> implements ReactiveController {
  readonly settings: Preferences<EngineChoices>;
  activity: Activity | null = null;
  failure: string | null = null;
  /** Rises with each restart, after which earlier results are stale. */
  generation = 0;
  private client: Client<Position> | null = null;
  private stopper: AbortController | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly view: GameView<Position>,
  ) {
    host.addController(this);
    const choices = {
      engine: view.engines.filter(canRun),
      threads: threadChoices(),
      memoryMb: [128, 16, 32, 64, 256, 512, 1024],
    };
    this.settings = new Preferences(`${view.game.id}.engine`, choices, () => this.restart());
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
    this.stop();
    const stopper = new AbortController();
    this.stopper = stopper;
    this.activity = activity;
    this.failure = null;
    this.client ??= new EngineClient(this.view.game.id, { engine: this.settings.values.engine });
    this.host.requestUpdate();
    void work(this.client, stopper.signal)
      .catch((error) => {
        if (!stopper.signal.aborted) this.reportFailure(error);
      })
      .finally(() => {
        if (this.stopper === stopper) this.activity = null;
        this.host.requestUpdate();
      });
  }

  /** Stops the given activity if it is the one running, or without one whatever is. */
  stop(activity = this.activity): void {
    if (activity === null || activity !== this.activity) return;
    this.stopper?.abort();
    this.stopper = null;
    this.activity = null;
    this.host.requestUpdate();
  }

  reportFailure(error: unknown): void {
    if (error instanceof ReplacedError) return;
    this.failure = messageOf(error);
    this.host.requestUpdate();
  }

  restart(): void {
    this.hostDisconnected();
    this.failure = null;
    this.generation++;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
    this.client?.close();
    this.client = null;
  }
}
