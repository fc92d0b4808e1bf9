import type { Move } from '../../../src/game/game.js';
import type { GameRecord } from '../../../src/records/record.js';
import type { Header } from '../../../src/study/collections/segment.js';
import {
  opposite,
  standingAfter,
  standingOf,
  type Standing,
} from '../../../src/study/practice/judge.js';
import {
  goalOf,
  MOVES_TO_HOLD,
  problemOf,
  progressOf,
  type Goal,
  type Problem,
} from '../../../src/study/practice/problem.js';
import type { Action } from '../../analysis/state/work.js';
import { pairing, plural } from '../../analysis/values.js';
import { Session, type Stage, type Turn } from './session.js';

const SOURCES = {
  proof: '',
  record: ', says the record',
  estimate: ", by the engine's estimate",
  custom: ', though the engine has no proof of it',
};

export interface ProblemSet<Position> {
  readonly name: string;
  readonly problems: readonly Header[];
  recordOf(id: string): Promise<GameRecord<Position>>;
  isSolved(id: string): boolean;
  markSolved(id: string): Promise<void>;
  /** Leaves the session for the problem's record. */
  analyse(problem: Header): void;
}

/** Plays each problem out against the engine's best defence. */
export class ProblemSession<Position> extends Session<Position> {
  readonly title: string;
  private problem!: Problem<Position>;
  private goal!: Goal;
  /** What the engine made of each position of the attempt for the solver, by its ply. */
  private standings: Standing[] = [];
  /** A move has been shown, and the problem will not count as solved. */
  private helped = false;
  private readonly solved = new Set<number>();

  constructor(
    stage: Stage<Position>,
    private readonly set: ProblemSet<Position>,
  ) {
    super(stage);
    this.title = set.name;
  }

  get length(): number {
    return this.set.problems.length;
  }

  override isDone = (index: number): boolean =>
    this.solved.has(index) || this.set.isSolved(this.set.problems[index].id);

  protected async pose(index: number): Promise<void> {
    const header = this.set.problems[index];
    this.problem = problemOf(this.studied, await this.awaiting(this.set.recordOf(header.id)));
    this.helped = false;
    const { start } = this.problem;
    // Books of problems often give the colours as the players.
    this.present([{ move: null, position: start, children: [] }], header.event || pairing(header));
    const standing = await standingOf(this.game, this.analyse, start);
    if (standing.bestMove === null) {
      return this.say({
        text: 'This game is over, so there is nothing to solve.',
        actions: [this.next('Next')],
      });
    }
    const toMove = this.game.toMove(start);
    const { side, result, source } = (this.goal = goalOf(this.problem, toMove, standing));
    this.standings = [side === toMove ? standing : opposite(standing)];
    const task = result === 'win' ? 'win' : `hold for ${MOVES_TO_HOLD} moves`;
    const name = this.seat(side);
    if (side !== toMove) {
      await this.pause();
      this.append(standing.bestMove);
    }
    this.ask({ text: `${name} to play and ${task}${SOURCES[source]}.` });
  }

  protected summary(): string {
    return `That was the last one. You solved ${plural(this.solved.size, 'problem')}.`;
  }

  private ask(prompt: Turn, ...actions: Action[]): void {
    const { position } = this.work;
    const show = this.action('Show a move', async () => {
      this.say({ text: 'Thinking…' });
      const { bestMove } = await this.analyse(position);
      this.helped = true;
      this.append(bestMove!);
      await this.judge(position, bestMove!);
    });
    const answer = (move: Move): Promise<void> => this.judge(position, move);
    this.say({ ...prompt, actions: [...actions, show, this.next('Skip')], answer });
  }

  /** Takes back the person's last move, and the reply to it if there was one. */
  private retry(plies: number): Action {
    const takeBack = (): void => {
      for (let ply = 0; ply < plies; ply++) this.takeBack();
      this.ask({ text: 'Try another move.' });
    };
    return this.action('Take back', takeBack, true);
  }

  private async judge(position: Position, move: Move): Promise<void> {
    const { game, goal } = this;
    const keys = this.work.line.slice(1).map((node) => this.studied.keyOf(node.position));
    const [after] = await Promise.all([
      standingAfter(game, this.analyse, position, move),
      this.pause(),
    ]);
    const before = this.standings[Math.max(0, keys.length - 2)];
    this.standings[keys.length] = after;
    const progress = progressOf(this.problem, goal, { keys, before, after });
    if (progress === 'solved') return this.finish();
    if (after.bestMove === null)
      return this.fail(`${move} ends the game short of the ${goal.result}.`, 1);
    this.append(after.bestMove);
    const { outcome } = this.work;
    if (outcome && !outcome.winner && goal.result === 'draw') return this.finish();
    if (outcome || progress === 'failed') return this.fail(this.refutation(move, after), 2);
    if (progress === 'going')
      return this.ask({ text: `${move} is met by ${after.bestMove}. Go on.` });
    const text = `After ${move} the engine doubts the ${goal.result}. Play on, or take it back.`;
    this.ask({ text, tone: 'warning' }, this.retry(2));
  }

  private refutation(move: Move, { result, bestMove }: Standing): string {
    return `${move} ${result === 'loss' ? 'loses' : 'does not win'}: the answer is ${bestMove}.`;
  }

  private fail(text: string, plies: number): void {
    this.say({ text, tone: 'bad', actions: [this.retry(plies), this.next('Skip')] });
  }

  private async finish(): Promise<void> {
    const header = this.set.problems[this.index];
    if (!this.helped) {
      await this.awaiting(this.set.markSolved(header.id));
      this.solved.add(this.index);
    }
    this.say({
      text: this.helped ? 'Done, with help. Try it again to count it as solved.' : 'Solved!',
      tone: 'good',
      actions: [
        this.next('Next'),
        { label: 'Again', run: () => this.goTo(this.index) },
        { label: 'Analyse', run: () => this.set.analyse(header) },
      ],
    });
  }
}
