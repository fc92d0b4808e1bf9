import type { Command } from 'commander';
import { opponentOf, type Game } from '../../game/game.js';
import { Tally, type Exploration } from '../../study/collections/explore.js';
import { findPosition } from '../../study/collections/find.js';
import { playedBy } from '../../study/collections/search.js';
import type { StudiedGame } from '../../study/games/studied-game.js';
import type { CliGame } from '../cli-game.js';
import { addExample } from '../options.js';
import { formatTable, print, printJson } from '../output.js';
import {
  addSearchOptions,
  eachSegment,
  playerOf,
  positionOf,
  type SearchFlags,
} from './search-files.js';

function describe<Position>(game: Game<Position>, position: Position, found: Exploration): string {
  if (found.games === 0) return 'No game reaches this position.';
  const toMove = game.toMove(position);
  const [own, other] = [toMove, opponentOf(toMove)].map((side) => `${game.sides[side]} won`);
  const rows = [...found.moves, { ...found, move: 'All' }].map(
    ({ move, games, wins, draws, losses }) => [move, games, wins, draws, losses].map(String),
  );
  return formatTable([['Move', 'Games', own, 'Drawn', other], ...rows]);
}

export function addExplore<Position>(
  parent: Command,
  cli: CliGame<Position>,
  studied: StudiedGame<Position>,
): void {
  const { game, example } = cli;
  const command = parent.command('explore').description('count the moves played in a position');
  addSearchOptions(command, cli).option('--json', 'print JSON');
  const file = `games.${studied.formats.writers[0].extension}`;
  addExample(command, `plybench ${game.id} explore ${file} ${example}`);
  command.action(async (files: string[], flags: SearchFlags) => {
    const query = playerOf(cli, flags);
    const position = await positionOf(cli, flags);
    const counts = playedBy(game.toMove(position), query);
    const tally = new Tally(studied, position);
    await eachSegment(cli, studied, files, flags, (segment) => {
      for (const visit of findPosition(studied, [segment], position).filter(counts))
        tally.add(visit);
    });
    const found = tally.exploration;
    if (flags.json) printJson(found);
    else print(describe(game, position, found));
  });
}
