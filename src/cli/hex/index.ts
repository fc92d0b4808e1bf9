import type { Command } from 'commander';
import { addAnalyse } from '../analyse.js';
import { addExample } from '../options.js';
import { hexCli } from './cli-game.js';

export function register(command: Command): void {
  addExample(command, `plybench hex analyse ${hexCli.example}`);
  addAnalyse(command, hexCli);
}
