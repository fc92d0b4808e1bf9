import type { Command } from 'commander';
import type { EngineKind } from '../../../game/engine.js';
import { runContest } from '../../../games/rings/protocol/contest.js';
import type { Box, MoveTable } from '../../../games/rings/tables/table.js';
import { createEngine } from '../../../worker/client.js';
import { engineOption } from '../../options.js';
import { write } from '../../output.js';
import { openInput, sourceError, textIn } from '../../source.js';

async function contest(file = '-', flags: { engine?: EngineKind }): Promise<void> {
  const source = openInput(file);
  const engine = createEngine('rings', flags);
  // Only a stop leaves a task without its table, and nothing stops this one.
  const fill = async (box: Box): Promise<MoveTable> => (await engine.run('moveTable', { box }))!;
  try {
    for await (const chunk of runContest(textIn(source), fill)) await write(chunk);
  } catch (error) {
    throw sourceError(source, error);
  }
}

/** The contest protocol is what `rings` does without a further command. */
export function addContest(command: Command): void {
  command
    .description('Rings. Without a command: read triples "a b c" and say who wins each')
    .argument('[file]', 'the triples (default: standard input)')
    .addOption(engineOption())
    .action(contest);
}
