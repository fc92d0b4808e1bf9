import type { Command } from 'commander';
import { addExample } from '../../options.js';
import { addPlay } from '../../play/index.js';
import { addRingsAnalyse } from './analyse.js';
import { ringsCli } from './cli-game.js';
import { addContest } from './contest.js';
import { addTable } from './table.js';

export function register(command: Command): void {
  addExample(command, 'echo "2 3 4" | plybench rings', 'plybench rings analyse 59 59 59');
  addContest(command.helpCommand(true));
  addRingsAnalyse(command);
  addTable(command);
  addPlay(command, ringsCli);
}
