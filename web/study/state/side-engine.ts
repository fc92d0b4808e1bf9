import type { Limits } from '../../../src/game/analysis.js';
import type { Engine } from '../../../src/game/engine.js';
import type { Analyse } from '../../../src/study/review.js';
import { EngineClient } from '../../../src/worker/client.js';

const MEMORY_MB = 32;

/** An engine beside the board's, on one thread, so that analysis goes on while it works. */
export class SideEngine<Position> {
  readonly client: EngineClient<Engine<Position>>;

  /** When `lifetime` ends, the worker does, and its request is rejected. */
  constructor(
    game: string,
    private readonly lifetime: AbortSignal,
  ) {
    this.client = new EngineClient(game);
    lifetime.addEventListener('abort', () => this.client.close());
  }

  analyser(limits: Limits): Analyse<Position> {
    return async (position) => {
      // A further request would start the worker again.
      this.lifetime.throwIfAborted();
      return this.client.run('analyse', { position, ...limits, memoryMb: MEMORY_MB });
    };
  }
}
