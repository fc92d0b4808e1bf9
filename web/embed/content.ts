// From an element's attributes and text to the record that it shows.
import { InputError, quote } from '../../src/base/errors.js';
import { MAX_RECORD_NODES } from '../../src/base/limits.js';
import { listOr } from '../../src/base/text.js';
import { parseWhole } from '../../src/base/values.js';
import type { Setup } from '../../src/game/game.js';
import {
  extended,
  lineFrom,
  lineTo,
  recordAlong,
  type PlayedLine,
} from '../../src/records/played-line.js';
import type { GameRecord, ReadResult, RecordReader } from '../../src/records/record.js';
import { mainLine, nodesAlong } from '../../src/records/tree.js';
import type { GameName, PlybenchElement } from './api.js';
import type { Diagram, EmbeddedGame } from './embedded-game.js';
import { GAMES } from './registry.js';
import type { SourceText } from './source.js';

/** The attributes that say what is shown. */
export type Choices = Partial<
  Pick<
    PlybenchElement,
    'game' | 'src' | 'record' | 'moves' | 'ply' | 'size' | 'swap' | 'row' | 'exact'
  >
>;

export interface Content<Position = unknown> {
  readonly diagram: Diagram<Position>;
  readonly record: GameRecord<Position>;
  /** The line to the place that `ply` or a link points at, if either does. */
  readonly pointed: PlayedLine<Position> | null;
  readonly warnings: readonly string[];
  loadGame(): Promise<{ embedded: EmbeddedGame<Position> }>;
}

/** A file of many games is read only as far as the one that is asked for. */
const SLICE_LENGTH = 2 ** 13;
const MOST = Number.MAX_SAFE_INTEGER;

/** An attribute's text, unless it is missing or blank. */
function given(value: unknown): string | undefined {
  return String(value ?? '').trim() || undefined;
}

async function loadParts(name = ''): Promise<Pick<Content, 'diagram' | 'loadGame'>> {
  const id = name.toLowerCase();
  if (Object.hasOwn(GAMES, id)) {
    const { loadDiagram, loadGame } = GAMES[id as GameName];
    return { diagram: (await loadDiagram()).diagram, loadGame };
  }
  const choice = `the attribute game must be ${listOr(Object.keys(GAMES))}`;
  throw new InputError(name ? `${choice}, not ${quote(name)}` : choice);
}

function setupOf({ size, swap, row, exact }: Choices): Setup {
  const length = given(row);
  const parsed = length ? parseWhole('row', length, 0, MOST) : undefined;
  return { size: given(size), swap, row: parsed, exact };
}

function recordNumbered(reader: RecordReader<unknown>, text: string, number: number) {
  let last: ReadResult<unknown> | undefined;
  const isWanted = (result: ReadResult<unknown>): boolean => (last = result).index === number;
  for (let at = 0; at < text.length; at += SLICE_LENGTH) {
    const found = reader.push(text.slice(at, at + SLICE_LENGTH)).find(isWanted);
    if (found) return found;
  }
  const found = reader.end().find(isWanted);
  if (found) return found;
  throw new InputError(`there is no record ${number}: the last is ${last?.index}`);
}

async function readRecord(diagram: Diagram, text: string, choices: Choices) {
  const setup = setupOf(choices);
  const number = parseWhole('record', given(choices.record) ?? '1', 1, MOST);
  if (choices.src && !text.trim()) throw new InputError(`${choices.src} is empty`);
  const opened = text.trim()
    ? await diagram.open(text, setup)
    : recordAlong(lineFrom(diagram.rules.start(setup)));
  if ('root' in opened) {
    if (number > 1) throw new InputError(`there is no record ${number}: the last is 1`);
    return { record: opened, warnings: [] };
  }
  const result = recordNumbered(opened, text, number);
  if (result.ok) return result;
  throw new InputError(
    text.trim().includes('\n') ? `line ${result.line}: ${result.error}` : result.error,
  );
}

/** The line with the moves of an attribute played at its end, as a tree of its own. */
export function playedOn<Position>(
  { rules }: Diagram<Position>,
  line: PlayedLine<Position>,
  moves: string,
): PlayedLine<Position> {
  if (moves.split(/[\s,]+/).length > MAX_RECORD_NODES) {
    throw new InputError(`the moves are past the limit of ${MAX_RECORD_NODES}`);
  }
  return mainLine(recordAlong(extended(rules, line, moves)).root);
}

function pointedLine(record: GameRecord<unknown>, ply?: string): PlayedLine<unknown> | null {
  if (!ply) return record.cursor ? nodesAlong(record.root, record.cursor) : null;
  if (/^(end|\d+)$/.test(ply)) return lineTo(record, ply === 'end' ? undefined : Number(ply));
  throw new InputError(`ply must be a number of moves or "end", not ${quote(ply)}`);
}

/** It throws an `InputError` that names the cause. */
export async function readContent(
  choices: Choices,
  source: SourceText | Promise<SourceText>,
): Promise<Content> {
  const [parts, { text, warning }] = await Promise.all([loadParts(given(choices.game)), source]);
  const read = await readRecord(parts.diagram, text, choices);
  let { record } = read;
  const moves = given(choices.moves);
  if (moves) {
    const [root] = playedOn(parts.diagram, pointedLine(record) ?? lineTo(record), moves);
    record = { tags: record.tags, root };
  }
  const warnings = warning ? [...read.warnings, warning] : read.warnings;
  return { ...parts, record, pointed: pointedLine(record, given(choices.ply)), warnings };
}
