// Engines as the library exports them. The worker checks each request; what never reaches the
// worker is checked here.
import * as v from 'valibot';
import { harmless, mustBe, parse, remarksOn } from '../base/schema.js';
import { EngineClient, type ClientOptions } from '../worker/client.js';
import { withNotes } from '../worker/notes.js';
import type { GameId, TasksOf } from '../worker/registry.js';

const clientOptions = v.object({
  engine: v.nullish(v.picklist(['wasm', 'ts'], mustBe('"wasm" or "ts"'))),
  sharedMemory: harmless(v.boolean()),
});

const listens = v.object({ addEventListener: v.function(), removeEventListener: v.function() });
const runOptions = v.object({
  signal: v.nullish(v.custom((signal) => v.is(listens, signal), mustBe('an AbortSignal'))),
  onProgress: v.nullish(v.function()),
});

/** An engine in a worker of its own, which starts with the first request. */
export function createEngine<Id extends GameId>(
  game: Id,
  options: ClientOptions = {},
): EngineClient<TasksOf<Id>> {
  const remarks = remarksOn(options, parse('options', clientOptions, options));
  const { engine, sharedMemory } = options;
  const client = new EngineClient<TasksOf<Id>>(parse('game', v.string(), game), {
    engine,
    sharedMemory,
  });
  const run = client.run.bind(client);
  const analyse = client.analyse.bind(client);

  client.run = async (task, request, given = {}) => {
    parse('task', v.string(), task);
    const notes = [...remarks, ...remarksOn(given, parse('options', runOptions, given))];
    return withNotes(await run(task, request, given), notes);
  };
  client.analyse = async (position, given = {}) => {
    parse('options', runOptions, given);
    return analyse(position, given);
  };
  return client;
}
