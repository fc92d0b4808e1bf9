// From a client's call to the engine that it names and a request that the engine can trust.
import { InputError, quote } from '../base/errors.js';
import { parse, remarksOn } from '../base/schema.js';
import type { EngineFactory, EngineKind } from '../game/engine.js';
import type { Call } from './protocol.js';
import { ENGINES, type EngineModule } from './registry.js';
import { canRun, requireWasm } from './wasm-support.js';

const STAND_IN_NOTE = 'The WASM engine cannot run here, so the TypeScript engine was used.';

interface Reading {
  readonly create: EngineFactory<object>;
  readonly request: unknown;
  /** On the options that the task does not take as they were given. */
  readonly notes: readonly string[];
}

/** Not `table[name]`, which also finds `constructor`. */
function entryOf<Entry>(
  table: Partial<Record<string, Entry>> = {},
  name: string,
): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function choiceOf(table: object = {}): string {
  return `choose ${Object.keys(table).join(', ')}`;
}

export async function readCall(
  call: Pick<Call, 'game' | 'kind' | 'task' | 'request'>,
): Promise<Reading> {
  const load = entryOf<() => Promise<EngineModule>>(ENGINES, call.game);
  if (!load) throw new InputError(`there is no game ${quote(call.game)}: ${choiceOf(ENGINES)}`);
  const { game, engines, requests } = await load();

  const [usual] = Object.keys(engines) as EngineKind[];
  const standsIn = !call.kind && !canRun(usual) && entryOf(requests.ts, call.task);
  const kind = call.kind ?? (standsIn ? 'ts' : usual);
  const create = entryOf(engines, kind);
  if (!create) throw new InputError(`${game.title} has no ${quote(kind)} engine`);

  const tasks = entryOf(requests, kind);
  const schema = entryOf(tasks, call.task);
  if (!schema) {
    const advice = entryOf(requests.wasm, call.task) ? 'it needs the wasm engine' : choiceOf(tasks);
    throw new InputError(`the ${kind} engine has no task ${quote(call.task)}: ${advice}`);
  }
  if (kind === 'wasm') requireWasm(`the task ${quote(call.task)}`);
  const request = parse('request', schema, call.request ?? {}, '');
  const notes = remarksOn(call.request, request);
  return { create, request, notes: standsIn ? [STAND_IN_NOTE, ...notes] : notes };
}
