// Plays the winner's side by a proof alone. Each step is a way to answer moves in its carrier.
import type { Board, Point } from './board.js';
import type { Pair, Step } from './steps.js';

/**
 * Takes each move of the loser's in turn, and gives the answer. If that is `null`, or a cell that is
 * already taken, any move will do.
 */
export type Strategy = (move: Point) => Point | null;

type Of<Kind extends Step['kind']> = Step & { readonly kind: Kind };

function partnerIn([a, b]: Pair, cell: Point): Point {
  return cell === a ? b : a;
}

function alongPath(board: Board, { links }: Of<'path'>): Strategy {
  const premises = links.filter((link) => typeof link !== 'number');
  const strategies = premises.map((premise) => strategyOf(board, premise));
  return (move) => strategies[premises.findIndex(({ carrier }) => board.has(carrier, move))](move);
}

function byFork(board: Board, { branches, kills }: Of<'fork'>): Strategy {
  const captured: Pair[] = [];
  let chosen: Strategy | undefined;
  return (move) => {
    const pair = captured.find((each) => each.includes(move));
    if (pair) return partnerIn(pair, move);
    if (chosen) return chosen(move);
    const branch = branches.find(
      ({ key, premise }) => key !== move && !board.has(premise.carrier, move),
    );
    if (branch) {
      chosen = strategyOf(board, branch.premise);
      return branch.key;
    }
    const { reply, pairs } = kills.find((kill) => kill.move === move)!;
    captured.push(...pairs);
    return reply;
  };
}

/** Where the premise would take one of the pair, it is told that the loser has taken the other. */
function withoutPair(inner: Strategy, pair: Pair): Strategy {
  let settled = pair[0] === pair[1];
  return (move) => {
    const answer = inner(move);
    if (settled || answer === null || !pair.includes(answer)) return answer;
    settled = true;
    return inner(partnerIn(pair, answer));
  };
}

function begin(board: Board, step: Step): Strategy {
  if (step.kind === 'path') return alongPath(board, step);
  if (step.kind === 'fork') return byFork(board, step);
  const inner = strategyOf(board, step.premise);
  if (step.kind === 'add') return inner;
  if (step.kind === 'concede') return withoutPair(inner, step.pair);
  return (move) => (step.pair.includes(move) ? partnerIn(step.pair, move) : inner(move));
}

/** For one game. */
export function strategyOf(board: Board, step: Step): Strategy {
  let begun: Strategy | undefined;
  return (move) => (board.has(step.carrier, move) ? (begun ??= begin(board, step))(move) : null);
}
