// A game with no record format is saved as two lines: its starting position, and its moves.
import * as v from 'valibot';
import { InputError } from '../base/errors.js';
import type { Game } from '../game/game.js';
import { MAX_RECORD_CHARACTERS } from '../base/limits.js';
import { mustBe, parse, textOf } from '../base/schema.js';
import type { GameRecord } from './record.js';
import { mainLine } from './tree.js';

const VERSION = 1;
const HEADING = /^[ \t]*#\splybench\s(\S+)\sgame\b(?:,\sversion)?(.*)$/m;

function savedGame<Position>(game: Game<Position>) {
  return v.object({
    version: v.literal(String(VERSION), mustBe(String(VERSION))),
    position: textOf((text) => game.parsePosition(text), 'cannot be read: '),
    moves: v.string(),
  });
}

export function writePlainRecord<Position>(
  game: Game<Position>,
  { root }: GameRecord<Position>,
): string {
  const moves = mainLine(root).flatMap(({ move }) => move ?? []);
  const heading = `# plybench ${game.id} game, version ${VERSION}`;
  return `${heading}\n${game.formatPosition(root.position)}\n${moves.join(' ')}\n`;
}

/** A text without the heading is a position alone. `notes` is what stands above the heading. */
export async function readPlainRecord<Position>(
  game: Game<Position>,
  pieces: AsyncIterable<string> | Iterable<string>,
): Promise<{ start: Position; moves: string; notes: string }> {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    if (text.length > MAX_RECORD_CHARACTERS) {
      throw new InputError(`the record is past the limit of ${MAX_RECORD_CHARACTERS} characters`);
    }
  }
  const heading = HEADING.exec(text);
  if (!heading) return { start: game.parsePosition(text.trim()), moves: '', notes: '' };
  const [, id, version] = heading.map((part) => part.trim());
  if (id !== game.id) throw new InputError(`this is a game of ${id}, not of ${game.id}`);
  if (Number(version) > VERSION)
    throw new InputError('a later release of plybench saved this game');
  const [position, ...moves] = text
    .slice(heading.index + heading[0].length)
    .trim()
    .split(/[\r\n]+/);
  const fields = { version, position: position || undefined, moves: moves.join(' ') };
  const saved = parse('it', savedGame(game), fields, 'the saved game is damaged: its ');
  return { start: saved.position, moves: saved.moves, notes: text.slice(0, heading.index) };
}
