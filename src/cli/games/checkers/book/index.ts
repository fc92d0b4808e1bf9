import type { Command } from 'commander';
import { InputError } from '../../../../base/errors.js';
import type { BookLine } from '../../../../games/checkers/book/book.js';
import { checkers } from '../../../../games/checkers/rules/game.js';
import { describeValue } from '../../../../study/describe.js';
import { addPositionOptions, readPosition, type PositionFlags } from '../../../input.js';
import { addExample } from '../../../options.js';
import { formatTable, print, printJson } from '../../../output.js';
import { checkersCli } from '../cli-game.js';
import { addBallots } from './ballots.js';
import { addDeepen } from './deepen.js';
import { openBook } from './files.js';
import { addMerge } from './merge.js';

const PLIES_SHOWN = 8;

interface Flags extends PositionFlags {
  readonly book?: string;
  readonly json?: boolean;
}

function describeLines(mover: string, lines: readonly BookLine[]): string {
  if (lines.length === 0) return 'This position is not in the book.';
  const rows = lines.map((line) => [
    line.move,
    describeValue(line),
    `${line.depth}`,
    line.pv.slice(0, PLIES_SHOWN).join(' '),
  ]);
  return `${mover} to move.\n${formatTable([['move', 'value', 'depth', 'line'], ...rows])}`;
}

async function lookUp(input: string | undefined, flags: Flags): Promise<void> {
  const position = await readPosition(checkersCli, input, flags);
  const lines = (await openBook(flags.book)).linesAt(position);
  const moves = lines.map(({ move, score, depth, pv }) => ({ move, score, depth, pv }));
  if (flags.json) return printJson({ score: moves.at(0)?.score ?? null, moves });
  print(`${checkers.draw(position)}\n\n${describeLines(checkers.sides[position.toMove], lines)}`);
}

export function addBook(parent: Command): void {
  const command = parent
    .command('book')
    .description("give the opening book's moves and values; or deepen the book");
  addPositionOptions(command, checkersCli)
    .option('--book <file>', 'read this book, not the shipped one')
    .option('--json', 'print JSON');
  addExample(command, `plybench checkers book ${checkersCli.example}`).action(lookUp);
  command.hook('preSubcommand', (_, subcommand) => {
    if (Object.keys(command.opts()).length === 0) return;
    throw new InputError(`the options belong after "${subcommand.name()}"`);
  });
  addBallots(command);
  addDeepen(command);
  addMerge(command);
}
