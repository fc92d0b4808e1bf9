import type { Command } from 'commander';
import type { Setup } from '../../../game/game.js';
import { serveHtp } from '../../../games/hex/protocol/htp.js';
import { LIZZIEYZY_NOTATION } from '../../../games/hex/protocol/notation.js';
import type { HexSolverTasks, HexTasks } from '../../../games/hex/tasks.js';
import { addExample } from '../../options.js';
import { addProtocolOptions, speak, type ProtocolFlags } from '../../protocol.js';
import { hexCli } from './cli-game.js';

export function addHtp(parent: Command): void {
  const command = parent
    .command('htp')
    .description('be an engine for HexGui or another HTP program (1 s a move unless limited)');
  for (const option of hexCli.setupOptions()) command.addOption(option);
  command.option('--lizzieyzy', 'name cells as the Hex edition of LizzieYzy does');
  addExample(addProtocolOptions(command, hexCli), 'plybench hex htp --time 5000 --threads 2');
  command.action((flags: ProtocolFlags & Setup & { lizzieyzy?: boolean }) =>
    speak<HexTasks & HexSolverTasks>(hexCli, flags, (peer, setting) =>
      serveHtp(peer, {
        ...setting,
        size: flags.size,
        swap: flags.swap,
        notation: flags.lizzieyzy ? LIZZIEYZY_NOTATION : undefined,
      }),
    ),
  );
}
