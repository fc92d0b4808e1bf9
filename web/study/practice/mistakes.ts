import type { Move } from '../../../src/game/game.js';
import type { GameRecord } from '../../../src/records/record.js';
import { mainLine } from '../../../src/records/tree.js';
import { keepsResult, standingAfter, standingOf } from '../../../src/study/practice/judge.js';
import type { MoveReview } from '../../../src/study/review.js';
import { pairing, plural } from '../../analysis/values.js';
import { Session, type Stage, type Turn } from './session.js';

export interface Mistake<Position> {
  readonly review: MoveReview;
  /** The game whose main line was reviewed. */
  record(): Promise<GameRecord<Position>>;
}

/** Whether a reviewed move is worth trying again. */
export function isMistake({ verdict, bestMove }: MoveReview): boolean {
  return verdict !== null && bestMove !== null;
}

/** Sets the position before each marked move again, with the answer hidden. */
export class MistakeSession<Position> extends Session<Position> {
  readonly title = 'Retry my mistakes';
  private readonly found = new Set<number>();

  constructor(
    stage: Stage<Position>,
    private readonly mistakes: readonly Mistake<Position>[],
  ) {
    super(stage);
  }

  get length(): number {
    return this.mistakes.length;
  }

  override isDone = (index: number): boolean => this.found.has(index);

  private get review(): MoveReview {
    return this.mistakes[this.index].review;
  }

  protected async pose(index: number): Promise<void> {
    const { node, ply, side, move, verdict } = this.review;
    const record = await this.awaiting(this.mistakes[index].record());
    const players = pairing(this.studied.formats.summarise(record));
    const caption = [players, `ply ${ply}`].filter(Boolean).join(', ');
    this.present(mainLine(record.root).slice(0, node), caption);
    const mark = verdict === 'inaccuracy' ? 'an inaccuracy' : `a ${verdict}`;
    this.ask({ text: `${move} was ${mark}. Find a better move for ${this.seat(side)}.` });
  }

  protected summary(): string {
    return `You mended ${this.found.size} of ${plural(this.length, 'mistake')}.`;
  }

  private ask(prompt: Turn): void {
    const { position } = this.work;
    const reveal = this.action('Show the answer', () => this.reveal());
    this.say({
      ...prompt,
      actions: [reveal, this.next('Skip')],
      answer: (move) => this.judge(position, move),
    });
  }

  private async judge(position: Position, move: Move): Promise<void> {
    const { game, analyse, review } = this;
    if (move === review.move) return this.refuse(`${move} is the move that was played.`);
    if (move === review.bestMove) return this.accept(`Yes: ${move} is the engine's choice.`);
    const before = await standingOf(game, analyse, position);
    const after = await standingAfter(game, analyse, position, move);
    const basis = before.proven && after.proven ? '' : ", by the engine's estimate";
    if (keepsResult(before, move, after)) {
      return this.accept(
        `Yes: ${move} keeps the result${basis}. The review chose ${review.bestMove}.`,
      );
    }
    return this.refuse(`${move} gives too much away${basis}.`);
  }

  private accept(text: string): void {
    this.found.add(this.index);
    this.say({ text, tone: 'good', actions: [this.next('Next')] });
  }

  private async refuse(why: string): Promise<void> {
    this.say({ text: why, tone: 'bad' });
    await this.pause();
    this.takeBack();
    this.ask({ text: `${why} Try another.`, tone: 'bad' });
  }

  private reveal(): void {
    const { bestMove, betterLine } = this.review;
    const rest = betterLine.length > 1 ? `, and then ${betterLine.slice(1).join(' ')}` : '';
    this.append(bestMove!);
    this.say({ text: `${bestMove} was better${rest}.`, actions: [this.next('Next')] });
  }
}
