// The library. What is exported here is promised; nothing else is public. See docs/library.md.
export { checkers } from './games/checkers/rules/game.js';
export { hex } from './games/hex/rules/game.js';
export { rings } from './games/rings/rules/game.js';
export { tictactoe } from './games/tictactoe/rules/game.js';

export { checkersFormats } from './games/checkers/records/formats.js';
export { hexFormats } from './games/hex/records/formats.js';

export { decodeText } from './base/decode.js';
export { InputError, ResourceError } from './base/errors.js';
export { playMoves } from './game/game.js';
export { readText as readRecords } from './records/reader.js';
export { mainLine } from './records/tree.js';
export { createEngine, ReplacedError } from './worker/client.js';

export type { CheckersPosition } from './games/checkers/rules/position.js';
export type { Probe } from './games/checkers/tables/probe.js';
export type { Analysis, Line, Proof, SearchOptions } from './game/analysis.js';
export type { Game, Move, Outcome, Setup, Side } from './game/game.js';
export type { GameRecord, MoveNode, ReadResult } from './records/record.js';
export type { HexPosition } from './games/hex/rules/position.js';
export type { Knowledge, Solution } from './games/hex/tasks.js';
export type { RingsPosition } from './games/rings/rules/position.js';
export type { Rules as RingsRules } from './games/rings/rules/rules.js';
export type { Table as RingsTable } from './games/rings/tables/table.js';
export type { EngineClient } from './worker/client.js';
