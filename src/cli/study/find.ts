import { Option, type Command } from 'commander';
import { findMaterial, findPosition, type Hit } from '../../study/collections/find.js';
import { matcherOf, playedBy } from '../../study/collections/search.js';
import { narrowed, type Segment } from '../../study/collections/segment.js';
import type { StudiedGame } from '../../study/games/studied-game.js';
import type { CliGame } from '../cli-game.js';
import { addExample } from '../options.js';
import { harmless, print, write } from '../output.js';
import {
  addSearchOptions,
  eachSegment,
  playerOf,
  positionOf,
  type SearchFlags,
} from './search-files.js';

interface Flags extends SearchFlags {
  readonly material?: string;
}

async function searchOf<Position>(
  cli: CliGame<Position>,
  studied: StudiedGame<Position>,
  flags: Flags,
): Promise<(segment: Segment) => readonly Hit[]> {
  const query = playerOf(cli, flags);
  if (studied.material && flags.material !== undefined) {
    const wanted = studied.material.parse(flags.material);
    return (segment) => findMaterial([narrowed(segment, matcherOf(query))], wanted);
  }
  const position = await positionOf(cli, flags);
  const counts = playedBy(cli.game.toMove(position), query);
  return (segment) => findPosition(studied, [segment], position).filter(counts);
}

/** `games.pdn: record 12, ply 3: Tinsley – Rex, Ohio 1946, 1/2-1/2` */
function describeHit(file: string | null, { game, ply }: Hit): string {
  const { id, first, second, event, date, result } = game;
  const players = first || second ? `${first || '?'} – ${second || '?'}` : '';
  const header = [players, event, date, result].filter(Boolean).join(', ').replace(/\s+/g, ' ');
  return harmless([file, `record ${id}, ply ${ply}`, header].filter(Boolean).join(': '));
}

export function addFind<Position>(
  parent: Command,
  cli: CliGame<Position>,
  studied: StudiedGame<Position>,
): void {
  const command = parent.command('find').description('list the games that reach a position');
  addSearchOptions(command, cli).option('--json', 'print JSON, a line a game');
  if (studied.material) {
    const help = 'seek this material, such as "three kings against two"';
    command.addOption(new Option('--material <words>', help).conflicts(['moves', 'fen']));
  }
  const file = `games.${studied.formats.writers[0].extension}`;
  addExample(command, `plybench ${cli.game.id} find ${file} ${cli.example}`);
  command.action(async (files: string[], flags: Flags) => {
    const search = await searchOf(cli, studied, flags);
    let count = 0;
    await eachSegment(cli, studied, files, flags, async (segment, { name: file }) => {
      for (const hit of search(segment)) {
        count++;
        const place = { file, index: Number(hit.game.id), ply: hit.ply };
        await write(`${flags.json ? JSON.stringify(place) : describeHit(file, hit)}\n`);
      }
    });
    if (!flags.json) print(`${count} ${count === 1 ? 'game' : 'games'} found.`);
  });
}
