import type { Command } from 'commander';
import { studiedCheckers } from '../../../study/games/checkers.js';
import { addAnalyse } from '../../analyse.js';
import { addBatch } from '../../jobs/batch.js';
import { addReview } from '../../jobs/review.js';
import { addMatch } from '../../match/index.js';
import { addExample } from '../../options.js';
import { addConvert } from '../../records/convert.js';
import { addRead } from '../../records/read.js';
import { addExplore } from '../../study/explore.js';
import { addFind } from '../../study/find.js';
import { checkersCli } from './cli-game.js';
import { addHub } from './hub.js';
import { addCheckersPlay } from './play.js';
import { checkersReport } from './report.js';
import { checkersMatch } from './match-game.js';
import { addPerft } from './perft.js';
import { addProbe } from './probe.js';
import { addSolve } from './solve.js';
import { addTables } from './tables.js';

export function register(command: Command): void {
  addExample(command, `plybench checkers analyse ${checkersCli.example}`);
  addAnalyse(command, checkersCli);
  addCheckersPlay(command);
  addRead(command, checkersCli, checkersReport);
  addConvert(command, checkersCli);
  addFind(command, checkersCli, studiedCheckers);
  addExplore(command, checkersCli, studiedCheckers);
  addReview(command, checkersCli);
  addMatch(command, checkersCli, checkersMatch);
  addBatch(command, checkersCli);
  addPerft(command);
  addHub(command);
  addSolve(command);
  addProbe(command);
  addTables(command);
}
