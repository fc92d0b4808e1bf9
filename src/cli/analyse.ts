import type { Command } from 'commander';
import type { Analysis } from '../game/analysis.js';
import { describeEffort, describeValue } from '../study/describe.js';
import type { Engine } from '../game/engine.js';
import { describeOutcome, type Game } from '../game/game.js';
import { MAX_LINES } from '../base/limits.js';
import { EngineClient } from '../worker/client.js';
import type { CliGame } from './cli-game.js';
import { addPositionOptions, readPosition, type PositionFlags } from './input.js';
import { interruptSignal } from './interrupt.js';
import {
  addEngineOptions,
  addExample,
  addLimitOptions,
  integer,
  searchOptionsOf,
  type SearchFlags,
} from './options.js';
import { formatTable, print, printJson, showStatus } from './output.js';

const DEFAULT_LIMITS = { timeMs: 3000 };

interface Flags extends PositionFlags, SearchFlags {
  readonly lines: number;
  readonly json?: boolean;
}

/** The promised fields, without the overlays that only a board needs. */
export function analysisJson({
  bestMove,
  lines,
  depth,
  nodes,
  ms,
  proven,
  limited,
  doubt,
  notes,
}: Analysis): Analysis {
  const rounded = Math.round(ms * 100) / 100;
  return { bestMove, lines, depth, nodes, ms: rounded, proven, limited, doubt, notes };
}

function describeAnalysis(game: Game, position: unknown, analysis: Analysis): string {
  const outcome = game.outcome(position);
  if (outcome) return `The game is over: ${describeOutcome(game, outcome)}.`;
  const rows = analysis.lines.map((line) => [line.move, describeValue(line), line.pv.join(' ')]);
  const best = analysis.limited ? 'Best of the chosen moves' : 'Best move';
  return [
    `${game.sides[game.toMove(position)]} to move. ${best}: ${analysis.bestMove}`,
    formatTable([['move', 'value', 'line'], ...rows]),
    `Depth ${analysis.depth}, ${describeEffort(analysis)}`,
    ...(analysis.doubt ? [`A weak estimate: ${analysis.doubt}.`] : []),
    ...(analysis.notes ?? []),
  ].join('\n');
}

function showProgress({ depth, lines: [best] }: Analysis): void {
  if (best) showStatus(`depth ${depth}  ${describeValue(best)}  ${best.pv.join(' ')}`);
}

async function analyse(cli: CliGame, input: string | undefined, flags: Flags): Promise<void> {
  const { game } = cli;
  const position = await readPosition(cli, input, flags);
  const engine = new EngineClient<Engine<unknown>>(game.id, { engine: flags.engine });
  const analysis = await engine.analyse(position, {
    ...searchOptionsOf(flags, DEFAULT_LIMITS),
    lines: flags.lines,
    signal: interruptSignal(),
    onProgress: process.stderr.isTTY ? showProgress : undefined,
  });
  showStatus('');
  if (flags.json) printJson(analysisJson(analysis));
  else print(`${game.draw(position)}\n\n${describeAnalysis(game, position, analysis)}`);
}

export function addAnalyse(parent: Command, cli: CliGame): Command {
  const command = parent
    .command('analyse')
    .alias('analyze')
    .description('find the best moves of a position (3 s unless a limit is given)');
  addPositionOptions(command, cli);
  command.option('--lines <count>', 'how many best lines to give', integer(1, MAX_LINES), 1);
  addEngineOptions(addLimitOptions(command), cli).option('--json', 'print JSON');
  addExample(command, `plybench ${cli.game.id} analyse ${cli.example} --lines 3`);
  return command.action((input: string | undefined, flags: Flags) => analyse(cli, input, flags));
}
