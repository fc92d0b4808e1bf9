// The analysis of one position, from a table that holds it or from the closed form.
import type { Line, Proof, SearchOptions } from '../../../game/analysis.js';
import { rankSolvedLines, solvedLine, valueOfMove } from '../../../game/solved.js';
import { isLost } from './closed-form.js';
import { optionsOf } from '../rules/game.js';
import type { RingsPosition } from '../rules/position.js';
import { isStandard, mapTriple, type Triple } from '../rules/rules.js';
import { bestLine, indexOf, stepsFrom, valueAt, type Table } from '../tables/table.js';
import type { RingsAnalysis } from '../tasks.js';

export type Findings = Omit<RingsAnalysis, 'nodes' | 'ms'>;

function summarise(
  { piles }: RingsPosition,
  options: SearchOptions,
  all: readonly Line[],
  proven: Proof | null,
): Omit<Findings, 'grundy'> {
  const salt = Number(BigInt.asIntN(32, (piles[0] << 20n) + (piles[1] << 10n) + piles[2]));
  const winning = all.filter((line) => line.proven?.result === 'win');
  return {
    ...rankSolvedLines(all, options, salt),
    depth: proven?.plies ?? 0,
    proven,
    outcome: proven && (proven.result === 'win' ? 'win' : 'loss'),
    winningMoves: proven && winning.map(({ move }) => move),
    remoteness: proven?.plies ?? null,
  };
}

export function analyseFromTable(
  table: Table,
  position: RingsPosition,
  options: SearchOptions,
): Findings {
  const cell = mapTriple(position.piles, Number);
  const lines = stepsFrom(table, cell).map((step) =>
    solvedLine([step.move.code, ...bestLine(table, step.cell)], step.value),
  );
  return {
    ...summarise(position, options, lines, valueAt(table, cell)),
    grundy: table.grundy[indexOf(table.box, cell)],
  };
}

/** The closed form gives outcomes under the standard rules. Under others this only names a move. */
export function analyseWithoutTable(position: RingsPosition, options: SearchOptions): Findings {
  const { piles, rules } = position;
  const solve = (at: Triple<bigint>): Proof | null =>
    isStandard(rules) ? { result: isLost(at) ? 'loss' : 'win', plies: null } : null;
  const lines = optionsOf(piles, rules).map((option) => {
    const left = solve(option.piles);
    return solvedLine([option.move.code], left && valueOfMove(left));
  });
  return { ...summarise(position, options, lines, solve(piles)), grundy: null };
}
