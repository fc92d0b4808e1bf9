import { signal } from '@lit-labs/signals';
import { messageOf } from '../../../src/base/errors.js';
import type { Game, Move, Side } from '../../../src/game/game.js';
import type { MoveNode, Tag } from '../../../src/records/record.js';
import { removeNode } from '../../../src/records/tree.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import type { Analyse } from '../../../src/study/review.js';
import type { Action, Exercise, Prompt, Work } from '../../analysis/state/work.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import { SideEngine } from '../state/side-engine.js';

/** Long enough to see a move on the board before it is answered or taken back. */
const PAUSE_MS = 600;
/** A proof ends a search sooner. */
const THINKING_MS = 1500;

export interface Turn extends Prompt {
  /** Given while it is the person's turn. */
  answer?(move: Move): Promise<void>;
}

export interface Stage<Position> {
  readonly workbench: Workbench<Position>;
  readonly studied: StudiedGame<Position>;
  /** It ends with the session. */
  readonly lifetime: AbortSignal;
}

/** Thrown out of a step that has been overtaken, as by Skip while the engine thinks. */
class Overtaken extends Error {}

/** A run of tasks on the board, one at a time. The board holds a scratch game that is never saved. */
export abstract class Session<Position> implements Exercise {
  abstract readonly title: string;
  protected readonly game: Game<Position>;
  protected readonly studied: StudiedGame<Position>;
  protected readonly workbench: Workbench<Position>;
  private readonly said = signal<Turn>({ text: '' });
  private readonly place = signal({ index: 0, caption: '' });
  private readonly engine: Analyse<Position>;
  private readonly lifetime: AbortSignal;
  private steps = 0;

  constructor({ workbench, studied, lifetime }: Stage<Position>) {
    this.workbench = workbench;
    this.studied = studied;
    this.game = studied.game;
    this.lifetime = lifetime;
    this.engine = new SideEngine<Position>(studied.game.id, lifetime).analyser({
      timeMs: THINKING_MS,
    });
  }

  abstract get length(): number;

  /** Given where the tasks may be taken in any order. */
  isDone?: (index: number) => boolean;

  /** The current task, from 0. It is `length` when all are done. */
  get index(): number {
    return this.place.get().index;
  }

  /** Where the current task comes from. */
  get caption(): string {
    return this.place.get().caption;
  }

  get prompt(): Turn {
    return this.said.get();
  }

  get waiting(): boolean {
    return this.prompt.answer === undefined || this.work.node.children.length > 0;
  }

  protected get work(): Work<Position> {
    return this.workbench.work;
  }

  play(move: Move): void {
    const { answer } = this.prompt;
    if (!answer) return;
    this.say({ text: 'Thinking…' });
    this.work.play([move]);
    this.step(() => answer(move));
  }

  goTo(index: number): void {
    this.place.set({ index, caption: '' });
    if (index >= this.length)
      return this.step(async () => this.say({ text: this.summary(), tone: 'good' }));
    this.say({ text: 'Thinking…' });
    this.step(() => this.pose(index));
  }

  /** Puts the task on the board, and asks for a move. */
  protected abstract pose(index: number): Promise<void>;

  /** What to say after the last task. */
  protected abstract summary(): string;

  protected say(prompt: Turn): void {
    this.said.set(prompt);
  }

  protected next(label: 'Next' | 'Skip'): Action {
    return { label, run: () => this.goTo(this.index + 1), primary: label === 'Next' };
  }

  protected action(label: string, act: () => Promise<void> | void, primary = false): Action {
    return { label, primary, run: () => this.step(async () => act()) };
  }

  /** Shows a line at its end, without its comments or what came after it. */
  protected present(
    line: readonly MoveNode<Position>[],
    caption: string,
    tags: readonly Tag[] = [],
  ): void {
    const [root] = line.reduceRight<MoveNode<Position>[]>(
      (children, { move, position }) => [{ move, position, children }],
      [],
    );
    this.workbench.desk.open({ tags, root }, { save: 'never' });
    this.work.setExercise(this);
    this.place.set({ index: this.index, caption });
  }

  /** Turns the board to the person's side, and gives that side's name. */
  protected seat(side: Side): string {
    const { view, screen, players } = this.workbench;
    if (view.nearSide) screen.flip(side !== view.nearSide);
    return players[side].name;
  }

  /** Takes the last move off the board, wherever the person has stepped to. */
  protected takeBack(): void {
    this.work.toEnd();
    const { root, path } = removeNode(this.work);
    this.work.goTo(path);
    this.work.replaceTree(root);
  }

  /** Plays a move after the last one, wherever the person has stepped to. */
  protected append(move: Move): void {
    this.work.toEnd();
    this.work.play([move]);
  }

  protected readonly analyse: Analyse<Position> = (position) =>
    this.awaiting(this.engine(position));

  protected pause(): Promise<void> {
    return this.awaiting(new Promise((resolve) => setTimeout(resolve, PAUSE_MS)));
  }

  /** Every wait of a step goes through this, so that an overtaken step never touches the board. */
  protected awaiting<Value>(promise: Promise<Value>): Promise<Value> {
    const step = this.steps;
    return promise.finally(() => {
      if (step !== this.steps || this.lifetime.aborted) throw new Overtaken();
    });
  }

  private step(act: () => Promise<void>): void {
    this.steps++;
    act().catch((error) => {
      if (error instanceof Overtaken) return;
      const again = { label: 'Try again', run: () => this.goTo(this.index), primary: true };
      this.say({
        text: `Stopped because ${messageOf(error)}`,
        tone: 'bad',
        actions: [again, this.next('Skip')],
      });
    });
  }
}
