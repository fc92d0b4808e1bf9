import { readFileSync } from 'node:fs';
import { InputError, messageOf } from '../../game/errors.js';
import type { Game, Move, Setup } from '../../game/game.js';
import type { Opening } from '../../game/match.js';
import type { CliGame } from '../cli-game.js';

export function parseOpening<Position>(
  game: Game<Position>,
  start: Position,
  text: string,
): Opening<Position> {
  const moves: Move[] = [];
  let position = start;
  for (const word of text.split(/[\s,]+/).filter(Boolean)) {
    moves.push(game.parseMove(position, word));
    position = game.play(position, moves[moves.length - 1]);
  }
  return { start, moves };
}

export async function readOpenings<Position>(
  { game }: CliGame<Position>,
  path: string,
  setup: Setup,
): Promise<Opening<Position>[]> {
  const lines = readFileSync(path, 'utf8').split('\n');
  try {
    return lines
      .filter((line) => line.trim())
      .map((line) => parseOpening(game, game.start(setup), line));
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}
