import type { Command } from 'commander';
import type { GameRecord } from '../../records/record.js';
import type { CliGame } from '../cli-game.js';
import { lineTo } from '../../records/played-line.js';
import { addExample, integer } from '../options.js';
import { harmless, print, write } from '../output.js';
import { openInput } from '../source.js';
import { addRecordOptions, eachRecord, type RecordFlags } from './each-record.js';

/** A game's own fields in the JSON of `read`. */
export type Report<Position> = (position: Position, plies: number) => object;

interface Flags extends RecordFlags {
  readonly ply?: number;
  readonly tags?: boolean;
  readonly json?: boolean;
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `Tinsley – Rex, Ohio 1946, 1/2-1/2, 55 plies` */
function describeRecord<Position>(
  cli: CliGame<Position>,
  record: GameRecord<Position>,
  plies: number,
): string {
  const { first, second, event, date, result } = cli.formats!.summarise(record);
  const players = first || second ? `${first || '?'} – ${second || '?'}` : '';
  const parts = [players, event, date, result, counted(plies, 'ply', 'plies')];
  return parts.filter(Boolean).join(', ').replace(/\s+/g, ' ');
}

async function read<Position>(
  cli: CliGame<Position>,
  report: Report<Position>,
  input: string,
  flags: Flags,
): Promise<void> {
  const { game } = cli;
  const source = openInput(input);
  const writeJson = (value: object) => write(`${JSON.stringify(value)}\n`);
  let lastPosition: Position | undefined;

  const { good, bad } = await eachRecord(cli, source, flags, {
    good({ index, record, warnings }) {
      const line = lineTo(record, flags.ply);
      const { position } = line[line.length - 1];
      const plies = line.filter(({ move }) => move !== null).length;
      const tags = flags.tags ? record.tags : undefined;
      lastPosition = position;
      if (flags.json) {
        const guesses = warnings.length > 0 ? warnings : undefined;
        return writeJson({ index, ok: true, ...report(position, plies), tags, warnings: guesses });
      }
      const lines = [
        `${index}. ${describeRecord(cli, record, plies)}`,
        ...(tags ?? []).map(({ name, values }) => `${name}: ${values.join(', ')}`),
        game.formatPosition(position),
      ];
      return write(`${harmless(lines.join('\n   '))}\n`);
    },
    async bad({ index, line, error }) {
      if (flags.json) await writeJson({ index, ok: false, error, file: source.name, line });
    },
  });
  if (flags.json) return;
  if (good + bad > 1)
    print(`\n${counted(good, 'record', 'records')} read${bad ? `, ${bad} failed` : ''}.`);
  else if (lastPosition) print(`\n${game.draw(lastPosition)}`);
}

export function addRead<Position>(
  parent: Command,
  cli: CliGame<Position>,
  report: Report<Position>,
): void {
  const command = parent.command('read').description('check and list the records of a file');
  const start = `plybench ${cli.game.id} read games.${cli.formats!.writers[0].extension}`;
  addRecordOptions(command, cli)
    .option('--ply <number>', 'the position after this many moves (default: all)', integer(0))
    .option('--tags', "add each record's header")
    .option('--json', 'print JSON, a line a record');
  addExample(command, `${start} --json`, `${start} --record 3 --ply 10`);
  command.action((input: string, flags: Flags) => read(cli, report, input, flags));
}
