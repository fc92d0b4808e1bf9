import { Option, type Command } from 'commander';
import { extname } from 'node:path';
import { InputError } from '../../base/errors.js';
import { describeOmissions } from '../../records/omissions.js';
import type { RecordWriter } from '../../records/record.js';
import type { CliGame } from '../cli-game.js';
import { GrowingFile, holdsData } from '../../base/node/files.js';
import { addExample } from '../options.js';
import { harmless, warn, write } from '../output.js';
import { openInput } from '../source.js';
import { addRecordOptions, eachRecord, type RecordFlags } from './each-record.js';

interface Flags extends RecordFlags {
  readonly to?: string;
  readonly output?: string;
}

/** The writer of this name, else that of the file's extension, else the standard one. */
function chooseWriter<Position>(
  writers: readonly RecordWriter<Position>[],
  { to, output = '' }: Flags,
): RecordWriter<Position> {
  const suffix = extname(output).slice(1).toLowerCase();
  return writers.find(({ id }) => id === (to ?? suffix)) ?? writers[0];
}

/** A file is created only once there is something to put in it. */
function openOutput(path = '-'): (text: string) => Promise<void> {
  if (path === '-') return (text) => write(process.stdout.isTTY ? harmless(text) : text);
  if (holdsData(path)) throw new InputError(`${path} exists: remove it, or choose another name`);
  let file: GrowingFile | undefined;
  return async (text) => (file ??= new GrowingFile(path)).append(text);
}

async function convert<Position>(
  cli: CliGame<Position>,
  input: string,
  flags: Flags,
): Promise<void> {
  const { writers } = cli.formats!;
  const writer = chooseWriter(writers, flags);
  const source = openInput(input);
  const put = openOutput(flags.output);
  let separator = '';
  const leftOut = new Set<string>();
  await eachRecord(cli, source, flags, {
    async good({ record }) {
      await put(separator + writer.write(record));
      separator = writer === writers[0] ? '\n' : '';
      for (const part of writer.leavesOut?.(record) ?? []) leftOut.add(part);
    },
  });
  const omissions = describeOmissions(writer, leftOut);
  if (omissions) warn(`warning: ${omissions}`);
}

export function addConvert<Position>(parent: Command, cli: CliGame<Position>): void {
  const { writers } = cli.formats!;
  const [standard, other] = writers;
  const command = parent.command('convert').description('write records in another format');
  const formatOption = new Option('--to <format>', `the format (default: ${standard.id})`);
  addRecordOptions(command, cli)
    .addOption(formatOption.choices(writers.map(({ id }) => id)))
    .option('--output <file>', 'write to a new file instead of standard output');
  addExample(
    command,
    `plybench ${cli.game.id} convert download.txt --output games.${standard.extension}`,
    `plybench ${cli.game.id} convert games.${standard.extension} --record 2 --to ${other.id}`,
  );
  command.action((input: string, flags: Flags) => convert(cli, input, flags));
}
