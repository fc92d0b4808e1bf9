import type { Command } from 'commander';
import { addAnalyse } from '../analyse.js';
import { addMatch } from '../match/index.js';
import { addExample } from '../options.js';
import { checkersCli } from './cli-game.js';
import { addHub } from './hub/index.js';
import { checkersMatch } from './match-game.js';
import { addPerft } from './perft.js';
import { addProbe } from './probe.js';
import { addTables } from './tables.js';

export function register(command: Command): void {
  addExample(command, `plybench checkers analyse ${checkersCli.example}`);
  addAnalyse(command, checkersCli);
  addMatch(command, checkersCli, checkersMatch);
  addPerft(command);
  addHub(command);
  addProbe(command);
  addTables(command);
}
