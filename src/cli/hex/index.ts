import type { Command } from 'commander';
import { addAnalyse } from '../analyse.js';
import { addMatch } from '../match/index.js';
import { addExample } from '../options.js';
import { hexCli } from './cli-game.js';
import { addHtp } from './htp/index.js';
import { hexMatch } from './match-game.js';
import { addOpenings, addSolve } from './solve.js';

export function register(command: Command): void {
  addExample(command, `plybench hex analyse ${hexCli.example}`);
  addAnalyse(command, hexCli);
  addSolve(command);
  addOpenings(command);
  addMatch(command, hexCli, hexMatch);
  addHtp(command);
}
