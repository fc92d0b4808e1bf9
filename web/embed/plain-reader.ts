import type { Game } from '../../src/game/game.js';
import { readPlainRecord } from '../../src/records/plain-record.js';
import { extended, lineFrom, recordAlong } from '../../src/records/played-line.js';
import type { GameRecord } from '../../src/records/record.js';

/** For a game with no record format: a position, or a game as the terminal saves it. */
export async function openPlain<Position>(
  game: Game<Position>,
  text: string,
): Promise<GameRecord<Position>> {
  const { start, moves } = await readPlainRecord(game, [text]);
  return recordAlong(extended(game, lineFrom(start), moves));
}
