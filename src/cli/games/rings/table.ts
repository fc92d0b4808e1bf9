import type { Command } from 'commander';
import type { EngineKind } from '../../../game/engine.js';
import { tableCsv } from '../../../games/rings/tables/csv.js';
import { rulesOf, type RingsSetup } from '../../../games/rings/rules/game.js';
import { parseBox, STANDARD_BOX } from '../../../games/rings/tables/table.js';
import { createEngine } from '../../../worker/client.js';
import { addExample, engineOption } from '../../options.js';
import { write } from '../../output.js';
import { ruleOptions } from './cli-game.js';

interface Flags extends RingsSetup {
  readonly engine?: EngineKind;
}

async function exportTable(piles: string[], flags: Flags): Promise<void> {
  const box = piles.length > 0 ? parseBox(piles.join(' ')) : STANDARD_BOX;
  const engine = createEngine('rings', { engine: flags.engine });
  const table = await engine.run('table', { box, rules: rulesOf(flags) });
  engine.close();
  if (table) for (const chunk of tableCsv(table)) await write(chunk);
}

export function addTable(parent: Command): void {
  const command = parent
    .command('table')
    .description('print a whole table as CSV, a line a position')
    .argument('[piles...]', 'the largest piles: A B C, or one number for all (default: 100)');
  for (const option of [...ruleOptions(), engineOption()]) command.addOption(option);
  addExample(command, 'plybench rings table > rings.csv', 'plybench rings table 9 20 7 --misere');
  command.action(exportTable);
}
