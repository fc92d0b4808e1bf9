// The library. What is exported here is promised; nothing else is public. See docs/library.md.
export { checkers } from './checkers/game.js';
export { hex } from './hex/game.js';
export { rings } from './rings/game.js';
export { tictactoe } from './tictactoe/game.js';

export { checkersFormats } from './checkers/formats.js';
export { hexFormats } from './hex/formats.js';

export { decodeText } from './game/decode.js';
export { InputError, ResourceError } from './game/errors.js';
export { playMoves } from './game/game.js';
export { readText as readRecords } from './game/reader.js';
export { mainLine } from './game/tree.js';
export { createEngine, ReplacedError } from './worker/client.js';

export type { CheckersPosition } from './checkers/position.js';
export type { Probe } from './checkers/tables/probe.js';
export type { Analysis, Line, Proof, SearchOptions } from './game/analysis.js';
export type { Game, Move, Outcome, Setup, Side } from './game/game.js';
export type { GameRecord, MoveNode, ReadResult } from './game/record.js';
export type { HexPosition } from './hex/position.js';
export type { Knowledge, Solution } from './hex/tasks.js';
export type { RingsPosition } from './rings/position.js';
export type { Rules as RingsRules } from './rings/rules.js';
export type { Table as RingsTable } from './rings/table.js';
export type { EngineClient } from './worker/client.js';
