// A proof as the text that verify.ts reads.
import type { Point } from './board.js';
import type { Pair, Step } from './steps.js';
import { requireStepsWithinLimit, TITLE, VERSION, type Statement } from './verify.js';

/** It holds only the steps that the `proof` rests on, each after its premises. */
export function writeCertificate(statement: Statement, proof: Step): string {
  const { board, black, white, toMove, firstMove } = statement;
  const names = (points: readonly Point[]): string[] => points.map((point) => board.names[point]);
  const pairNames = ([a, b]: Pair): string[] => names(a === b ? [a] : [a, b]);
  const lines = [
    [TITLE, VERSION],
    ['columns', board.columns],
    ['rows', board.rows],
    ['winner', board.winner],
    ['black', ...names(black)],
    ['white', ...names(white)],
    ['to-move', toMove],
    ['first-move', ...names(firstMove === null ? [] : [firstMove])],
  ].map((words) => words.join(' '));
  const numbers = new Map<Step, number>();

  function wordsOf(step: Step): (string | number)[] {
    switch (step.kind) {
      case 'path':
        return step.links.map((link) =>
          typeof link === 'number' ? board.names[link] : write(link),
        );
      case 'fork':
        return [
          ...step.branches.flatMap(({ key, premise }) => [board.names[key], write(premise)]),
          ...step.kills.flatMap(({ move, reply, pairs }) => [
            'kill',
            ...names([move, reply, ...pairs.flat()]),
          ]),
        ];
      case 'add':
        return [write(step.premise), ...names(step.cells)];
      default:
        return [write(step.premise), ...pairNames(step.pair)];
    }
  }

  function write(step: Step): number {
    if (!numbers.has(step)) {
      const words = wordsOf(step);
      requireStepsWithinLimit(numbers.size + 1);
      numbers.set(step, numbers.size + 1);
      lines.push([numbers.size, step.kind, ...words].join(' '));
    }
    return numbers.get(step)!;
  }

  write(proof);
  return `${lines.join('\n')}\n`;
}
