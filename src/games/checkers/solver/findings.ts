// What the graph has proved of a position, read from its moves.
import { opponentOf, type Move, type Side } from '../../../game/game.js';
import { pieceCount, successorsOf } from '../engine/lines.js';
import { checkers } from '../rules/game.js';
import type { CheckersPosition } from '../rules/position.js';
import type { Graph, Standing } from './graph.js';
import type { Bounds, CheckersSolution } from './tasks.js';

export type Findings = Bounds & Pick<CheckersSolution, 'bestMove' | 'line'>;

export const NOTHING: Findings = { atLeast: 'loss', atMost: 'win', bestMove: null, line: [] };

const LONGEST_LINE = 200;

type Option = Standing & { readonly move: Move };

/** Each move, with whether `attacker` wins after it, the lowest rank first. */
function optionsOf(graph: Graph, position: CheckersPosition, attacker: Side): Option[] {
  return successorsOf(position)
    .map(([move, after]) => ({ move, ...graph.standing(after, attacker) }))
    .sort((one, other) => one.rank - other.rank);
}

const isWon = ({ answer }: Option): boolean => answer === 'won';
const isHeld = ({ answer }: Option): boolean => answer === 'held';

/** The winner hurries and the loser delays. */
function lineOf(graph: Graph, start: CheckersPosition, winner: Side): Move[] {
  const line: Move[] = [];
  for (let position = start; line.length < LONGEST_LINE;) {
    const won = optionsOf(graph, position, winner).filter(isWon);
    const option = won.at(position.toMove === winner ? 0 : -1);
    if (!option) break;
    line.push(option.move);
    position = checkers.play(position, option.move);
    if (pieceCount(position) <= graph.tablePieces) break;
  }
  return line;
}

export function findingsOf(graph: Graph, position: CheckersPosition): Findings {
  const { toMove } = position;
  const attacks = optionsOf(graph, position, toMove);
  const defences = optionsOf(graph, position, opponentOf(toMove));
  const wins = attacks.some(isWon);
  if (wins || defences.every(isWon)) {
    const result = wins ? 'win' : 'loss';
    const line = lineOf(graph, position, wins ? toMove : opponentOf(toMove));
    return { atLeast: result, atMost: result, bestMove: line[0], line };
  }
  const bestMove = defences.find(isHeld)?.move ?? null;
  const atMost = attacks.every(isHeld) ? 'draw' : 'win';
  return { atLeast: bestMove ? 'draw' : 'loss', atMost, bestMove, line: [] };
}
