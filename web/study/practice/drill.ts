import { listOr } from '../../../src/base/text.js';
import type { Move } from '../../../src/game/game.js';
import type { MoveNode } from '../../../src/records/record.js';
import type { Repertoire } from '../../../src/study/practice/repertoire.js';
import { plural } from '../../analysis/values.js';
import { Session, type Stage, type Turn } from './session.js';

export interface Drill<Position> {
  readonly name: string;
  readonly repertoire: Repertoire<Position>;
  /** Each ends in a position to ask for. */
  readonly lines: readonly (readonly MoveNode<Position>[])[];
  answer(position: Position, recalled: boolean): Promise<void>;
}

/** Asks for a repertoire's moves. A position that is forgotten comes again at the end. */
export class DrillSession<Position> extends Session<Position> {
  readonly title: string;
  private readonly queue: (readonly MoveNode<Position>[])[];
  private readonly forgotten = new Set<Position>();

  constructor(
    stage: Stage<Position>,
    private readonly drill: Drill<Position>,
  ) {
    super(stage);
    this.title = drill.name;
    this.queue = [...drill.lines];
  }

  get length(): number {
    return this.queue.length;
  }

  protected async pose(index: number): Promise<void> {
    this.present(this.queue[index], '');
    const { position } = this.work;
    const name = this.seat(this.game.toMove(position));
    const reveal = this.action('Show the answer', () => this.forget(position, ''));
    this.say({
      text: `What do you play here as ${name}?`,
      actions: [reveal, this.next('Skip')],
      answer: (move) => this.judge(position, move),
    });
  }

  protected summary(): string {
    const { length } = this.drill.lines;
    const missed = this.forgotten.size > 0 ? `, and ${this.forgotten.size} slipped your mind` : '';
    return `You went through ${plural(length, 'position')}${missed}.`;
  }

  private async judge(position: Position, move: Move): Promise<void> {
    if (this.drill.repertoire.movesAt(position).includes(move)) {
      await this.awaiting(this.drill.answer(position, true));
      return this.confirm(move);
    }
    this.say({ text: `${move} is not your move here.`, tone: 'bad' });
    await this.pause();
    this.takeBack();
    await this.forget(position, `Not ${move}. `);
  }

  /** The right move must still be played, so that the hand learns it too. */
  private async forget(position: Position, preface: string): Promise<void> {
    const moves = this.drill.repertoire.movesAt(position);
    this.say({ text: '' });
    await this.awaiting(this.drill.answer(position, false));
    this.forgotten.add(position);
    this.queue.push(this.queue[this.index]);
    const prompt: Turn = {
      text: `${preface}Your move here is ${listOr(moves)}. Play it.`,
      tone: 'warning',
      actions: [this.next('Skip')],
      answer: async (move) => {
        if (moves.includes(move)) return this.confirm(move);
        this.takeBack();
        this.say(prompt);
      },
    };
    this.say(prompt);
  }

  private async confirm(move: Move): Promise<void> {
    this.say({ text: `Yes, ${move}.`, tone: 'good' });
    await this.pause();
    this.goTo(this.index + 1);
  }
}
