import type { Command } from 'commander';
import type { Line } from '../../../game/analysis.js';
import { describeProof } from '../../../study/describe.js';
import type { EngineKind } from '../../../game/engine.js';
import { describeOutcome } from '../../../game/game.js';
import { MAX_LINES } from '../../../base/limits.js';
import { optionsOf, rings, rulesOf, type RingsSetup } from '../../../games/rings/rules/game.js';
import { parsePile, type RingsPosition } from '../../../games/rings/rules/position.js';
import { describeMove, mapTriple, type Triple } from '../../../games/rings/rules/rules.js';
import type { RingsAnalysis } from '../../../games/rings/tasks.js';
import { createEngine } from '../../../worker/client.js';
import { interruptSignal } from '../../interrupt.js';
import { addExample, engineOption } from '../../options.js';
import { formatTable, print, printJson } from '../../output.js';
import { ruleOptions } from './cli-game.js';

const MOVES_SHOWN = 12;

interface Flags extends RingsSetup {
  readonly engine?: EngineKind;
  readonly json?: boolean;
}

function describeLine({ pv }: Line): string {
  return `${pv.slice(0, MOVES_SHOWN).join(' ')}${pv.length > MOVES_SHOWN ? ' …' : ''}`;
}

function describeAnalysis(position: RingsPosition, analysis: RingsAnalysis): string {
  const ending = rings.outcome(position);
  if (ending) return `The game is over: ${describeOutcome(rings, ending)}.`;
  const { outcome, bestMove, lines, remoteness, grundy, notes = [] } = analysis;
  if (!outcome) return 'The fill was stopped before it reached this position.';

  const options = optionsOf(position.piles, position.rules);
  const names = new Map(options.map(({ move }) => [move.code, describeMove(move)]));
  const rows = lines.map((line) => [
    line.move,
    names.get(line.move) ?? '',
    line.proven ? describeProof(line.proven) : '',
    ...(remoteness === null ? [] : [describeLine(line)]),
  ]);
  const verdict = outcome === 'win' ? 'Bilbo moves and wins' : 'Bilbo moves and Frodo wins';
  return [
    `${verdict}. Best move: ${bestMove}`,
    formatTable([['move', 'takes', 'value', ...(remoteness === null ? [] : ['line'])], ...rows]),
    ...(remoteness === null ? notes : [`Remoteness ${remoteness}, Grundy value ${grundy}`]),
  ].join('\n');
}

async function analyse(piles: Triple<string>, flags: Flags): Promise<void> {
  const position: RingsPosition = {
    piles: mapTriple(piles, parsePile),
    toMove: 'first',
    rules: rulesOf(flags),
  };
  const engine = createEngine('rings', { engine: flags.engine });
  const analysis = await engine.analyse(position, { lines: MAX_LINES, signal: interruptSignal() });
  const { outcome, bestMove, winningMoves, grundy, remoteness } = analysis;
  if (flags.json) printJson({ outcome, bestMove, winningMoves, grundy, remoteness });
  else print(`${rings.draw(position)}\n\n${describeAnalysis(position, analysis)}`);
}

export function addRingsAnalyse(parent: Command): void {
  const command = parent
    .command('analyse')
    .alias('analyze')
    .description('say who wins a position, and with which moves')
    .argument('<a>', 'the rings in pile 1')
    .argument('<b>', 'the rings in pile 2')
    .argument('<c>', 'the rings in pile 3');
  for (const option of [...ruleOptions(), engineOption()]) command.addOption(option);
  command.option('--json', 'print JSON');
  addExample(
    command,
    'plybench rings analyse 59 59 59',
    'plybench rings analyse 1000000000000000000000 7 2 --json',
    'plybench rings analyse 8 8 8 --takes 1,3/2/1-4 --misere',
  );
  command.action((a: string, b: string, c: string, flags: Flags) => analyse([a, b, c], flags));
}
