// The library. What is exported here is promised; nothing else is public. See docs/library.md.
export { checkers, gomoku, hex, playMoves, rings, tictactoe } from './library/games.js';
export {
  checkersFormats,
  decodeText,
  gomokuFormats,
  hexFormats,
  mainLine,
  readRecords,
} from './library/records.js';
export { createEngine } from './library/engines.js';
export { InputError, ResourceError } from './base/errors.js';
export { ReplacedError } from './worker/client.js';

export type { CheckersPosition } from './games/checkers/rules/position.js';
export type { CheckersSolution } from './games/checkers/solver/tasks.js';
export type { Probe } from './games/checkers/tables/probe.js';
export type { Analysis, Chances, Line, Proof, SearchOptions } from './game/analysis.js';
export type { Game, Move, Outcome, Setup, Side } from './game/game.js';
export type { GameRecord, MoveNode, ReadResult } from './records/record.js';
export type { GomokuPosition } from './games/gomoku/rules/position.js';
export type { HexPosition } from './games/hex/rules/position.js';
export type { Connectedness, Knowledge, Solution, SolveProgress } from './games/hex/tasks.js';
export type { RingsPosition } from './games/rings/rules/position.js';
export type { Rules as RingsRules } from './games/rings/rules/rules.js';
export type { Table as RingsTable } from './games/rings/tables/table.js';
export type { EngineClient } from './worker/client.js';
