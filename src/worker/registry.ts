import type { GenericSchema } from 'valibot';
import type { EngineFactory, EngineKind } from '../game/engine.js';
import type { Game } from '../game/game.js';

/** What a game's `engines.ts` exports. */
export interface EngineModule {
  readonly game: Game;
  /** The first is the default. */
  readonly engines: Partial<Record<EngineKind, EngineFactory<object>>>;
  /** For each engine, the schema of each of its tasks. */
  readonly requests: Partial<Record<EngineKind, Readonly<Record<string, GenericSchema>>>>;
}

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- TasksOf needs them inferred */
/** One line a game. A worker loads only the game that it is asked about. */
export const ENGINES = {
  rings: () => import('../games/rings/engines.js'),
  hex: () => import('../games/hex/engines.js'),
  checkers: () => import('../games/checkers/engines.js'),
  gomoku: () => import('../games/gomoku/engines.js'),
  tictactoe: () => import('../games/tictactoe/engines.js'),
};
/* eslint-enable */

export type GameId = keyof typeof ENGINES;

type Factories<Id extends GameId> = Awaited<ReturnType<(typeof ENGINES)[Id]>>['engines'];
type BestFactory<All> = All extends { wasm: infer Wasm } ? Wasm : All[keyof All];

/** The tasks of a game's fullest engine. The other refuses those that it lacks. */
export type TasksOf<Id extends GameId> =
  BestFactory<Factories<Id>> extends EngineFactory<infer Tasks> ? Tasks : never;
