// The HTP commands whose replies HexGui draws on its board. Some bear Benzene's names, because
// HexGui's own buttons send those.
import { InputError } from '../../../base/errors.js';
import { hex } from '../rules/game.js';
import type { HexPosition } from '../rules/position.js';
import type { Connection, HexAnalysis, Knowledge, Solution } from '../tasks.js';
import type { HtpCommand, HtpCommands } from './command.js';
import type { HtpSession } from './session.js';

function fromSearch(overlay: string, reply: (analysis: HexAnalysis) => string[]): HtpCommand {
  return {
    usage: '[COLOUR]',
    overlay,
    async run(session, [colour], signal) {
      return reply(await session.analyse(session.overlayPosition(colour), { signal })).join(' ');
    },
  };
}

function fromKnowledge(
  overlay: string,
  reply: (knowledge: Knowledge, position: HexPosition) => readonly string[],
): HtpCommand {
  return {
    usage: '[COLOUR]',
    overlay,
    async run(session, [colour]) {
      const position = session.overlayPosition(colour);
      return reply(await session.engine.run('knowledge', { position }), position).join(' ');
    },
  };
}

function solve(
  { engine, search, solveTimeMs }: HtpSession,
  request: { position: HexPosition; all?: boolean },
  signal: AbortSignal,
): Promise<Solution> {
  const limits = { timeMs: solveTimeMs, memoryMb: search.memoryMb };
  return engine.run('solve', { ...request, ...limits }, { signal });
}

/** HexGui's codes: `fd` dead and `fc` captured, with a colour; `id` dominated; `x` otherwise lost. */
function inferiorCells(knowledge: Knowledge, position: HexPosition): string[] {
  const { mustplay, dominated, captured, dead } = knowledge;
  const outside = hex.legalMoves(position).filter((cell) => mustplay && !mustplay.includes(cell));
  const codes = new Map([
    ...outside.map((cell) => [cell, 'x'] as const),
    ...dominated.map(({ cell, by }) => [cell, `id[${by}]`] as const),
    ...captured.black.map((cell) => [cell, 'fcb'] as const),
    ...captured.white.map((cell) => [cell, 'fcw'] as const),
    ...dead.map((cell) => [cell, 'fdb'] as const),
  ]);
  return [...codes].flat();
}

/** The second pair of brackets is for stones, which HexGui requires and we do not list. */
function formatConnection({ colour, from, to, carrier, key }: Connection): string {
  const words = [colour, from, to, key ? 'semi' : 'full', 'plybench', '[', ...carrier, '] [ ]'];
  return `\n${[...words, ...(key ? [key] : [])].join(' ')}`;
}

export const ANALYSIS_COMMANDS: HtpCommands = {
  'plybench-win-rates': fromSearch('pspairs/Win rates', ({ moves }) =>
    moves.map(({ move, winRate }) => `${move} ${winRate.toFixed(2)}`),
  ),
  'plybench-visits': fromSearch('pspairs/Simulations', ({ moves }) =>
    moves.map(({ move, visits }) => `${move} ${visits}`),
  ),
  'plybench-best-line': fromSearch('var/Best line', ({ lines }) => [...(lines[0]?.pv ?? [])]),
  'plybench-mustplay': fromKnowledge(
    'plist/Mustplay',
    ({ mustplay }, position) => mustplay ?? hex.legalMoves(position),
  ),
  'plybench-dead': fromKnowledge('plist/Dead cells', ({ dead }) => dead),
  'plybench-connections': fromKnowledge('vc/Connections', ({ connections }) =>
    connections.map(formatConnection),
  ),
  'vc-build': fromKnowledge('inferior/Inferior cells', inferiorCells),
  'dfpn-solve-state': {
    usage: '[COLOUR]',
    overlay: 'string/Solve',
    async run(session, [colour], signal) {
      const { winner } = await solve(
        session,
        { position: session.overlayPosition(colour) },
        signal,
      );
      return winner ?? 'unknown';
    },
  },
  'dfpn-solver-find-winning': {
    usage: '[COLOUR]',
    overlay: 'plist/Winning moves',
    async run(session, [colour], signal) {
      const position = session.overlayPosition(colour);
      const { winningMoves } = await solve(session, { position, all: true }, signal);
      // Part of the list would be taken for all of it.
      if (!winningMoves) throw new InputError('stopped before every move was solved');
      return winningMoves.join(' ');
    },
  },
};
