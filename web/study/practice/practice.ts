import { signal } from '@lit-labs/signals';
import type { GameRecord } from '../../../src/records/record.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import { follow } from '../../analysis/state/follow.js';
import type { Workbench } from '../../analysis/state/workbench.js';
import type { Session, Stage } from './session.js';

interface Running<Position> {
  readonly session: Session<Position>;
  readonly stopper: AbortController;
  /** What the board showed before. */
  readonly before: { id: string; record: GameRecord<Position>; flipped: boolean };
}

/** Lends the board to one session at a time. Opening any other game ends the session. */
export class Practice<Position> {
  private readonly running = signal<Running<Position> | null>(null);

  constructor(
    private readonly workbench: Workbench<Position>,
    private readonly studied: StudiedGame<Position>,
  ) {
    const { lifetime } = workbench;
    lifetime.addEventListener('abort', () => this.end());
    follow(
      lifetime,
      () => [workbench.work],
      () => workbench.work.exercise !== this.session && this.end(),
    );
  }

  get session(): Session<Position> | null {
    return this.running.get()?.session ?? null;
  }

  start(create: (stage: Stage<Position>) => Session<Position>, index = 0): void {
    const { workbench, studied } = this;
    const { desk, screen, work } = workbench;
    const before = this.running.get()?.before ?? {
      id: desk.id,
      record: work.record,
      flipped: screen.flipped,
    };
    this.end();
    const stopper = new AbortController();
    const session = create({ workbench, studied, lifetime: stopper.signal });
    this.running.set({ session, stopper, before });
    screen.showTab('practice');
    session.goTo(index);
  }

  /** Ends the session, and goes back to the game that was on the board. */
  async leave(): Promise<void> {
    const before = this.running.get()?.before;
    this.end();
    if (!before) return;
    this.workbench.screen.flip(before.flipped);
    await this.workbench.desk.reopen(before.record, { id: before.id });
  }

  private end(): void {
    this.running.get()?.stopper.abort();
    this.running.set(null);
  }
}
