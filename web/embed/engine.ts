// One engine a game serves all the boards of a page, in turn. It loads with the first question.
import type { Analysis } from '../../src/game/analysis.js';
import type { Engine } from '../../src/game/engine.js';
import type { EngineClient, RunOptions } from '../../src/worker/client.js';

/** A proof ends a search sooner. */
const LIMITS = { timeMs: 1500, memoryMb: 32 };

const clients = new Map<string, EngineClient<Engine<unknown>>>();
let queue: Promise<unknown> = Promise.resolve();

/** It rejects if its signal has aborted before its turn comes. */
export function analyse(
  game: string,
  position: unknown,
  options: RunOptions<Analysis> = {},
): Promise<Analysis> {
  const answer = queue.then(async () => {
    const { EngineClient } = await import('../../src/worker/client.js');
    options.signal?.throwIfAborted();
    const client = clients.get(game) ?? new EngineClient(game);
    clients.set(game, client);
    return client.run('analyse', { position, ...LIMITS }, options);
  });
  queue = answer.catch(() => {});
  return answer;
}
