import { signal } from '@lit-labs/signals';
import { messageOf } from '../../../src/base/errors.js';
import type { Header } from '../../../src/study/collections/segment.js';
import type { StudiedGame } from '../../../src/study/games/studied-game.js';
import { makeProblems } from '../../../src/study/practice/problem.js';
import { reviewMoves, type Analyse } from '../../../src/study/review.js';
import { addMarks } from '../store/database.js';
import type { Collections } from './collections.js';
import type { Library } from './library.js';
import type { SavedGames } from './saved-games.js';
import { SideEngine } from './side-engine.js';

export const MADE_PROBLEMS = 'Problems from my games';
/** The longest look at whether one move alone wins. */
const PROOF_MS = 1000;

export interface ReviewRun {
  readonly makesProblems: boolean;
  /** Games, with those that an earlier run did. */
  readonly done: number;
  readonly total: number;
  readonly problems: number;
}

/** Reviews many games, and may make problems of them. It passes over what is already done. */
export class CollectionReview<Position> {
  private readonly progress = signal<ReviewRun | null>(null);
  private readonly fault = signal<string | null>(null);
  private stopper = new AbortController();

  constructor(
    private readonly studied: StudiedGame<Position>,
    private readonly library: Library<Position>,
    private readonly saved: SavedGames<Position>,
    private readonly collections: Collections<Position>,
    lifetime: AbortSignal,
  ) {
    lifetime.addEventListener('abort', () => this.stop());
  }

  get running(): ReviewRun | null {
    return this.progress.get();
  }

  get failure(): string | null {
    return this.fault.get();
  }

  /** Resolves with how many problems it made. */
  async start(games: readonly Header[], timeMs: number, makesProblems = false): Promise<number> {
    if (this.running) return 0;
    const { signal } = (this.stopper = new AbortController());
    const engine = new SideEngine<Position>(this.studied.game.id, signal);
    const wanted = games.filter(({ plies }) => plies > 0);
    const left = wanted.filter(({ id }) =>
      makesProblems ? !this.library.marks.mined.has(id) : !this.saved.digestOf(id)?.reviewed,
    );
    let problems = 0;
    this.fault.set(null);
    try {
      for (const [index, { id }] of left.entries()) {
        const done = wanted.length - left.length + index;
        this.progress.set({ makesProblems, done, total: wanted.length, problems });
        await this.review(id, engine.analyser({ timeMs }));
        if (makesProblems) problems += await this.mine(id, engine, signal);
      }
    } catch (error) {
      if (!signal.aborted) this.fault.set(messageOf(error));
    }
    this.stop();
    this.progress.set(null);
    return problems;
  }

  stop(): void {
    this.stopper.abort();
  }

  /** The moves that were scored before a stop are kept too. */
  private async review(id: string, analyse: Analyse<Position>): Promise<void> {
    const earlier = this.saved.digestOf(id)?.reviews;
    const record = await this.collections.recordOf(id);
    const scored = reviewMoves(this.studied.game, record.root, analyse, {
      tags: record.tags,
      earlier,
    });
    const reviews = [];
    try {
      for await (const review of scored) reviews.push(review);
    } finally {
      if (reviews.length > 0) await this.saved.addReviews(id, record, reviews);
    }
  }

  private async mine(
    id: string,
    { client }: SideEngine<Position>,
    signal: AbortSignal,
  ): Promise<number> {
    const reviews = this.saved.digestOf(id)?.reviews ?? [];
    const record = await this.collections.recordOf(id);
    signal.throwIfAborted();
    const made = await makeProblems(this.studied, client, record, reviews, {
      timeMs: PROOF_MS,
      signal,
    });
    if (made.length > 0)
      await this.collections.add(
        MADE_PROBLEMS,
        made.map((record) => ({ record })),
      );
    await addMarks([{ kind: 'mined', id }]);
    return made.length;
  }
}
