import type { Command } from 'commander';
import { valuedBallots } from '../../../../games/checkers/book/ballot-values.js';
import { describeScore } from '../../../../study/describe.js';
import { addExample } from '../../../options.js';
import { formatTable, print, printJson } from '../../../output.js';
import { openBook } from './files.js';

async function list(flags: { book?: string; json?: boolean }): Promise<void> {
  const ballots = valuedBallots(await openBook(flags.book));
  if (flags.json) return printJson({ ballots });
  const rows = ballots.map(({ acf, moves, score, tournament, name }) => [
    `${acf}`,
    moves.join(' '),
    score === null ? '-' : describeScore(score),
    [name ?? [], tournament ? [] : '(barred)'].flat().join(' '),
  ]);
  print(formatTable([['ballot', 'moves', 'for Black', ''], ...rows]));
}

export function addBallots(parent: Command): void {
  addExample(parent.command('ballots'), 'plybench checkers book ballots')
    .description("list the 174 ballots with the book's values, the most one-sided first")
    .option('--book <file>', 'read this book, not the shipped one')
    .option('--json', 'print JSON')
    .action(list);
}
