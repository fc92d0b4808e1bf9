// Openings that the user gives.
import { InputError } from '../../base/errors.js';
import type { Setup } from '../../game/game.js';
import type { Opening } from '../../game/contestant.js';
import type { MoveNode } from '../../records/record.js';
import { mainLine } from '../../records/tree.js';
import type { CliGame } from '../cli-game.js';
import { readPlayedLine } from '../input.js';
import { entriesIn, holdInput } from '../jobs/input.js';
import { aboutRecord, reportProblems } from '../source.js';

/** The moves since the last set-up, from the position that it made. */
function openingOf<Position>(
  { game }: CliGame<Position>,
  line: readonly MoveNode<Position>[],
  blame: (problem: string) => string,
): Opening<Position> {
  const nodes = line.slice(line.findLastIndex(({ move }) => move === null));
  if (game.outcome(nodes[nodes.length - 1].position)) {
    throw new InputError(blame('the game is over at the end of this opening'));
  }
  return { start: nodes[0].position, moves: nodes.flatMap(({ move }) => move ?? []) };
}

export async function parseOpening<Position>(
  cli: CliGame<Position>,
  flags: Setup & { moves?: string },
): Promise<Opening<Position>> {
  const line = await readPlayedLine(cli, undefined, flags);
  return openingOf(cli, line, (problem) => `--moves: ${problem}`);
}

/** One bad opening refuses the file: a match on the rest would not be the match that was meant. */
export async function readOpenings<Position>(
  cli: CliGame<Position>,
  input: string,
  setup: Setup,
): Promise<Opening<Position>[]> {
  const source = await holdInput(input);
  const openings = [];
  for await (const entry of entriesIn(cli, source, setup)) {
    const blame = (problem: string): string => aboutRecord(source, entry, problem);
    if (!entry.ok) throw new InputError(blame(entry.error));
    reportProblems(source, entry);
    openings.push(openingOf(cli, mainLine(entry.record.root), blame));
  }
  return openings;
}
