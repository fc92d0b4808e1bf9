// A problem's rules: where it starts, which moves are right, and when it is solved.
import { InputError, messageOf } from '../../src/base/errors.js';
import type { Result } from '../../src/game/analysis.js';
import { describeOutcome, type Game, type Move, type Side } from '../../src/game/game.js';
import { lineTo, nodeAfter, type PlayedLine } from '../../src/records/played-line.js';
import type { MoveNode } from '../../src/records/record.js';
import { keepsResult, reaches, standingAfter, standingOf } from '../../src/study/practice/judge.js';
import { MOVES_TO_HOLD } from '../../src/study/practice/problem.js';
import type { Analyse } from '../../src/study/review.js';
import type { PlybenchProblem } from './api.js';
import { playedOn, type Content } from './content.js';
import type { Diagram, EmbeddedGame } from './embedded-game.js';

export interface Task<Position = unknown> {
  readonly diagram: Diagram<Position>;
  readonly embedded: EmbeddedGame<Position>;
  /** The line to the solver's first turn. The children of its last node are the solution. */
  readonly start: PlayedLine<Position>;
  readonly solver: Side;
  /** What the record's header says that the solver achieves. */
  readonly stated: 'win' | 'draw' | null;
  /** Whether the engine judges the moves that are not in the solution. */
  readonly usesEngine: boolean;
}

export interface Ruling<Position> {
  /** After the solver's move. */
  readonly node: MoveNode<Position>;
  readonly reply?: MoveNode<Position>;
  /** A `wrong` move is taken back. After `failed`, only a new start is left. */
  readonly progress: 'wrong' | 'going' | 'solved' | 'failed';
  /** Why it is wrong or has failed. */
  readonly reason?: string;
}

/** The record's moves from here, less such as a resignation. */
function recorded<Position>(game: Game<Position>, node: MoveNode<Position>): MoveNode<Position>[] {
  const legal = game.outcome(node.position) ? [] : game.legalMoves(node.position);
  return node.children.filter(({ move }) => move !== null && legal.includes(move));
}

/** After a set-up, a record's moves are the solution. From the usual start, they lead to the task. */
export function taskOf<Position>(
  { diagram, record, pointed }: Content<Position>,
  embedded: EmbeddedGame<Position>,
  {
    moves,
    solution,
    engine = false,
  }: Partial<Pick<PlybenchProblem, 'moves' | 'solution' | 'engine'>>,
): Task<Position> {
  const { game, formats } = embedded;
  const setUp = lineTo(record, 0);
  const isComposed = !moves && embedded.isSetUp(setUp[setUp.length - 1].position);
  let start = pointed ?? (isComposed ? setUp : lineTo(record));
  if (solution?.trim()) {
    try {
      start = playedOn(diagram, start, solution).slice(0, start.length);
    } catch (error) {
      throw new InputError(`in the solution, ${messageOf(error)}`);
    }
  }
  const node = start[start.length - 1];
  if (game.outcome(node.position)) {
    throw new InputError('the game is over here: say with ply where the problem begins');
  }

  // A played game's result is no promise about a position in it.
  const winner = isComposed && start.length === setUp.length ? formats?.winner(record) : null;
  const [first] = recorded(game, node);
  // In "Black to move and White to win", the first move is not the solver's.
  const isOthers = winner && winner !== 'draw' && winner !== game.toMove(node.position);
  if (isOthers && first && recorded(game, first).length > 0) start = [...start, first];
  const solver = game.toMove(start[start.length - 1].position);
  const stated = winner === 'draw' ? 'draw' : winner === solver ? 'win' : null;
  return { diagram, embedded, start, solver, stated, usesEngine: engine || !first };
}

/** Judges the moves of one task. It asks the engine only where the record has no answer. */
export class Referee<Position> {
  private readonly game: Game<Position>;
  private readonly analyse: Analyse<Position>;

  constructor(
    private readonly task: Task<Position>,
    analyse: Analyse<Position>,
  ) {
    this.game = task.embedded.game;
    // A position is judged once, so that a hint and a second try get the same answer.
    const known = new Map<Position, Awaited<ReturnType<typeof analyse>>>();
    this.analyse = async (position) => {
      const analysis = known.get(position) ?? (await analyse(position));
      known.set(position, analysis);
      return analysis;
    };
  }

  async hint(node: MoveNode<Position>): Promise<Move | null> {
    return recorded(this.game, node)[0]?.move ?? (await this.analyse(node.position)).bestMove;
  }

  /** `line` ends where the solver is to move. */
  async rule(line: PlayedLine<Position>, move: Move): Promise<Ruling<Position>> {
    const { game, task } = this;
    const from = line[line.length - 1];
    const node = nodeAfter(game, from, move);
    if (game.outcome(node.position)?.winner === task.solver) return { node, progress: 'solved' };
    // A variation may as well show why a move fails, so it is a solution only if marked as good.
    if (node === recorded(game, from)[0] || ['!', '!!'].includes(node.judgement ?? '')) {
      const [reply] = recorded(game, node);
      const goesOn = reply && recorded(game, reply).length > 0;
      return { node, reply, progress: goesOn ? 'going' : 'solved' };
    }
    if (task.usesEngine) return this.ruleByEngine(line, move, node);
    return { node, progress: 'wrong', reason: `${move} is not the solution.` };
  }

  /** A win if the record states one or the engine sees one at the start, and else a draw. */
  private async goal(): Promise<Result> {
    const { stated, start } = this.task;
    const standing = await standingOf(this.game, this.analyse, start[start.length - 1].position);
    if (standing.proven) return standing.result;
    return stated ?? (standing.result === 'win' ? 'win' : 'draw');
  }

  private async ruleByEngine(
    line: PlayedLine<Position>,
    move: Move,
    tried: MoveNode<Position>,
  ): Promise<Ruling<Position>> {
    const { game, analyse, task } = this;
    const { position } = line[line.length - 1];
    // From here on, the record's variations are no guide.
    const node = { ...tried, children: [] };
    const goal = await this.goal();
    if (goal === 'loss') {
      return { node, progress: 'failed', reason: 'Every move loses: the problem has no solution.' };
    }
    const before = await standingOf(game, analyse, position);
    if (before.proven && !reaches(before, goal)) {
      return { node, progress: 'failed', reason: `The ${goal} was gone before this move.` };
    }
    const after = await standingAfter(game, analyse, position, move);
    if (after.proven && !reaches(after, goal)) {
      const reason = `${move} ${after.result === 'draw' ? 'only draws' : 'loses'}.`;
      return { node, progress: 'wrong', reason };
    }
    if (!keepsResult(before, move, after)) {
      return { node, progress: 'wrong', reason: `The engine sees a better move than ${move}.` };
    }
    if (after.bestMove === null) return { node, progress: 'solved' };

    const reply = nodeAfter(game, node, after.bestMove);
    const outcome = game.outcome(reply.position);
    if (outcome) {
      const isReached = outcome.winner ? outcome.winner === task.solver : goal === 'draw';
      const reason = `${describeOutcome(game, outcome)}.`;
      return isReached
        ? { node, reply, progress: 'solved' }
        : { node, reply, progress: 'failed', reason };
    }
    const moves = (line.length - task.start.length) / 2 + 1;
    const isHeld = goal === 'draw' && reaches(after, goal) && moves >= MOVES_TO_HOLD;
    return { node, reply, progress: isHeld ? 'solved' : 'going' };
  }
}
