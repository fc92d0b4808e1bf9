import type { Command } from 'commander';
import { splitMoves } from '../../../game/game.js';
import { studiedHex } from '../../../study/games/hex.js';
import { addAnalyse } from '../../analyse.js';
import { addBatch } from '../../jobs/batch.js';
import { addReview } from '../../jobs/review.js';
import { addMatch } from '../../match/index.js';
import { addExample } from '../../options.js';
import { addPlay } from '../../play/index.js';
import { addConvert } from '../../records/convert.js';
import { addRead } from '../../records/read.js';
import { addExplore } from '../../study/explore.js';
import { addFind } from '../../study/find.js';
import { addBatchSolve } from './batch-solve.js';
import { hexCli } from './cli-game.js';
import { addConnect } from './connect.js';
import { addHtp } from './htp.js';
import { hexReport } from './report.js';
import { hexMatch } from './match-game.js';
import { addOpenings } from './openings.js';
import { addSolve } from './solve.js';
import { addSwapMap } from './swap-map.js';
import { addVerify } from './verify.js';

export function register(command: Command): void {
  addExample(command, `plybench hex analyse ${hexCli.example}`);
  addAnalyse(command, hexCli).option(
    '--only <moves>',
    'search these moves alone; two corners name a region, as "a1 c3:f6"',
    splitMoves,
  );
  addSwapMap(command);
  addSolve(command);
  addOpenings(command);
  addConnect(command);
  addVerify(command);
  addPlay(command, hexCli, { swap: true });
  addRead(command, hexCli, hexReport);
  addConvert(command, hexCli);
  addFind(command, hexCli, studiedHex);
  addExplore(command, hexCli, studiedHex);
  addReview(command, hexCli);
  addMatch(command, hexCli, hexMatch);
  addBatchSolve(addBatch(command, hexCli));
  addHtp(command);
}
