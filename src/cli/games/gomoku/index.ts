import type { Command } from 'commander';
import type { Setup } from '../../../game/game.js';
import { PiskvorkContestant } from '../../../games/gomoku/protocol/outside-engine.js';
import { servePiskvork } from '../../../games/gomoku/protocol/piskvork.js';
import { gomoku } from '../../../games/gomoku/rules/game.js';
import { matchOpenings } from '../../../games/gomoku/rules/openings.js';
import { BLACK, namesWith, WHITE } from '../../../games/gomoku/rules/position.js';
import type { GomokuPosition } from '../../../games/gomoku/rules/position.js';
import type { GomokuTasks } from '../../../games/gomoku/tasks.js';
import { studiedGomoku } from '../../../study/games/gomoku.js';
import { addAnalyse } from '../../analyse.js';
import { addBatch } from '../../jobs/batch.js';
import { addReview } from '../../jobs/review.js';
import { addMatch } from '../../match/index.js';
import type { MatchGame } from '../../match/match-game.js';
import { addExample } from '../../options.js';
import { addPlay } from '../../play/index.js';
import { addProtocolOptions, speak, type ProtocolFlags } from '../../protocol.js';
import { addConvert } from '../../records/convert.js';
import { addRead, type Report } from '../../records/read.js';
import { addExplore } from '../../study/explore.js';
import { addFind } from '../../study/find.js';
import { gomokuCli, ruleOptions } from './cli-game.js';
import { addSolve } from './solve.js';

const report: Report<GomokuPosition> = (position, plies) => ({
  columns: position.size,
  rows: position.size,
  row: position.row,
  exact: position.exact,
  stones: { black: namesWith(position, BLACK).sort(), white: namesWith(position, WHITE).sort() },
  toMove: gomoku.outcome(position) ? null : gomoku.sides[position.toMove].toLowerCase(),
  plies,
});

const match: MatchGame<GomokuPosition> = {
  protocol: 'Gomocup',
  limits: ['time'],
  example: '--b-command ./pbrain-rival',
  openings: (start, seed) => matchOpenings(start, seed).map((moves) => ({ start, moves })),
  usualGames: 100,
  contestantOf: (engine) => new PiskvorkContestant(engine),
};

function addPiskvork(parent: Command): void {
  const command = parent
    .command('piskvork')
    .description('be an engine for a Gomocup manager (1 s a move unless limited)');
  for (const option of ruleOptions()) command.addOption(option);
  addExample(addProtocolOptions(command, gomokuCli), 'plybench gomoku piskvork --threads 2');
  command.action((flags: ProtocolFlags & Setup) =>
    speak<GomokuTasks>(gomokuCli, flags, (peer, setting) =>
      servePiskvork(peer, { ...setting, row: flags.row, exact: flags.exact }),
    ),
  );
}

export function register(command: Command): void {
  addExample(command, `plybench gomoku analyse ${gomokuCli.example}`);
  addAnalyse(command, gomokuCli);
  addSolve(command);
  addPlay(command, gomokuCli);
  addRead(command, gomokuCli, report);
  addConvert(command, gomokuCli);
  addFind(command, gomokuCli, studiedGomoku);
  addExplore(command, gomokuCli, studiedGomoku);
  addReview(command, gomokuCli);
  addMatch(command, gomokuCli, match);
  addBatch(command, gomokuCli);
  addPiskvork(command);
}
