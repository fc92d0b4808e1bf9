import type { Command } from 'commander';
import { resolve } from 'node:path';
import { InputError } from '../../../../base/errors.js';
import { holdsData } from '../../../../base/node/files.js';
import { addEntries } from '../../../../games/checkers/book/entries.js';
import { BookGraph } from '../../../../games/checkers/book/graph.js';
import { addExample } from '../../../options.js';
import { print } from '../../../output.js';
import { readEntries, saveBook } from './files.js';

async function merge(files: string[], { output }: { output: string }): Promise<void> {
  if (holdsData(output) && !files.some((file) => resolve(file) === resolve(output))) {
    throw new InputError(`${output} already exists: to add to it, name it among the books too`);
  }
  const graph = new BookGraph(new Map());
  for (const file of files) addEntries(graph.entries, await readEntries(file));
  saveBook(output, graph);
  print(`${output} has ${graph.entries.size} positions.`);
}

export function addMerge(parent: Command): void {
  addExample(parent.command('merge'), 'plybench checkers book merge part-*.book --output my.book')
    .description('join books, such as the parts of "book deepen --shard"')
    .argument('<books...>', 'their files')
    .requiredOption('--output <file>', 'the joined book')
    .action(merge);
}
