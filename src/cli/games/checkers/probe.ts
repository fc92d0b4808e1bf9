import type { Command } from 'commander';
import { checkers } from '../../../games/checkers/rules/game.js';
import type { CheckersPosition } from '../../../games/checkers/rules/position.js';
import type { Probe } from '../../../games/checkers/tables/probe.js';
import type { TableTasks } from '../../../games/checkers/tables/tasks.js';
import { describeProof } from '../../../study/describe.js';
import { EngineClient } from '../../../worker/client.js';
import { addPositionOptions, readPosition, type PositionFlags } from '../../input.js';
import { interruptSignal } from '../../interrupt.js';
import { addExample, engineOption, type SearchFlags } from '../../options.js';
import { formatTable, print, printJson, warn } from '../../output.js';
import { checkersCli } from './cli-game.js';

interface Flags extends PositionFlags, Pick<SearchFlags, 'engine' | 'tables'> {
  readonly json?: boolean;
}

function describeProbe(position: CheckersPosition, probe: Probe): string {
  const mover = checkers.sides[position.toMove];
  if (probe.moves.length === 0) return `${mover} has no move, and has lost.`;
  const rows = probe.moves.map(({ move, proof }) => [move, describeProof(proof)]);
  return [
    `${mover} to move: ${describeProof(probe)}. Best: ${probe.bestMoves.join(', ')}`,
    formatTable([['move', 'result'], ...rows]),
    ...(probe.line.length > 0 ? [`Best play: ${probe.line.join(' ')}`] : []),
    ...probe.notes,
  ].join('\n');
}

async function run(input: string | undefined, flags: Flags): Promise<void> {
  const position = await readPosition(checkersCli, input, flags);
  const engine = new EngineClient<TableTasks>(checkers.id, { engine: flags.engine });
  const request = { position, tables: flags.tables };
  const probe = await engine.run('probe', request, { signal: interruptSignal() });
  if (!probe) warn('Stopped before the tables were ready.');
  else if (flags.json) printJson(probe);
  else print(`${checkers.draw(position)}\n\n${describeProbe(position, probe)}`);
}

export function addProbe(parent: Command): void {
  const command = parent
    .command('probe')
    .description('look an ending up in the tables: its result, its length and all best moves');
  addPositionOptions(command, checkersCli).addOption(engineOption());
  for (const option of checkersCli.searchOptions?.() ?? []) command.addOption(option);
  command.option('--json', 'print JSON');
  addExample(command, 'plybench checkers probe "B:W29,30:B2,15"');
  command.action(run);
}
