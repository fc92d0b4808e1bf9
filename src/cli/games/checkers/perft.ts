import type { Command } from 'commander';
import { checkers } from '../../../games/checkers/rules/game.js';
import type { Perft } from '../../../games/checkers/tasks.js';
import { describeEffort } from '../../../study/describe.js';
import type { EngineKind } from '../../../game/engine.js';
import { playMoves } from '../../../game/game.js';
import { MAX_PERFT_DEPTH } from '../../../base/limits.js';
import { createEngine } from '../../../worker/client.js';
import { interruptSignal } from '../../interrupt.js';
import { addExample, engineOption, integer } from '../../options.js';
import { print, printJson, showStatus } from '../../output.js';

interface Flags {
  readonly fen?: string;
  readonly moves?: string;
  readonly engine?: EngineKind;
  readonly json?: boolean;
}

function describePerft(depth: number, result: Perft): string {
  const count = `${result.complete ? '' : 'at least '}${result.nodes}`;
  return `Depth ${depth}: ${count} move sequences\n${describeEffort(result)}`;
}

async function perft(depth: number, { fen, moves = '', engine, json }: Flags): Promise<void> {
  const position = playMoves(checkers, checkers.start({ fen }), moves);
  const result = await createEngine('checkers', { engine }).run(
    'perft',
    { position, depth },
    { signal: interruptSignal(), onProgress: (progress) => showStatus(describeEffort(progress)) },
  );
  showStatus('');
  if (json) printJson({ ...result, ms: Math.round(result.ms * 100) / 100 });
  else print(describePerft(depth, result));
}

export function addPerft(parent: Command): void {
  const command = parent
    .command('perft')
    .description('count the move sequences of a given length, to test and time move generation')
    .argument('<depth>', 'the length in plies', integer(0, MAX_PERFT_DEPTH))
    .option('--fen <fen>', 'the starting position (default: the usual one)')
    .option('--moves <moves>', 'moves played from there, separated by spaces')
    .addOption(engineOption())
    .option('--json', 'print JSON');
  addExample(command, 'plybench checkers perft 10').action(perft);
}
